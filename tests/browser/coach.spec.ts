import { expect, expectAccessible, expectText, FIVE_BOARDS, MIDDLEGAME, test } from './support';

const propose = (member, ply, move, reason?) =>
  member.act({ type: 'decide', ply, step: { do: 'propose', idea: { kind: 'move', board: 1, move }, reason } });
const verdict = ({ page }) => page.getByRole('region', { name: 'Verdict' });

/** Taps two squares of the one board on the page. */
async function play(viewer, squares) {
  const board = viewer.page.locator('.chessboard .cg-wrap');
  const [{ width }, flipped] = [await board.boundingBox(), (await board.getAttribute('class')).includes('black')];
  const place = index => ((flipped ? 7 - index : index) + 0.5) * (width / 8);
  for (const [file, rank] of [squares.slice(0, 2), squares.slice(2)])
    await board.tap({ position: { x: place(file.charCodeAt(0) - 97), y: place(8 - rank) } });
}

test('a spectator without an engine finds the costliest mistake, and tries again', async ({ server, visitor }) => {
  await server.kill();
  await server.start('--engine', 'none');
  const game = await server.game();
  const captains = await game.captains();
  await captains.play(...['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6'].map(san => ({ moves: { 1: san } })));
  const viewer = await visitor('phone');
  await viewer.page.goto(game.link(undefined, '/review'));
  await expectText(viewer, 'The review comes when the game has ended');
  await captains.play({ moves: { 1: 'Qxf7#' } });

  await expect(verdict(viewer)).toContainText('♘f6?? on board 1');
  await expect(verdict(viewer)).toContainText('Played: 3… ♘f6. Then could come 4. ♕xf7#');
  await expect(verdict(viewer)).toContainText('A board was free');
  await expectText(viewer, 'Judged by the built-in search');
  await expectAccessible(viewer.page);
  await viewer.press('Try again');
  await expect(verdict(viewer)).not.toContainText('Better');
  await play(viewer, 'd7d6');
  await expect(verdict(viewer)).toContainText('d6?? is not it');
  await viewer.press('Try another');
  await play(viewer, 'g7g6');
  await expect(verdict(viewer)).toContainText(/g6 is (the best move|good too)/);
  await viewer.page.getByRole('link', { name: 'turn 6' }).tap();
  await expect(viewer.page.getByRole('table', { name: 'Moves' })).toContainText('♘f6??');
});

test('chip operations are judged in the review, and can be tried again', async ({ server, visitor }) => {
  const game = await server.game();
  const { black, play } = await game.captains();
  await play(...FIVE_BOARDS, ...MIDDLEGAME);
  await black.act({ type: 'resign' });
  const viewer = await visitor();
  await viewer.page.goto(game.link());
  await viewer.page.getByRole('link', { name: 'Review' }).click();
  await expect(viewer.page.getByText(/Judged by Stockfish/)).toBeVisible({ timeout: 60_000 });
  await viewer.press('Chips');
  await viewer.press(/Turn 12 Costly Selection/);
  await viewer.page.reload();
  await expect(verdict(viewer)).toContainText(/1 to board 1 and 2 to board 3−\d\.\d chips, as played/);
  await expectAccessible(viewer.page);
  await viewer.press('Try again');
  await expect(verdict(viewer)).not.toContainText('best');
  await viewer.press(/Leave the chips/);
  await expect(verdict(viewer)).toContainText('Leave the chips where they are ✓ best');
});

test('a novice votes blind by the adviser’s words, and then sees the team’s votes', async ({ server, visitor }) => {
  const game = await server.game({ adviser: true, mode: 'vote', blind_votes: true });
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  const bo = await (await visitor('phone')).join(game.link('white'), 'Bo');
  const cy = await (await visitor('phone')).join(game.link('white'), 'Cy');
  const heard = [];
  bo.page.on('websocket', socket => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
  await bo.page.reload();
  await ana.move(1, 'h2h4');
  await expect(bo.status).toContainText('1 of 3 done');

  const advice = bo.page.getByRole('region', { name: 'Adviser' }).locator('.advised');
  await expect(advice).toHaveText(Array(3).fill(/^[ABC](Pawn|Knight) to ..\. .*About even\. The/));
  await expect(bo.board(1).locator('.arrow-label')).toHaveCount(3);
  await expectAccessible(bo.page);
  await advice.first().tap();
  await expect(advice.first()).toHaveAttribute('aria-pressed', 'true');
  await expect(bo.page.getByRole('list', { name: 'Proposals' }).getByRole('listitem')).toHaveCount(1);
  await expect(ana.status).toContainText('2 of 3 done');
  expect(heard.join()).toContain('"voted":1');
  expect(heard.join()).not.toContain('h4');

  await cy.move(1, 'h2h4');
  await expect(bo.proposal('h4 on board 1')).toContainText('Ana, Cy');
  await ana.press('Open the vote');
  await ana.send();
  await expect(bo.status).toContainText('h4 on board 1');
  await expect(advice).toHaveCount(0);
  await bo.press('How to play');
  await bo.page.getByText('How the pieces move').tap();
  await expect(bo.page.locator('.piece-moves figure').nth(4).locator('circle')).toHaveCount(8);
});

test('a trainer pauses for a debrief, hands over two pages, and compares two games', async ({ server, visitor }) => {
  const game = await server.game({ white: 'Rooks', black: 'Bishops' });
  const { white, black, play } = await game.captains();
  const [bo, cy] = [await (await visitor('phone')).join(game.link('white'), 'Bo'), await game.join('white', 'Cy')];
  const trainer = await (await visitor()).join(game.link('arbiter'), 'Eli');
  const turns = [
    ['a3', 'e5', 'e4'],
    ['h3', 'd5', 'e4'],
    ['b4', 'Bd6', 'e4'],
    ['g4', 'Be6', 'Bb2'],
    ['f3', 'Nc6', 'Bb2'],
    ['b5', 'Qh4#', 'd3'],
  ];
  const talk = 'Ana, please look at our king before you send this one. '.repeat(4);
  for (const [index, [played, reply, proposed]] of turns.entries()) {
    await propose(cy, 2 * index, proposed, talk.slice(0, 200));
    for (let line = 0; line < 4; line++) await cy.act({ type: 'chat', text: talk });
    if (index === 5) {
      await white.act({ type: 'agree', to: 'pause' });
      await black.act({ type: 'agree', to: 'pause' });
      await bo.page.getByRole('link', { name: 'Debrief so far' }).tap();
      await expectText(bo, 'Ana decided alone.');
      await expectText(bo, 'nothing here says which moves were good');
      await expect(bo.page.locator('main')).not.toContainText(/Better|cost|\?\?/);
      await trainer.press('Resume');
      await expect(bo.page.getByRole('link', { name: 'Back to the game' })).toBeVisible();
    }
    await play({ moves: { 1: played } }, { moves: { 1: reply } });
  }
  await expect(bo.page.getByText('Cy was right, and overruled.')).toBeVisible({ timeout: 60_000 });
  await expectAccessible(bo.page);

  await trainer.page.getByRole('link', { name: 'Debrief' }).click();
  await expectText(trainer, /Member \d decided alone/);
  await expect(trainer.page.getByRole('table', { name: 'Side by side' }).locator('thead')).toHaveText(
    'FigureRooksBishops',
  );
  await expect(trainer.page.locator('main')).not.toContainText(/Ana|Cy|Dara/);
  await trainer.page.getByLabel('Download a table').click();
  expect(await trainer.download(() => trainer.press('Turns as CSV'))).toMatch(/Rooks,1,.*,captain,Member \d,/);
  await trainer.page.getByLabel('Show and print').selectOption('white');
  await expect(trainer.page.locator('.turning-point')).toHaveCount(3);
  for (const format of ['A4', 'Letter'])
    expect(String(await trainer.page.pdf({ format })).match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);

  await bo.press('Agree to names');
  await cy.act({ type: 'allow_names', allowed: true });
  await expectText(trainer, 'Ana decided alone.');

  for (const captain of [white, black]) await captain.act({ type: 'agree', to: 'rematch' });
  const { rematch } = (await game.view()).progress;
  await server.call(`/games/${rematch}/actions`, { type: 'resign' }, black.token);
  await trainer.page.reload();
  await trainer.page.getByLabel('Compare with').selectOption(rematch);
  await expect(trainer.page.getByRole('table', { name: 'Side by side' }).locator('thead')).toHaveText(
    'FigureRooksRooks, in the other game',
  );
});

test('an exercise explains its answer with sums, and the course remembers where it was', async ({
  server,
  visitor,
}) => {
  const pupil = await visitor('phone');
  await pupil.page.goto(server.origin);
  await pupil.press('Exercises');
  const card = pupil.page.getByRole('region', { name: 'Exercise' });
  await expect(card).toContainText('Two minds');
  await expect(card).not.toContainText('Lead');
  await pupil.press(/Just play the moves/);
  await expect(card).toContainText('A is better.');
  await expect(card).toContainText('You: 5 × 20% + 5 × 55% = 3.75');
  await expectAccessible(pupil.page);
  await pupil.page.goto(`${server.origin}/exercises`);
  await expect(card).toContainText('Not every idea needs a board');

  const hall = await visitor('laptop', { viewport: { width: 1024, height: 768 } });
  await hall.page.goto(`${server.origin}/exercises?n=1`);
  for (const { title, answer } of await server.call('/exercises')) {
    await expect(hall.page.locator('h1')).toContainText(title);
    await hall.page.keyboard.press('ABCD'[answer]);
    await expectText(hall, 'Right.');
    expect(await hall.page.locator('.exercise').evaluate(box => box.scrollHeight - box.clientHeight), title).toBe(0);
    await hall.page.keyboard.press('ArrowRight');
  }
  await expectText(hall, '27 right');
});
