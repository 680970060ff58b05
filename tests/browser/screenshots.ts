/** The README's pictures, taken of the real binary. docs/pictures/make runs this. */

import { expect, FIVE_BOARDS, MIDDLEGAME, test } from './support';

const GAME = { white: 'Red Rooks', black: 'Blue Bishops', clock: { per_turn_s: 60 }, turn_limit: 22 };
const save = (viewer, name) => viewer.page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
const STILL = { reducedMotion: 'reduce', viewport: { width: 1366, height: 768 } };

test('the hall', async ({ server, visitor }) => {
  const game = await server.game({ ...GAME, showcase: 2 });
  const [{ play }, commentator] = [await game.captains(), await game.join('audience', 'Commentator')];
  await play(...FIVE_BOARDS, ...MIDDLEGAME.slice(0, 6));
  await commentator.act({ type: 'commentary', text: 'Black’s queen has gone astray on two boards at once.' });
  await play(...MIDDLEGAME.slice(6));
  const hall = await visitor('projector', STILL);
  await hall.page.goto(game.link('audience', '/hall'));
  await expect(hall.page.locator('.score-graph .white')).toHaveAttribute('d', /^M0\.5/);
  await save(hall, 'hall');
});

test('the team room', async ({ server, visitor }) => {
  const game = await server.game(GAME);
  const captain = await (await visitor('laptop', STILL)).join(game.link('white'), 'Alfa');
  const [bravo, charlie, black] = [
    await game.join('white', 'Bravo'),
    await game.join('white', 'Charlie'),
    await game.join('black'),
  ];
  await captain.move(1, 'e2e4');
  await captain.move(1, 'd2d4');
  await captain.send();
  await black.turn({ moves: { 1: 'e5', 2: 'd5' }, split: { board: 1, move: 'c5', rating: 2 } });
  const propose = (member, board, move, reason?) =>
    member.act({ type: 'decide', ply: 2, step: { do: 'propose', idea: { kind: 'move', board, move }, reason } });
  await propose(bravo, 2, 'c4', 'the main line');
  await propose(charlie, 2, 'Bf4');
  await bravo.act({ type: 'chat', text: 'On board 2 I like c4 e6 Nc3' });
  await charlie.act({ type: 'chat', text: 'We have a free board. Why not both?' });
  await captain.move(1, 'g1f3');
  await expect(captain.status).toContainText('Play both');
  await save(captain, 'team-room');
});
