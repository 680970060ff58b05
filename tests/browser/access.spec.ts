import { expect, expectAccessible, FIVE_BOARDS, MIDDLEGAME, test } from './support';

test('a turn with all three operations is made by keyboard alone, and announced', async ({ server, visitor }) => {
  const game = await server.game();
  const ana = await (await visitor('laptop', { reducedMotion: 'reduce' })).join(game.link('white'), 'Ana');
  const [black, listener] = [await game.join('black'), await visitor()];
  await listener.page.goto(game.link());
  const { keyboard } = ana.page;
  await expect(ana.button(/^Send turn/)).toBeVisible();
  await ana.page.evaluate(() => {
    Element.prototype.animate = () => reportError(new Error('Something moves, though motion is reduced'));
  });
  await keyboard.type('e4d4\n');
  await expect(ana.status).toContainText('Black to move');
  await black.turn({ moves: { 1: 'e5', 2: 'd5' }, split: { board: 1, move: 'c5', rating: 2 } });

  await ana.tabTo(ana.button('Selection', ana.board(3)));
  await keyboard.type('Nf3Bc4');
  await ana.tabTo(ana.chips(2));
  await ana.tabTo(ana.button('Pass the chip to board 1'));
  await keyboard.type('c4');
  await ana.tabTo(ana.button(/^Send turn/));

  await expect(listener.page.getByRole('status', { name: 'What has happened' })).toHaveText(
    /^White plays knight f3 on board 1 and c4 on board 2\. White makes a Selection of board 3: 2 points to Black, .*\. White branches board 1: bishop c4 goes to board 3 .*\. White passes a chip from board 2 to board 1\. White 0, Black 2\. Black to move\.$/,
  );
  await expect(listener.board(1)).toContainText(
    'White: king e1; queen d1; rooks a1, h1; bishops c1, f1; knights b1, f3;',
  );
  expect(await ana.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

for (const [screen, colorScheme] of [
  ['laptop', 'light'],
  ['phone', 'dark'],
]) {
  test(`axe finds nothing serious on any page of a game: ${screen}, ${colorScheme}`, async ({ server, visitor }) => {
    test.slow();
    const game = await server.game({ clock: { base_s: 1800 }, showcase: 2 });
    const user = await visitor(screen, { colorScheme, reducedMotion: 'reduce' });
    const { page } = user;
    const check = async (landmark, link?) => {
      if (link) await page.goto(link);
      await expect(page.locator(landmark).first()).toBeVisible();
      await expectAccessible(page);
    };
    await check('.game-card', server.origin);
    await check('input', game.link('white'));
    await user.join(game.link('white'), 'Ana');
    const [bo, black] = [await game.join('white', 'Bo'), await game.join('black')];
    await user.press('Team');
    await page.getByLabel('How the team decides').selectOption('Anyone');
    await expect(page.getByText('Anyone may change')).toBeVisible();
    for (const [ply, turn] of [...FIVE_BOARDS, ...MIDDLEGAME].entries()) await (ply % 2 ? black : bo).turn(turn);
    await bo.act({ type: 'decide', ply: 12, step: { do: 'propose', idea: { kind: 'move', board: 1, move: 'Bb3' } } });
    await bo.act({ type: 'chat', text: 'Bb3 is forced' });
    await check('.proposals li');
    await user.press(/^Chat/);
    await user.press('Invite and share');
    await check('dialog .qr');
    await user.press('Close');
    await user.press('Analysis');
    await user.press('Load board 1');
    await check('.line-board');

    await check('.band', game.link(undefined, '/tree'));
    await check('.narration', game.link(undefined, '/hall'));
    for (const part of ['/overlay', '/embed']) await check('.evaluation-bar', game.link(undefined, part));
    await check('.card', game.link(undefined, '/desk'));
    await user.join(game.link('arbiter', '/desk'), 'Kim');
    await check('.evaluation-bar');
    await black.act({ type: 'resign' });
    await check('.ending li', game.link());
    await check('.band', game.link(undefined, '/replay'));
    await check('table', game.link(undefined, '/debrief'));
    await check('.band', game.link(undefined, '/sheet'));
    await check('.card', `${server.origin}/nowhere`);
  });
}
