import { expect, expectText, test } from './support';

test('requests are read side by side, an asker hears of a no, and an abort leaves no draft', async ({
  server,
  visitor,
}) => {
  const game = await server.game({ clock: { base_s: 600, increment_s: 0 } });
  const ana = await (await visitor('phone', { viewport: { width: 360, height: 640 } })).join(game.link('white'), 'Ana');
  const [black, arbiter] = [await game.join('black'), await game.join('arbiter')];
  const { page } = ana;

  await expect(page.getByText('Also seen by')).toBeAttached();
  await arbiter.act({ type: 'rule', step: { do: 'announce', text: 'Quiet, please' } });
  await black.act({ type: 'agree', to: 'pause' });
  await expect(page.locator('.request')).toHaveText([/Quiet, please/, /Black asks for a pause/]);
  await page.screenshot({ path: test.info().outputPath('requests.png') });
  const [notice, pause, boards] = await Promise.all(
    [...(await page.locator('.request').all()), page.locator('.board-area')].map(part => part.boundingBox()),
  );
  expect(notice.y + notice.height).toBeLessThanOrEqual(pause.y);
  expect(pause.y + pause.height).toBeLessThanOrEqual(boards.y);
  await ana.press('OK');
  await ana.press('Decline');

  await ana.choose('Game menu', /^Ask for a pause/);
  const otherTab = await page.context().newPage();
  await otherTab.goto(game.link());
  await expect(otherTab.getByText('Your team asks for a pause')).toBeVisible();
  await ana.press('Withdraw');
  for (const tab of [page, otherTab]) await expect(tab.getByText(/a pause\.$/)).toHaveCount(0);
  await otherTab.close();
  await ana.choose('Game menu', /^Ask for a pause/);
  await expectText(ana, 'Your team asks for a pause');
  await black.act({ type: 'decline', to: 'pause' });
  await expectText(ana, 'Black declined a pause.');
  await ana.press('OK');

  await ana.move(1, 'e2e4');
  await ana.move(1, 'd2d4');
  await expect(page.locator('button.thumbnail')).toHaveCount(2);
  await black.act({ type: 'abort' });
  await expect(page.locator('button.thumbnail')).toHaveCount(1);
  await expect(page.locator('.drafted-move')).toHaveCount(0);

  await ana.press('Offer a rematch');
  await expectText(ana, 'Waiting for the other captain');
  await black.act({ type: 'decline', to: 'rematch' });
  await expectText(ana, 'Black declined a rematch.');

  // The rematch is agreed while Ana is in the lobby, and she opens it by its address.
  await ana.press('Offer a rematch');
  await expectText(ana, 'Waiting for the other captain');
  await page.goto(server.origin);
  await black.act({ type: 'agree', to: 'rematch' });
  await page.goto(`${server.origin}/games/${(await game.view()).progress.rematch}`);
  await expect(page.locator('.team', { hasText: 'your team' }).locator('.side-mark')).toHaveClass(/black/);
});

test('a challenge outlives a failed join, and is gone once it is aborted', async ({ server, visitor }) => {
  const [ana, dara] = [await visitor(), await visitor()];
  const { page } = ana;
  await page.goto(server.origin);
  await page.getByLabel('Your name').fill('Ana');
  await page.route('**/join', route => route.abort(), { times: 1 });
  const [created] = await Promise.all([
    page.waitForResponse(answer => answer.status() === 201),
    ana.press('Play a friend'),
  ]);
  const { id, invites } = await created.json();
  await expectText(ana, 'The server cannot be reached');
  await ana.press('Play a friend');
  await ana.press('Close');
  await expect(page).toHaveURL(`${server.origin}/games/${id}`);

  await ana.choose('Game menu', 'Abort the game');
  await page.goBack();
  await expect(page.getByRole('region', { name: 'New game' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goForward();
  await expectText(ana, 'We are ready');
  await ana.choose('Game menu', 'Abort the game');
  await ana.answer('Abort the game');
  await expectText(ana, 'Nobody took this challenge');
  await expect(ana.button('Offer a rematch')).toBeHidden();
  await dara.page.goto(`${server.origin}/games/${id}#invite=${invites.challenge}`);
  await expectText(dara, 'This challenge is gone');
  await expect(dara.button('Join')).toBeHidden();
});

test('on a phone the guide shows the board that it speaks of, and undoes a slip', async ({ server, visitor }) => {
  const learner = await visitor('phone', { viewport: { width: 360, height: 640 } });
  const guide = learner.page.locator('.guide');
  await learner.page.goto(server.origin);
  await learner.press('Learn');
  for (const [step, ...moves] of [
    ['1 of 7', 'e2e4'],
    ['2 of 7', 'e7e5'],
    ['3 of 7', 'f1c4', 'f1a6'],
  ]) {
    await expect(guide).toContainText(step);
    for (const move of moves) await learner.move(1, move);
    await learner.send();
  }
  await expect(guide).toContainText('4 of 7');
  await learner.move(1, 'b8c6');
  await learner.move(2, 'b8a6');
  await expect(learner.chips(1)).toBeInViewport();

  await learner.press(/^Board 2/);
  await learner.chips(2).tap();
  await learner.press('Pass the chip to board 1');
  await expect(learner.button('undo that')).toBeInViewport();
  await learner.page.screenshot({ path: test.info().outputPath('slip.png') });
  await learner.press('undo that');
  await learner.chips(1).tap();
  await learner.press('Pass the chip to board 2');
  await learner.send();

  await expect(guide).toContainText('5 of 7');
  await learner.move(1, 'd1h5');
  await learner.press('Selection', learner.board(2));
  await expect(guide).toContainText('Now send the turn');
});

test('an announcement waits for a page that comes later, and a takeback that is overtaken is asked again', async ({
  server,
  visitor,
}) => {
  const game = await server.game();
  const { play } = await game.captains();
  const kim = await (await visitor()).join(game.link('arbiter'), 'Kim');
  await kim.choose('Game menu', 'Announce to both teams');
  await kim.answer('Announce', 'Five minutes left');
  await expect(kim.page.getByRole('log')).toContainText('Five minutes left');
  const bo = await (await visitor('phone')).join(game.link('white'), 'Bo');
  await bo.press('OK', bo.page.getByRole('alert').filter({ hasText: 'Five minutes left' }));
  await bo.page.reload();
  await expect(bo.page.getByRole('log')).toContainText('Five minutes left');
  await expect(bo.button('OK')).toBeHidden();

  const dialog = kim.page.getByRole('dialog');
  await play({ moves: { 1: 'e4' } });
  await expect(kim.status).toContainText('Black to move');
  await kim.choose('Game menu', 'Take back the last turn');
  await expect(dialog).toContainText('turn 1, by White');
  await play({ moves: { 1: 'e5' } });
  await expect(kim.status).toContainText('White to move');
  await kim.answer('Take back the last turn', 'A slip');
  await expect(dialog).toContainText('turn 2, by Black');
  await expect(dialog.locator('input')).toHaveValue('A slip');
  await kim.answer('Take back the last turn');
  await expect(kim.status).toContainText('Black to move');
});
