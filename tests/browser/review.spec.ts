import { expect, FIVE_BOARDS, MIDDLEGAME, test } from './support';

const heading = viewer => viewer.status.getByRole('heading');

test('the tree shows all boards at any turn while the game goes on', async ({ server, visitor }) => {
  const game = await server.game();
  const { play } = await game.captains();
  await play(...FIVE_BOARDS, ...MIDDLEGAME.slice(0, 2));
  const viewer = await visitor();
  await viewer.page.goto(game.link());
  await viewer.press('Branch tree and moves');
  await expect(heading(viewer)).toHaveText('Turn 6');
  await expect(viewer.page.getByRole('table', { name: 'Moves' })).toContainText('♗b5♘c3d4e3d4');

  const tree = viewer.page.getByRole('slider');
  await expect(tree.locator('.band')).toHaveCount(9);
  await expect(tree.locator('.split')).toHaveCount(4);
  await expect(tree.locator('.pass')).toHaveCount(2);
  const thickness = id =>
    tree
      .locator('.band')
      .nth(id - 1)
      .evaluate(band => band.getBBox().height);
  expect((await thickness(2)) / (await thickness(1))).toBeCloseTo(6 / 10);

  const { x, y, width } = await tree.locator('.tick').getByText('2', { exact: true }).boundingBox();
  await viewer.page.mouse.click(x + width / 2, y - 40);
  await expect(heading(viewer)).toHaveText('Turn 2');
  await expect(viewer.page.locator('.board-grid .tray')).toHaveText(['3 chips', '4 chips', '3 chips']);
  await play(...MIDDLEGAME.slice(2));
  await expect(tree.locator('.result')).toHaveText('⇣ 1–0 ×3');
  await viewer.page.keyboard.press('ArrowLeft');
  await expect(viewer.page).toHaveURL(/tree\?turn=1$/);
  await viewer.page.reload();
  await expect(heading(viewer)).toHaveText('Turn 1');

  await viewer.press('Live: turn 12');
  await viewer.expectScore('3', '0');
  await (await game.join('arbiter')).act({ type: 'take_back', seq: 12 });
  await expect(heading(viewer)).toHaveText('Turn 11');
  await expect(tree.locator('.result')).toHaveCount(0);
});

test('a replay gives nothing away until it gets there', async ({ server, visitor }) => {
  const game = await server.game();
  const { white, play } = await game.captains();
  await play(...FIVE_BOARDS.slice(0, 2));
  await white.act({ type: 'resign' });
  const viewer = await visitor('phone');
  await viewer.page.goto(server.origin);
  await viewer.page.getByLabel('Hide results').check();
  await expect(viewer.page.locator('.game-card')).toHaveText('WhiteBlackReplayNo clock');
  await viewer.page.locator('.game-card').tap();

  await expect(heading(viewer)).toHaveText('The start');
  await viewer.press('One turn on');
  await viewer.expectScore('0', '0');
  await expect(viewer.page.locator('main')).not.toContainText(/won|resign|c5|0–1/i);
  await expect(viewer.page.locator('.band')).toHaveCount(3);
  await viewer.press('Play through');
  await expect(viewer.status).toContainText('Black won 10 : 0');
});

test('the debrief and the score sheet are on screen, in print and as CSV', async ({ server, visitor }) => {
  const game = await server.game({ white: 'Rooks', black: 'Bishops' });
  const { black, play } = await game.captains();
  const bo = await (await visitor()).join(game.link('white'), '=Bo');
  await play(...FIVE_BOARDS, ...MIDDLEGAME.slice(0, 4));
  await expect(bo.board(4)).toContainText('♕a5');
  await bo.move(4, 'g1f3');
  await expect(bo.proposal('♘f3 on board 4')).toBeVisible();
  await play(...MIDDLEGAME.slice(4));
  await black.act({ type: 'resign' });

  await bo.page.getByRole('link', { name: 'Debrief' }).click();
  await bo.page.getByText('Appendix: the tables').click();
  const table = name => bo.page.getByRole('table', { name, exact: true });
  await expect(table('Overruled proposals').locator('tbody tr')).toHaveText(/^94♘f3=Bob4\+\d/, { timeout: 60_000 });
  await expect(table('Chip operations').locator('tbody tr')).toHaveText([/Branching.*\d\.\d\d/, /Branching/, /Pass/]);
  await expect(bo.page.getByRole('heading', { level: 2 })).toHaveText([
    'Rooks',
    'Rooks: to talk about',
    'Rooks: tables',
  ]);
  expect(await bo.download(() => bo.choose('Download a table', 'Members for Excel'))).toMatch(/^PK/);
  await bo.page.getByLabel('Download a table').click();
  expect(await bo.download(() => bo.press('Members as CSV'))).toContain("Rooks,'=Bo,1,0,");
  await bo.page.emulateMedia({ media: 'print' });
  await expect(bo.button('Print')).toBeHidden();
  await expect(table('Members')).toBeVisible();

  await bo.page.goto(game.link(undefined, '/sheet'));
  await expect(bo.page.locator('main')).toContainText('Rooks won 13 : 0 after 12 turns');
  await expect(bo.page.locator('.band')).toHaveCount(9);
  const drawn = () =>
    bo.page.locator('.diagrams img').evaluateAll(images => images.map(image => image.naturalWidth > 0));
  await expect.poll(drawn).toEqual(Array(6).fill(true));
});

test('without an engine the built-in search evaluates, and the page says so', async ({ server, visitor }) => {
  await server.kill();
  await server.start('--engine', 'none');
  const game = await server.game();
  const audience = await (await visitor()).join(game.link('audience'), 'Eli');
  await expect(audience.status).toContainText(/Expected score.*by the built-in search/);
});
