import { expect, expectAccessible, expectText, FIVE_BOARDS, test } from './support';

test('a timed and limited scenario is played to its ruling on a phone and a laptop', async ({ server, visitor }) => {
  const [ana, dara] = [await visitor(), await visitor('phone', { viewport: { width: 360, height: 640 } })];
  await ana.page.goto(server.origin);
  await expectText(ana, '45 s a turn, 13 turns each. At most 20 min');
  await ana.page.getByRole('combobox', { name: 'Time' }).selectOption('A time for each turn');
  await ana.page.getByLabel('Each turn', { exact: true }).fill('20');
  await ana.page.getByLabel('Turn limit').fill('2');
  await ana.press(/^Start from/);
  await expect(ana.page.getByRole('dialog').getByRole('listitem')).toHaveCount(14);
  await expectAccessible(ana.page);
  await ana.press('Three openings');
  await ana.page.getByLabel('Your name').fill('Ana');
  await ana.press('Find opponents');
  await expect(ana.status).toContainText('Waiting for opponents');

  await dara.page.goto(server.origin);
  const challenge = dara.page.getByRole('region', { name: 'Open challenges' });
  await expect(challenge).toContainText('AnaThree openings · 20 s a turn, 2 turns each');
  await challenge.getByRole('link', { name: 'Play Black' }).tap();
  await dara.page.getByLabel('Your name').fill('Dara');
  await dara.press('Join');
  await expect(dara.status).toContainText('Three openings.');
  await dara.press('We are ready');
  await ana.press('We are ready');

  await expectText(ana, '2 turns left');
  await expect(ana.status).toContainText('Your turn');
  await ana.page.keyboard.type('cxd4\nNf3\nNb3\n');
  for (const [board, squares] of ['c5b4', 'h7h6', 'f8b4'].entries()) await dara.moveAndGoOn(board + 1, squares);
  await dara.send();

  // White's last turn is left unfinished, and goes as the room was told.
  await ana.move(1, 'd1d2');
  await expect(ana.status).toContainText(/When the time is up, the draft goes with an automatic \S+ on 2 and \S+ on 3/);
  await expect(ana.board(2).getByText('auto', { exact: true })).toBeVisible({ timeout: 35_000 });
  await expect(ana.status).toContainText(/♕d2 on board 1.*\(automatic\)/);
  await expectText(dara, 'last turn');
  for (const [board, squares] of ['b4d2', 'a7a6', 'd7d6'].entries()) await dara.moveAndGoOn(board + 1, squares);
  await dara.send();

  for (const person of [ana, dara]) {
    await expect(person.status).toContainText('The turn limit was reached');
    await expect(person.status).toContainText(/4 points to Black on board 1: Black is \d up after the captures/);
    await expectAccessible(person.page);
  }
});

test('a five-board turn with a Pass takes twelve taps on a phone', async ({ server, visitor }) => {
  const game = await server.game({ mode: 'anyone' });
  await (await game.captains()).play(...FIVE_BOARDS);
  const bo = await (await visitor('phone', { viewport: { width: 360, height: 640 } })).join(game.link('white'), 'Bo');
  await bo.page.evaluate(() => addEventListener('touchstart', () => (window.taps = (window.taps ?? 0) + 1), true));
  for (const [index, squares] of ['f1b5', 'b1c3', 'd2d4', 'e2e3', 'd2d4'].entries()) {
    if (index === 2) await bo.press('Pass a chip from board 3 to board 5');
    await bo.moveAndGoOn(index + 1, squares);
  }
  await bo.send();
  expect(await bo.page.evaluate(() => window.taps)).toBe(12);
  const moves = { 1: 'Bb5', 2: 'Nc3', 3: 'd4', 4: 'e3', 5: 'd4' };
  expect((await game.record()).log[4].turn).toEqual({ moves, pass: { from: 3, to: 5 } });
});

test('a reply is prepared, a chip is passed back, and an earlier turn becomes a scenario', async ({
  server,
  visitor,
}) => {
  const game = await server.game();
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  const [{ page }, black] = [ana, await game.join('black')];
  await ana.move(1, 'e2e4');
  await ana.send();
  const line = page.locator('.line-board cg-board');
  await ana.press('Prepare a reply on board 1');
  await expect(line).toBeVisible();
  await ana.tapTwice(1, 'c7c5');
  await expectText(ana, 'Now your reply to c5');
  await ana.tapTwice(1, 'c2c3');
  await expectText(ana, 'Board 1: if c5, then c3');
  await page.reload();

  await black.turn({ moves: { 1: 'e5' }, split: { board: 1, move: 'c5', rating: 4 }, pass: { from: 1, to: 2 } });
  await ana.expectDraft('c3 on board 2');
  await ana.press('Pass back: 2 → 1');
  await ana.move(1, 'g1f3');
  expect((await game.view()).state.ply).toBe(2);
  await ana.send();
  const turns = page.getByRole('region', { name: 'Turns' });
  await expect(turns).toContainText('A chip to board 2, and back to 1.');
  await expect(turns).not.toContainText('passes');

  await page.keyboard.press('ArrowLeft');
  await expectText(ana, 'Turn 2 of 3');
  await expect(ana.chips(2)).toHaveText('5 chips');
  await ana.choose('Game menu', 'Save this turn as a scenario');
  await ana.answer('Save', '<b>Two replies</b>', 'Which is better?');
  await black.turn({ moves: { 1: 'Nc6', 2: 'd5' } });
  await expect(ana.button('Pass again: 2 → 1')).toBeVisible();
  await expect(ana.chips(2)).toHaveText(/^4 chips/);

  await page.goto(server.origin);
  await expect(page.getByRole('region', { name: 'Your games' })).toContainText('Your turn');
  await ana.press(/^Start from/);
  await ana.press('<b>Two replies</b>');
  await ana.press('Play the computer');
  await expect(ana.status).toContainText('<b>Two replies</b>. Which is better?');
  await expect(ana.chips(2)).toHaveText(/^5 chips/);
});

test('a decided game says so, and stops when both captains agree', async ({ server, visitor }) => {
  const game = await server.game();
  const [ana, black] = [
    await (await visitor('phone', { viewport: { width: 360, height: 640 } })).join(game.link('white'), 'Ana'),
    await game.join('black'),
  ];
  await ana.move(1, 'e2e4');
  await ana.send();
  await black.turn({ moves: { 1: 'e5' }, split: { board: 1, move: 'c5', rating: 3 } });
  await (await game.join('arbiter')).act({ type: 'adjudicate', board: 1, result: '1-0' });
  await expectText(ana, 'The game is decided: White cannot be caught.');
  // With the arbiter's notice above it too, the board is still clear of the Send bar.
  const overlap = async () => {
    const [board, bar] = await Promise.all(['cg-board', '.send'].map(part => ana.page.locator(part).boundingBox()));
    return board.y + board.height - bar.y;
  };
  await expect.poll(overlap).toBeLessThanOrEqual(0);
  await ana.press('Stop here');
  await expectText(ana, 'Your team asks for a stop and a ruling');
  await black.act({ type: 'agree', to: 'stop' });
  await expect(ana.status).toContainText('White won 8½ : 1½ White could not be caught');
});

test('a position is set up on a board, and a stranger joins a team that asks for people', async ({
  server,
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor('phone')];
  await ana.openOptions(server);
  await ana.press('Set up a board');
  for (const control of ['Only the kings', 'e1, white king', 'Use this position']) await ana.press(control);
  await expect(ana.page.getByRole('dialog').getByRole('alert')).toContainText('not legal');
  for (const control of ['white king', 'e1, white pawn', 'white rook', 'h1, empty']) await ana.press(control);
  await ana.page.getByLabel('White O-O', { exact: true }).uncheck();
  await expectAccessible(ana.page);
  await ana.press('Use this position');
  await expect(ana.page.getByLabel('Starting position')).toHaveValue('4k3/8/8/8/8/8/8/4K2R w - - 0 1');
  await ana.press('Find opponents');
  await ana.page.getByLabel('Ask for people').click();

  await bo.page.goto(server.origin);
  await bo.page.getByRole('link', { name: 'Join White' }).tap();
  await bo.page.getByLabel('Your name').fill('Bo');
  await bo.press('Join');
  await bo.say('Hello');
  await expect(ana.page.getByRole('log')).toContainText('Bo Hello');
});

test('a move that is drafted offline while the time runs out is not lost in silence', async ({ server, visitor }) => {
  const game = await server.game({ mode: 'anyone', clock: { per_turn_s: 600 } });
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  const arbiter = await game.join('arbiter');
  let isCut = false;
  await ana.page.routeWebSocket(/ws/, page => {
    const real = page.connectToServer();
    page.onMessage(message => isCut || real.send(message));
  });
  await ana.page.reload();
  await arbiter.act({ type: 'agree', to: 'start' });
  await expect(ana.status).toContainText('When the time is up');
  isCut = true;
  await ana.move(1, 'd2d4');
  await arbiter.act({ type: 'rule', step: { do: 'set_clock', side: 'white', ms: 1 } });
  await expect(ana.notice).toHaveText('The turn went before your change to the draft had reached the server.');
});
