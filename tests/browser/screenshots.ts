/** The manual's pictures, taken of the real binary. docs/pictures/make runs this. */

import { expect, FIVE_BOARDS, MIDDLEGAME, test } from './support';
import { CLASS_LIST, createClub } from './support/club';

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

test('the debrief', async ({ server, visitor }) => {
  const game = await server.game(GAME);
  const { play, black } = await game.captains();
  const [bravo, charlie] = [await game.join('white', 'Bravo'), await game.join('black', 'Charlie')];
  // White's captain never follows Bravo, and Black's always follows Charlie.
  for (const [ply, turn] of [...FIVE_BOARDS, ...MIDDLEGAME].entries()) {
    const [member, move] = ply % 2 ? [charlie, turn.moves[1]] : [bravo, 'h3'];
    await member.act({ type: 'decide', ply, step: { do: 'propose', idea: { kind: 'move', board: 1, move } } });
    await play(turn);
  }
  await black.act({ type: 'resign' });
  const trainer = await (await visitor('laptop', STILL)).join(game.link('arbiter'), 'Trainer');
  await trainer.page.goto(game.link(undefined, '/debrief'));
  await expect(trainer.page.getByText('Moves judged by')).toBeVisible({ timeout: 60_000 });
  await save(trainer, 'debrief');
});

test('letting devices in, and splitting into teams', async ({ server, visitor }) => {
  const teacher = await visitor('laptop', STILL);
  const { page } = teacher;
  // A usual classroom's address stands for this machine's own.
  await page.route('**/api/v1/host', async route => {
    const view = await (await route.fetch()).json();
    const addresses = { origins: ['http://192.168.1.20:8080'], named_origin: 'http://branchess.local:8080' };
    await route.fulfill({ json: { ...view, ...addresses, data_folder: '…' } });
  });
  await page.goto(server.home);
  await teacher.press('Let other devices in');
  await expect(page.locator('.qr path')).toHaveAttribute('d', /^M/);
  await save(teacher, 'let-in');
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  const club = await createClub(server, 'Class 7B', CLASS_LIST);
  for (const name of CLASS_LIST.slice(2)) await club.arrive(name);
  await page.goto(club.link(`/desk#token=${club.token}`));
  await teacher.press('Split into teams');
  await page.locator('.team-board').evaluate(board => board.scrollIntoView({ block: 'end' }));
  await save(teacher, 'teams');
});
