import { expect, FIVE_BOARDS, MIDDLEGAME, test } from './support';

const TEAMS = { white: 'Red <b>Rooks</b>', black: 'Blue Bishops', clock: { base_s: 1800 } };
const boards = viewer => viewer.page.getByRole('region', { name: /^Board \d$/ });

test('the hall fills any projector, says each turn in words, and shows nothing private', async ({
  server,
  visitor,
}) => {
  const game = await server.game(TEAMS);
  const { white, play } = await game.captains();
  // The projector's laptop may well hold a seat that sees everything.
  const hall = await (await visitor('projector')).join(game.link('arbiter'), 'Kim');
  await hall.page.goto(game.link(undefined, '/hall'));
  await expect(hall.page.getByRole('region', { name: /^Board \d, free$/ })).toHaveCount(4);
  await expect(hall.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();

  await hall.page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.animated = [];
    Element.prototype.animate = function (...args) {
      window.animated.push(this.className);
      return animate.apply(this, args);
    };
  });
  await play(FIVE_BOARDS[0]);
  await expect(hall.page.locator('.narration')).toContainText(
    'White branches board 1: d4 goes to board 2 with 4 chips',
  );
  expect((await hall.page.evaluate(() => window.animated)).sort()).toEqual([
    ...Array(4).fill('chip floating'),
    'square',
  ]);

  await play(...FIVE_BOARDS.slice(1), ...MIDDLEGAME);
  await white.act({ type: 'chat', text: 'our secret' });
  await white.act({ type: 'decide', ply: 12, step: { do: 'propose', idea: { kind: 'move', board: 1, move: 'Bb3' } } });
  await expect(hall.page.locator('.narration')).toContainText(
    'Black makes a Selection of board 4: 3 points to White, 1 chip to board 1 and 2 chips to board 3',
  );
  await hall.expectScore('3', '0');
  await expect(hall.page.locator('main')).toContainText('Red <b>Rooks</b>');
  await expect(hall.page.locator('main')).not.toContainText('our secret');
  await expect(hall.page.locator('button, a, input, .arrow-label, .evaluation-bar')).toHaveCount(0);

  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
    [1280, 800],
    [1080, 1920],
  ]) {
    await hall.page.setViewportSize({ width, height });
    for (const part of [
      ...(await boards(hall).all()),
      hall.page.getByLabel('Black’s clock'),
      hall.page.locator('.qr'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect((await hall.board(1).boundingBox()).width).toBeGreaterThan(Math.min(width, height) / 3.6);
  }

  await hall.page.goto(game.link('audience', '/hall'));
  await expect(hall.board(1).locator('.arrow-label')).toHaveText('Ana');
  await expect(hall.page.locator('.evaluation-bar')).toHaveCount(4);
  await expect(hall.page.locator('main')).toContainText('our secret');
});

test('the desk steers the overlay, which lasts the match and shows its score', async ({ server, visitor }) => {
  const game = await server.game(TEAMS);
  const { white, black, play } = await game.captains();
  await play(...FIVE_BOARDS);
  const desk = await (await visitor()).join(game.link('audience', '/desk'), 'Eli');
  const [stream, inside] = [await visitor('projector'), await visitor('projector')];
  await stream.page.goto(game.link(undefined, '/overlay'));
  await inside.page.goto(game.link('audience', '/overlay'));
  await expect(boards(stream)).toHaveCount(5);
  await expect(stream.page.locator('body')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  await desk.press('Tree');
  await expect(stream.page.getByRole('img', { name: 'Branch tree of 4 turns' })).toBeVisible();
  await desk.press('Board 3');
  await expect(boards(stream)).toHaveCount(1);
  await desk.press('Analyse board 2');
  await desk.press(/^My analysis/);
  await desk.analyse('b1c3');
  await desk.drag(await desk.point('Analysis', 'g8'), await desk.point('Analysis', 'f6'), 'right');
  await expect(inside.page.locator('.overlay-analysis')).toContainText('Analysis of board 2 3. ♘c3');
  await expect(inside.page.locator('.overlay-analysis .cg-shapes line')).toHaveCount(1);
  await expect(stream.board(3)).toBeVisible();

  await (await game.join('arbiter')).act({ type: 'take_back', seq: 4 });
  await expect(desk.page.getByText('A position that has been taken back')).toBeVisible();
  await expect(inside.page.locator('.overlay-analysis')).toContainText('3. ♘c3');
  await desk.press('One move back');
  await expect(inside.page.locator('.overlay-analysis')).toContainText(/2… e6$/);
  await expect(stream.board(3)).toBeVisible();

  await desk.page.getByLabel('Your commentary').fill('The Queen’s Gambit');
  await desk.page.keyboard.press('Enter');
  await expect(desk.page.getByRole('log')).toContainText('Eli The Queen’s Gambit');
  await expect(desk.page.getByText('Expected score')).toBeVisible();

  await black.act({ type: 'resign' });
  for (const captain of [white, black]) await captain.act({ type: 'agree', to: 'rematch' });
  await expect(stream.page.locator('.match-score')).toHaveText('Game 2 · match 0 : 10', { timeout: 30_000 });
  await inside.page.reload();
  await expect(inside.page.locator('.match-score')).toHaveText('Game 2 · match 0 : 10');
});

test('the embedded page may be framed, and no page that acts', async ({ server, visitor }) => {
  const game = await server.game();
  const { page } = await visitor('laptop', {}, /frame-ancestors/);
  await page.goto(`${server.origin}/healthz`);
  const frames = ['/embed', ''].map(
    part => `<iframe width="600" height="400" src="${game.link(undefined, part)}"></iframe>`,
  );
  await page.evaluate(html => (document.body.innerHTML = html), frames.join(''));
  await expect(page.frameLocator('iframe >> nth=0').getByRole('region', { name: 'Board 1' })).toBeVisible();
  await expect(page.frameLocator('iframe >> nth=1').locator('#app')).toHaveCount(0);
});

test('a delay and a showcase are set in the lobby, and the teams are told', async ({ server, visitor }) => {
  const host = await visitor();
  await host.openOptions(server);
  await host.page.getByRole('radio', { name: 'Host two teams' }).check();
  await host.page.getByText('Broadcasting').click();
  await host.page.getByLabel(/public sees everything late/).fill('600');
  await host.page.getByLabel(/^Showcase/).fill('3');
  await host.press('Host two teams');
  const link = name => host.page.getByRole('listitem', { name }).getByRole('link').getAttribute('href');

  const ana = await visitor();
  await ana.page.goto(await link('White team'));
  await expect(ana.page.locator('main')).toContainText(/showcase game.*3 turns late/);
  await ana.join(await link('White team'), 'Ana');
  await (await (await visitor()).join(await link('Arbiter'), 'Kim')).press('Start the game now');
  await ana.move(1, 'e2e4');
  await ana.send();
  await server.kill();
  await server.start();
  await ana.page.reload();
  await expect(ana.status).toContainText('Black to move');
  await expect(ana.page.getByText('the public reads this 3 turns later')).toBeVisible();
  await expect(host.status).toContainText(/Waiting for the captains.*You see the game 600 s late/);
});

test('a showcase’s spectator gets the discussion and the evaluation late', async ({ server, visitor }) => {
  const game = await server.game({ showcase: 2 });
  const { white, play } = await game.captains();
  const spectator = await visitor();
  await spectator.page.goto(game.link());
  await white.act({ type: 'chat', text: 'let us play both' });
  await play(...FIVE_BOARDS.slice(0, 2));
  await white.act({ type: 'chat', text: 'now the knights' });
  await expect(spectator.page.getByRole('log')).toHaveText('At the startAna let us play both');
  await expect(spectator.status).toContainText('Expected score, 2 turns ago');
  await expect(spectator.page.locator('.evaluation-bar')).toHaveCount(3);

  await spectator.join(game.link('audience', '/desk'), 'Eli');
  await spectator.press('Screens');
  const label = name => spectator.page.getByRole('listitem', { name, exact: true });
  await expect(label('Hall')).toContainText('Safe in front of the teams');
  await expect(label('Embed')).toContainText('the commentary and the evaluation, 2 turns late');
  await spectator.page.goto(game.link(undefined, '/hall'));
  await expect(spectator.board(3)).toBeVisible();
  // This turn comes after all that the socket is sent first.
  await play(FIVE_BOARDS[2]);
  await expect(spectator.board(4)).toBeVisible();
  await expect(spectator.page.locator('.remark, .evaluation-bar')).toHaveCount(0);
});
