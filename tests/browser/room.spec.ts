import { expect, test } from './support';

/** Ana, the captain, and Bo at laptops, and Chloé on a phone. */
async function team(server, visitor, request = {}) {
  const game = await server.game(request);
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  const bo = await (await visitor()).join(game.link('white'), 'Bo');
  const chloe = await (await visitor('phone')).join(game.link('white'), 'Chloé');
  return { game, ana, bo, chloe };
}

test('three members discuss, vote, and turn a split vote into a Branching', async ({ server, visitor }) => {
  const { game, ana, bo, chloe } = await team(server, visitor);
  const opponent = await (await visitor()).join(game.link('black'), 'Dara');
  await ana.press('Team');
  await ana.page.getByLabel('How the team decides').selectOption('Vote');
  await ana.page.getByLabel('Vote, seconds').fill('600');
  await ana.press('Chat');

  await bo.say('I like e4 e5 Nf3, <b>honestly</b>');
  await expect(ana.page.getByRole('log')).toContainText('Bo I like e4 e5 Nf3, <b>honestly</b>');
  await ana.press('e4 e5 Nf3');
  await ana.press('Propose e4');
  await expect(chloe.page.locator('.unread')).toContainText('Bo I like');
  await chloe.page.reload();
  await chloe.press('Show the unread messages');
  await chloe.say('d4 is safer');
  await chloe.move(1, 'd2d4');
  await chloe.press('add a reason');
  await chloe.page.keyboard.type('fewer tactics\n');
  await expect(bo.proposal('d4 on board 1')).toContainText(/Chloé.*fewer tactics/);
  await expect(bo.button(/^Send turn|Open the vote/)).toBeHidden();

  await ana.press('Open the vote');
  await expect(chloe.status).toContainText(/The vote closes in (5\d\d|600) s/);
  await bo.press('Vote for d4 on board 1');
  await ana.expectDraft('d4 on board 1');
  await bo.move(1, 'e2e4');
  await ana.expectDraft('e4 on board 1');
  await expect(chloe.board(1).locator('.arrow-label')).toHaveText(['Ana, Bo', 'Chloé']);

  await expect(chloe.status).toContainText('Play both: e4 with 7 chips, d4 with 3?');
  await chloe.press('Branch board 1');
  await expect(ana.button(/^Vote for Branch/)).toHaveText('1/2');
  await ana.expectDraft('e4 on board 1');
  await bo.press(/^Vote for Branch/);
  for (const member of [ana, bo, chloe])
    await member.expectDraft('e4 on board 1', 'Branch with d4, which takes 3 chips to board 2');
  await expect(opponent.page.locator('main')).not.toContainText(/e4|d4|Bo\b|Chloé/);

  await ana.send();
  await expect(opponent.chips(2)).toContainText('3 chips');
  await bo.page.reload();
  await expect(bo.page.getByRole('log')).toContainText('Chloé d4 is safer');
});

test('members advise with every kind of proposal, and the captain uses what they like', async ({ server, visitor }) => {
  const { game, ana, bo, chloe } = await team(server, visitor);
  await bo.page.getByLabel('More for board 1').click();
  await bo.press('Propose a Branching');
  await bo.page.getByLabel('First move').selectOption('e4');
  await bo.page.getByLabel('Second move', { exact: false }).first().selectOption('d4');
  await bo.page.getByLabel('Your reason').fill('best of both');
  await bo.press('Propose');
  await ana.press(/^Use Branch/);
  await chloe.expectDraft('e4 on board 1', 'Branch with d4, which takes 5 chips to board 2');
  await ana.send();
  await (await game.join('black')).turn({ moves: { 1: 'e5', 2: 'd5' } });

  await chloe.chips(1).tap();
  await chloe.press('Pass the chip to board 2');
  await bo.press('Selection', bo.board(2));
  await bo.press('Propose');
  await bo.page.getByLabel('More for board 1').click();
  await bo.press(/^Offer a draw/);
  await bo.page.getByLabel('More for board 1').click();
  await bo.press(/^Resign this board/);
  await expect(ana.page.locator('.proposals b')).toHaveText([
    'Pass a chip to board 2',
    'Offer a draw',
    'Resign the board',
    'Selection: 5 to board 1',
  ]);
  await ana.expectDraft();
  await ana.press(/^Use Selection/);
  await bo.expectDraft('Selection of board 2: 5 points to Black, 5 chips to board 1');
});

test('a team analyses together, follows one another, and proposes a line’s first move', async ({ server, visitor }) => {
  const { ana, bo, chloe } = await team(server, visitor);
  await bo.press('Analysis');
  await bo.press('Load board 1');
  await bo.analyse('g1f3');
  await bo.analyse('d7d5');
  await bo.press('White is slightly better');

  await chloe.press('Team');
  await expect(chloe.page.getByRole('listitem', { name: 'Bo', exact: true })).toContainText('on analysis 1');
  await chloe.press('Follow Bo');
  const place = member => member.page.locator('.variations [aria-current=true]');
  await expect(place(chloe)).toHaveText('d5 +=');
  await bo.page.keyboard.press('ArrowLeft');
  await expect(place(chloe)).toHaveText('1. ♘f3');

  await chloe.analyse('c7c5');
  await expect(bo.page.locator('.variations button')).toHaveText(['1. ♘f3', '1… d5 +=', '1… c5']);
  await expect(place(bo)).toHaveText('1. ♘f3');
  await expect(chloe.button(/^Stop following/)).toBeHidden();
  await chloe.press('Propose ♘f3');
  await ana.press('Use ♘f3 on board 1');
  await ana.send();

  await bo.press('Catch up with board 1');
  await expect(bo.page.locator('.variations button')).toHaveText(['1… d5 +=', '1… c5']);
  await server.kill();
  await server.start();
  await bo.page.reload();
  await bo.press('Analysis');
  await expect(bo.page.locator('.variations button')).toHaveText(['1… d5 +=', '1… c5']);
});

test('an arrow stays with its own position, whatever a teammate is looking at', async ({ server, visitor }) => {
  const { game, ana, bo, chloe } = await team(server, visitor);
  const shapes = member => member.page.locator('.cg-shapes > g > g');
  await bo.press('Analysis');
  await bo.press('Load board 1');
  await ana.drag(await ana.point(1, 'g1'), await ana.point(1, 'f3'), 'right');
  for (const member of [ana, bo, chloe]) await expect(shapes(member)).toHaveCount(1);

  await ana.move(1, 'e2e4');
  await ana.send();
  await (await game.join('black')).turn({ moves: { 1: 'e5' } });
  await expect(chloe.status).toContainText('Your turn');
  await expect(shapes(chloe)).toHaveCount(0);
  await chloe.press('Draw arrows and circles');
  await chloe.tap(1, 'f7');
  await expect(shapes(ana).locator('circle')).toHaveAttribute('stroke', '#1f7a33');
  await expect(shapes(bo).locator('line')).toHaveAttribute('stroke', '#1b62b3');
  await expect(shapes(bo)).toHaveCount(1);
  await expect(ana.board(1).getByRole('img', { name: 'Looking here: Chloé' })).toBeVisible();
});

test('in boards mode each member moves on their own board, and the turn goes when all are ready', async ({
  server,
  visitor,
}) => {
  const game = await server.game({ mode: 'boards' });
  const ana = await (await visitor()).join(game.link('black'), 'Ana');
  const bo = await (await visitor('phone')).join(game.link('black'), 'Bo');
  await (await game.join('white')).turn({ moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } });

  await expect(bo.status).toContainText('You have board 2.');
  await bo.move(2, 'd7d5');
  await bo.press('Ready');
  await ana.move(1, 'c7c5');
  await expect(ana.status).toContainText('Not ready: Ana.');
  await ana.press('Ready');
  await expect(bo.status).toContainText('The draft goes in');
  await expect(bo.status).toContainText('White to move');
  expect((await game.view()).last_turn).toEqual({ moves: { 1: 'c5', 2: 'd5' } });
});

test('the captain runs the room, and a seat moves to another device', async ({ server, visitor }) => {
  const game = await server.game();
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  await game.join('audience', 'Eli');
  await expect(ana.page.getByText('Also seen by Eli (audience).')).toBeVisible();
  await ana.press('Team');
  await ana.page.getByLabel('voice call').fill('calls.example/red');
  await ana.page.getByLabel('Close the room').click();
  await expect(ana.page.getByLabel('Close the room')).toBeChecked();

  const bo = await (await visitor()).join(game.link('white'), 'Bo');
  await expect(bo.status).toContainText('until the captain lets you in');
  await ana.press('Let in');
  await expect(bo.page.getByRole('link', { name: 'voice call' })).toHaveAttribute('href', 'https://calls.example/red');
  await ana.page.getByLabel('More for Bo', { exact: true }).click();
  await ana.press('Make captain');
  await ana.press('Make captain', ana.page.getByRole('dialog'));

  await bo.page.getByLabel('Game menu').click();
  await bo.press('My seat on another device');
  await bo.page.getByLabel('Move it').check();
  const phone = await visitor('phone');
  await phone.page.goto(await bo.page.getByRole('dialog').getByRole('link').textContent());
  await phone.press('Join');
  await expect(bo.notice).toContainText('You are only watching now');

  await phone.press('Team');
  await phone.page.getByLabel('More for Ana').tap();
  await phone.press('Remove');
  await phone.press('Remove', phone.page.getByRole('dialog'));
  await expect(ana.notice).toContainText('You are only watching now');
  await expect(ana.button('Chat')).toBeHidden();
});

test('the computer is played from the lobby', async ({ server, visitor }) => {
  const ana = await visitor();
  await ana.openOptions(server);
  await ana.page.getByLabel('The computer’s level').selectOption('3');
  await ana.press('Play the computer');
  await expect(ana.page.getByRole('region', { name: 'Score and clocks' })).toContainText('Computer, level 3');
  await ana.move(1, 'e2e4');
  await ana.send();
  await expect(ana.board(1).locator('header')).toContainText('1…');
  await ana.press('Invite and share');
  await expect(ana.page.locator('.share-links b')).toHaveText(['White team', 'Spectators']);
  await ana.press('Close');

  await ana.page.getByLabel('Game menu').click();
  await ana.press('Resign the game');
  await ana.press('Resign the game', ana.page.getByRole('dialog'));
  await ana.press('Offer a rematch');
  await expect(ana.status).toContainText('Your turn');
  expect(await ana.notice.textContent()).toBe('');
});

test('a move over a teammate’s replaces it, and what will beat the flag is shown first', async ({
  server,
  visitor,
}) => {
  const game = await server.game({ mode: 'anyone', clock: { base_s: 20 } });
  const [ana, bo] = [await (await visitor()).join(game.link('white'), 'Ana'), await game.join('white', 'Bo')];
  await bo.act({ type: 'decide', ply: 0, step: { do: 'draft', to: { moves: { 1: 'Nc3' } } } });
  await ana.expectDraft('♘c3 on board 1');
  await ana.move(1, 'd2d4');
  await ana.expectDraft('d4 on board 1');
  await ana.move(1, 'e2e4');
  await ana.expectDraft('d4 on board 1', /^Branch with e4/);

  await ana.press('Team');
  await ana.page.getByLabel(/just before the flag/).click();
  await (await game.join('arbiter')).act({ type: 'agree', to: 'start' });
  await expect(ana.status).toContainText(/In \d+ s, to beat the flag, the draft goes as it is/);
});
