import { expect, test } from './support';

test('two teams play a whole game with all three operations while a spectator watches', async ({ server, visitor }) => {
  const [white, black, spectator] = [await visitor(), await visitor('phone'), await visitor()];

  await white.openOptions(server);
  await white.page.getByRole('combobox', { name: 'Time' }).selectOption('A clock for each team');
  await white.page.getByLabel('Your name').fill('Ana');
  await white.page.getByLabel('White team').fill('Red Rooks');
  await white.page.getByLabel('Black team').fill('<b>Knights</b>');
  await white.press('Play a friend');
  const challenge = white.page.getByRole('listitem', { name: 'The other captain' });
  await expect(challenge.getByRole('img', { name: 'QR code' })).toBeVisible();
  expect(await white.page.evaluate(() => isSecureContext)).toBe(false);
  await white.press('Copy', challenge);
  await expect(white.button('Copied')).toBeVisible();
  await black.join(await challenge.getByRole('link').textContent(), 'Dara');
  // The code that was on show must not give way to one of White's own.
  await expect(white.page.getByRole('dialog')).toContainText('The other captain has joined.');
  await expect(white.page.getByRole('img', { name: 'QR code' })).toBeHidden();
  await white.press('Close');
  expect(black.page.url()).not.toContain('invite');

  await spectator.page.goto(server.origin);
  await spectator.page
    .getByRole('region', { name: 'Live games' })
    .getByRole('link', { name: '<b>Knights</b>' })
    .click();
  await white.press('We are ready');
  await expect(spectator.status).toContainText('Red Rooks: ready');
  await black.press('We are ready');

  // A plain turn is a move and one key, or one tap.
  await expect(white.page).toHaveTitle(/^● Your turn/);
  await white.dragPiece(1, 'e2e4');
  await white.expectDraft('e4 on board 1');
  await white.page.keyboard.press('Enter');
  await black.move(1, 'e7e5');
  await black.send();

  // Branching, with the same piece picked up where the first move left it.
  await white.move(1, 'f1c4');
  await white.move(1, 'c4a6');
  await white.press('Fewer chips for board 2');
  await white.expectDraft('♗c4 on board 1', 'Branch with ♗a6, which takes 4 chips to board 2');
  await expect(spectator.board(2)).toBeHidden();
  await white.send();
  await expect(spectator.chips(2)).toHaveText('4 chips');

  // Passing, by taps on a phone.
  await black.move(1, 'b8c6');
  await black.chips(1).tap();
  await black.press('Pass the chip to board 2');
  await black.press('Next: board 2');
  await black.move(2, 'b8a6');
  await black.expectDraft('♘c6 on board 1', '♘xa6 on board 2', 'Pass a chip from board 1 to board 2');
  await black.send();

  // Selection.
  await white.press('Selection', white.board(2));
  await white.move(1, 'd1h5');
  await white.expectDraft('Selection of board 2: 5 points to Black, 5 chips to board 1', '♕h5 on board 1');
  await white.send();
  await spectator.expectScore('0', '5');
  await expect(spectator.chips(1)).toHaveText('10 chips');

  await black.move(1, 'g8f6');
  await black.send();
  await white.move(1, 'h5f7');
  await white.send();

  for (const person of [white, black, spectator]) {
    await person.expectScore('10', '5');
    await expect(person.status).toContainText('Red Rooks won 10 : 5');
    await expect(person.status.getByRole('listitem')).toHaveText([
      '10 points to White on board 1: checkmate.',
      '5 points to Black on board 2: White’s Selection.',
    ]);
    await expect(person.page.getByRole('slider', { name: 'Branch tree of 7 turns' })).toBeVisible();
  }

  await black.press('Offer a rematch');
  await white.press('Accept the rematch');
  await black.move(1, 'd2d4');
  await black.send();
  await expect(white.status).toContainText('Your turn');
  await spectator.press('Go to the rematch');
  await expect(spectator.status).toContainText('d4 on board 1');

  await white.page.getByRole('link', { name: 'Branchess' }).click();
  const own = white.page.getByRole('region', { name: 'Your games' }).getByRole('link');
  await expect(own).toHaveText([/You play Black/, /You play White/]);
});

test('a host gets a link for each role, and an unlisted game stays out of the lobby', async ({ server, visitor }) => {
  const [host, arbiter] = [await visitor(), await visitor()];
  await host.openOptions(server);
  await host.page.getByRole('radio', { name: 'Host two teams' }).check();
  await host.page.getByLabel('List it in the lobby').uncheck();
  await host.page.getByLabel('Starting position').fill('8/8/8/8/8/8/8/R3K3 w - - 0 1');
  await host.press('Host two teams');
  await expect(host.page.getByRole('alert')).toHaveText('The starting position is not legal: a king is missing.');
  await host.page.getByLabel('Starting position').fill('');
  await host.press('Host two teams');

  await expect(host.page.locator('.share-links b')).toHaveText([
    'White team',
    'Black team',
    'Audience',
    'Arbiter',
    'Spectators',
  ]);
  await arbiter.join(await host.page.getByRole('listitem', { name: 'Arbiter' }).getByRole('link').textContent(), 'Eli');
  await arbiter.press('Start the game now');
  await arbiter.page.getByLabel('Rule on board 1').click();
  await arbiter.press('Draw');
  await arbiter.press('Draw', arbiter.page.getByRole('dialog'));
  await host.expectScore('5', '5');
  expect(await server.call('/games')).toEqual({ live: [], recent: [], challenges: [] });
});

test('a host who joins a team is shown no way into the other', async ({ server, visitor }) => {
  const host = await visitor();
  await host.openOptions(server);
  await host.page.getByRole('radio', { name: 'Host two teams' }).check();
  await host.press('Host two teams');
  await host.join(await host.page.getByRole('listitem', { name: 'White team' }).getByRole('link').textContent(), 'Ana');
  await host.press('Invite and share');
  await expect(host.page.locator('.share-links b')).toHaveText(['White team', 'Spectators']);
});

test('captains pause by agreement, and one resigns', async ({ server, visitor }) => {
  const game = await server.game({ clock: { base_s: 600, increment_s: 0 } });
  const white = await (await visitor()).join(game.link('white'), 'Ana');
  const black = await (await visitor('phone')).join(game.link('black'), 'Dara');
  await white.move(1, 'e2e4');

  await white.page.getByLabel('Game menu').click();
  await white.press(/^Ask for a pause/);
  await black.press('Agree');
  await expect(white.status).toContainText('Paused');
  await black.press('Resume');
  await white.press('Resume');
  await white.expectDraft('e4 on board 1');

  await black.page.getByLabel('Game menu').tap();
  await black.press('Resign the game');
  await black.press('Resign the game', black.page.getByRole('dialog'));
  await white.expectScore('10', '0');
});

test('the guided game teaches the three operations to one person in one tab', async ({ server, visitor }) => {
  const learner = await visitor();
  await learner.page.goto(server.origin);
  await learner.press('Learn');
  const guide = learner.page.locator('.guide');
  const lesson = async (title, ...moves) => {
    await expect(guide).toContainText(title);
    for (const [board, squares] of moves) await learner.move(board, squares);
  };

  await lesson('1 of 7', [1, 'd2d4']);
  await expect(guide).toContainText('Not quite');
  await learner.press('Undo d4 on board 1');
  await lesson('1 of 7', [1, 'e2e4']);
  await learner.send();
  await lesson('2 of 7', [1, 'e7e5']);
  await learner.send();
  await lesson('Branching', [1, 'f1c4']);
  await learner.page.keyboard.press('Enter');
  await expect(learner.notice).toHaveText('Do what the guide says first, or leave it.');
  await lesson('to a6 as well', [1, 'f1a6']);
  await learner.send();
  await lesson('Passing', [1, 'b8c6'], [2, 'b8a6']);
  const tray = await learner.chips(1).boundingBox();
  await learner.drag([tray.x + 15, tray.y + 15], await learner.point(2, 'd4'));
  await learner.page.keyboard.press('Enter');
  await lesson('Selection', [1, 'd1h5']);
  await learner.press('Selection', learner.board(2));
  await learner.send();
  await lesson('6 of 7', [1, 'g8f6']);
  await learner.send();
  await lesson('7 of 7', [1, 'h5f7']);
  await learner.send();
  await learner.expectScore('10', '6');
  await expect(learner.status).toContainText('would have won only 4 chips: 4 : 6, instead of 10 : 6');
});
