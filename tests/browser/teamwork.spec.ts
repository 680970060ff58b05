/** A team's work outlives what happens to the game, and the room shows what will really be played. */

import { expect, test } from './support';

const lines = ({ page }) => page.locator('.analysis-view .variations button');

async function pair(server, visitor, request = {}, screen = 'laptop') {
  const game = await server.game(request);
  const ana = await (await visitor(screen)).join(game.link('white'), 'Ana');
  const bo = await game.join('white', 'Bo');
  const decide = async (seat, step) => seat.act({ type: 'decide', ply: (await game.view()).state.ply, step });
  return { game, ana, bo, decide };
}

test('analysis follows each child of a Branching, goes back after a takeback, and a deletion is undone', async ({
  server,
  visitor,
}) => {
  const { game, ana, bo } = await pair(server, visitor, { mode: 'anyone' });
  const [black, arbiter] = [await game.join('black'), await game.join('arbiter')];
  const load = (board, line) =>
    bo.act({ type: 'study', step: { do: 'load', board, spot: { branch: 1, ply: 1, line } } });
  await bo.turn({ moves: { 1: 'e4' } });
  await load(1, ['e5', 'Nf3', 'Nc6']);
  await load(1, ['c5', 'c3']);
  const { seq } = await black.turn({ moves: { 1: 'e5' }, split: { board: 1, move: 'c5', rating: 4 } });

  await ana.press('Analysis');
  await expect(ana.button(/^Catch up/)).toHaveText(['Catch up with board 1', 'Catch up with board 2']);
  await ana.press('Catch up with board 2');
  await expect(lines(ana)).toHaveText(['2. c3']);
  await ana.press('Analysis board 2');
  await expect(lines(ana)).toHaveText(['2. ♘f3', '♘c6']);

  await ana.press('2. ♘f3');
  await ana.press('Delete this move and what follows');
  await expect(lines(ana)).toHaveCount(0);
  // It comes back on the same analysis board.
  await ana.page.reload();
  await ana.press(/^Undo: put back/);
  await expect(lines(ana)).toHaveText(['2. ♘f3', '♘c6']);

  await arbiter.act({ type: 'take_back', seq });
  await ana.press('Go back to board 1');
  await expect(lines(ana)).toHaveText(['1… e5', '2. ♘f3', '♘c6', '1… c5', '2. c3']);
});

test('an older chat line asks before it takes a board, and proposes only what can be played', async ({
  server,
  visitor,
}) => {
  const { game, ana, bo } = await pair(server, visitor, { mode: 'anyone' });
  await bo.act({ type: 'chat', text: 'g3' });
  await bo.turn({ moves: { 1: 'e4' } });
  await (await game.join('black')).turn({ moves: { 1: 'e5' } });
  const about = { branch: 1, ply: 2, line: ['Nf3', 'Nc6'] };
  for (const board of [1, 2, 3, 4, 5]) await bo.act({ type: 'study', step: { do: 'load', board, spot: about } });
  await bo.act({ type: 'chat', text: 'on board 1 just play Bc4, or later Nxe5', about });

  await ana.press('g3');
  await ana.press('Analyse');
  await expect(ana.page.getByRole('dialog')).toContainText('Replace analysis board 1?');
  await ana.page.keyboard.press('Escape');
  await ana.press('Nxe5');
  await expect(ana.page.getByRole('dialog')).toContainText('♘xe5 comes after ♘f3 ♘c6, which has not been played.');
  await expect(ana.button(/^Propose/)).toBeHidden();
  await ana.press('Close');
  await ana.press('Bc4');
  await ana.press('Propose ♗c4');
  await expect(ana.proposal('♗c4 on board 1')).toBeVisible();
});

test('a Branching offer counts a Selection’s chips, moves no row, and is played as it says', async ({
  server,
  visitor,
}) => {
  const { game, ana, bo, decide } = await pair(server, visitor);
  await ana.move(1, 'e2e4');
  await ana.send();
  await (await game.join('black')).turn({ moves: { 1: 'e5' }, split: { board: 1, move: 'c5', rating: 4 } });
  await ana.press('Selection', ana.board(1));
  await decide(bo, { do: 'propose', idea: { kind: 'move', board: 2, move: 'Nf3' } });
  const vote = ana.button('Vote for ♘f3 on board 2');
  await expect(ana.status).toContainText('Selection of board 1');
  const before = await vote.boundingBox();

  await decide(await game.join('white', 'Cy'), { do: 'propose', idea: { kind: 'move', board: 2, move: 'c3' } });
  await expect(ana.status).toContainText('Play both: ♘f3 with 5 chips, c3 with 5?');
  expect(await vote.boundingBox()).toEqual(before);
  await ana.press('Branch board 2');
  await ana.send();
  const live = (await game.view()).state.branches.filter(({ status }) => status === 'live');
  expect(live.map(({ rating }) => rating)).toEqual([5, 5]);
});

test('a reason keeps to its field, can be changed, and outlives a refusal', async ({ server, visitor }) => {
  const game = await server.game();
  const [captain, arbiter] = [await game.join('white', 'Ana'), await game.join('arbiter')];
  const bo = await (await visitor()).join(game.link('white'), 'Bo');
  const [reason, chat] = [bo.page.getByLabel('Your reason'), bo.page.getByLabel('Message to your team')];
  await bo.move(1, 'd2d4');
  await bo.press('add a reason');
  await chat.pressSequentially('I think');
  await captain.act({ type: 'decide', ply: 0, step: { do: 'propose', idea: { kind: 'move', board: 1, move: 'e4' } } });
  await expect(bo.proposal('e4 on board 1')).toBeVisible();
  await bo.page.keyboard.type(' so');
  await expect(chat).toHaveValue('I think so');
  await reason.press('Escape');
  await expect(reason).toBeHidden();

  await bo.press('add a reason');
  await bo.page.keyboard.type('solid\n');
  await bo.press('edit the reason');
  await expect(reason).toHaveValue('solid');
  await reason.fill('very solid');
  await bo.page.reload();
  await reason.press('Enter');
  await expect(bo.proposal('d4 on board 1').locator('q')).toHaveText('very solid');
  await bo.press('edit the reason');
  await reason.fill('');
  await reason.press('Enter');
  await expect(bo.button('add a reason')).toBeVisible();
  await expect(bo.page.locator('q')).toHaveCount(0);

  await arbiter.act({ type: 'rule', step: { do: 'pause' } });
  await expect(bo.status).toContainText('White to move when play goes on.');
  await expect(bo.proposal('d4 on board 1')).toBeVisible();
  await bo.press('Analysis');
  await bo.press('Load board 1');
  await bo.analyse('g1f3');
  await expect(bo.button('Propose ♘f3')).toHaveAttribute('title', 'The game is paused.');
  await arbiter.act({ type: 'rule', step: { do: 'resume' } });

  await bo.press('Game');
  await bo.choose('More for board 1', /^Propose a Branching/);
  await reason.fill('best of both');
  await server.kill();
  await bo.press('Propose');
  await expect(bo.page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await expect(reason).toHaveValue('best of both');
});

test('whose move is in the draft outlives a reload, and whoever loses theirs is told', async ({ server, visitor }) => {
  const { ana, bo, decide } = await pair(server, visitor, { mode: 'anyone' });
  const field = ana.page.getByLabel('Type a move on board 1');
  await ana.move(1, 'e2e4');
  await ana.say('done');
  await expect(ana.page.getByRole('log')).toContainText('done');
  await ana.page.reload();
  await expect(field).toHaveAttribute('placeholder', '2nd move: branch');

  await decide(bo, { do: 'draft', to: { moves: { 1: 'c4' } } });
  await expect(ana.notice).toHaveText('Bo has replaced your e4 on board 1 with c4.');
  await expect(field).toHaveAttribute('placeholder', 'Replace the move');
  await ana.move(1, 'e2e4');
  await ana.expectDraft('e4 on board 1');
  await ana.page.reload();
  await ana.move(1, 'd2d4');
  await ana.expectDraft('e4 on board 1', /^Branch with d4/);
});

test('a captain on a phone is offered Ready once their own board has a move', async ({ server, visitor }) => {
  const game = await server.game({ mode: 'boards' });
  const ana = await (await visitor('phone')).join(game.link('black'), 'Ana');
  await game.join('black', 'Bo');
  await (await game.join('white')).turn({ moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } });
  await ana.move(1, 'e7e5');
  await ana.press('Ready');
  await expect(ana.button('Ready')).toHaveAttribute('aria-pressed', 'true');
  await expect(ana.button(/^Next: board/)).toBeHidden();
});

test('a vote to resign in the opponents’ turn is put to the captain, and the debrief fits a phone', async ({
  server,
  visitor,
}) => {
  const { game, ana, bo, decide } = await pair(server, visitor, {}, 'phone');
  const cy = await game.join('white', 'Cy');
  await game.join('black');
  await ana.move(1, 'e2e4');
  await ana.send();
  for (const member of [bo, cy]) await decide(member, { do: 'propose', idea: { kind: 'resign_game' } });
  await expect(ana.page.getByText('Your team has voted to resign the game.')).toBeVisible();
  await ana.press('Resign');
  await ana.answer('Resign the game');
  await ana.page.getByRole('link', { name: 'Debrief' }).tap();
  await ana.page.getByText('Appendix: the tables').tap();

  await expect(ana.page.getByRole('table', { name: 'Members' })).toContainText('Cy');
  const overflows = await ana.page
    .locator('.table')
    .evaluateAll(all => all.map(box => box.scrollWidth - box.clientWidth));
  expect(overflows).toEqual([0, 0]);
});

test('no two labels of arrows overlap', async ({ server, visitor }) => {
  const { game, ana, decide } = await pair(server, visitor, {}, 'phone');
  const moves = ['a3', 'Na3', 'b3', 'c3', 'Nc3', 'd4', 'f4', 'h4'];
  for (const move of moves)
    await decide(await game.join('white', `Maximilian ${move}`), {
      do: 'propose',
      idea: { kind: 'move', board: 1, move },
    });
  const labels = ana.board(1).locator('.arrow-label');
  await expect(labels).toHaveCount(moves.length);
  const boxes = await labels.evaluateAll(all => all.map(label => label.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  expect(boxes.filter(a => boxes.some(b => a !== b && overlap(a, b)))).toEqual([]);
});

test('a host deletes a game, and it is gone from the pages that show it', async ({ server, visitor }) => {
  const { game, ana } = await pair(server, visitor);
  await ana.page.getByLabel('Game menu').click();
  await expect(ana.button('Delete the game')).toBeHidden();
  const [host, hall] = [await (await visitor()).join(game.link('arbiter'), 'Eli'), await visitor()];
  await hall.page.goto(game.link(undefined, '/hall'));
  await expect(hall.page.locator('.narration')).toBeVisible();
  await host.choose('Game menu', 'Delete the game');
  await host.answer('Delete the game');
  await expect(host.notice).toHaveText('The game has been deleted.');
  for (const { page } of [ana, hall]) await expect(page.getByRole('heading', { name: 'No such game' })).toBeVisible();
  await expect(game.view()).rejects.toThrow('not_found');
});
