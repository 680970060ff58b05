import { expect, FIVE_BOARDS, test } from './support';

async function fiveBoards(server) {
  const game = await server.game();
  const teams = [await game.join('white'), await game.join('black')];
  for (const [ply, turn] of FIVE_BOARDS.entries()) await teams[ply % 2].turn(turn);
  return game;
}

async function choose(visitor, item) {
  await visitor.page.getByLabel('Game menu').click();
  await visitor.press(item);
}

const style = (locator, property, pseudo?) =>
  locator.first().evaluate((element, [name, part]) => getComputedStyle(element, part)[name], [property, pseudo]);

/** What is wrong with the shape of any board or thumbnail on the page, measured in the screen's pixels. */
const flaws = page =>
  page.evaluate(() => {
    const boards = [...document.querySelectorAll('cg-board, .diagram .cg-wrap')];
    const near = (a, b) => Math.abs(a - b) * devicePixelRatio < 0.3;
    return boards.flatMap(board => {
      const [inner, box] = [board, board.closest('.chessboard, .diagram')].map(part => part.getBoundingClientRect());
      const square = Math.round((inner.width * devicePixelRatio) / 8) / devicePixelRatio;
      const rims = [inner.left - box.left, inner.top - box.top, box.right - inner.right, box.bottom - inner.bottom];
      const pieces = [...board.querySelectorAll('piece')].map(piece => piece.getBoundingClientRect());
      const onGrid = offset => near(offset, Math.round(offset / square) * square);
      const checks = {
        'square, in whole pixels': near(inner.width, 8 * square) && near(inner.height, 8 * square),
        'inside its box': Math.min(...rims) >= (document.documentElement.hasAttribute('data-frame') ? 0.5 : -0.3),
        'filling its box': inner.width > 0.75 * box.width,
        'in the middle': Math.abs(rims[0] - rims[2]) <= 1.1 && Math.abs(rims[1] - rims[3]) <= 1.1,
        'under its pieces': pieces.every(
          ({ left, top, width }) => near(width, square) && onGrid(left - inner.left) && onGrid(top - inner.top),
        ),
      };
      return Object.keys(checks).flatMap(what => (checks[what] ? [] : `${inner.width} in ${box.width}: not ${what}`));
    });
  });

for (const deviceScaleFactor of [1, 1.25, 2.625]) {
  test(`squares are square and equal at every size, at ${deviceScaleFactor} dots to a pixel`, async ({
    server,
    visitor,
  }) => {
    const game = await fiveBoards(server);
    const { page } = await visitor('laptop', { deviceScaleFactor });
    for (const query of ['', '?frame=1', '?frame=1&coordinates=0']) {
      await page.goto(game.link() + query);
      for (const size of ['1920x1080', '1367x769', '1003x611', '771x1021', '741x363', '360x740', '323x571']) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        await expect(page.locator('cg-board, .diagram')).toHaveCount(width < 960 ? 6 : 5);
        await expect.poll(() => flaws(page), { message: size + query }).toEqual([]);
      }
    }
  });
}

for (const screen of ['phone', 'projector']) {
  test(`on a ${screen}, a click just inside a square lands on it after each change of look`, async ({
    server,
    visitor,
  }) => {
    const game = await server.game();
    const ana = await (await visitor(screen)).join(game.link('white'), 'Ana');
    const { page } = ana;
    for (const control of ['Frame', 'Unicode', 'Coordinates', 'Bitmap', 'Frame']) {
      await choose(ana, 'Board and pieces');
      await page.getByRole('dialog').getByLabel(control).click();
      await ana.press('Close');
      await expect.poll(() => flaws(page)).toEqual([]);
      // The inner corners of a2 and h2, where an error of three pixels would reach the next square.
      for (const [square, across] of Object.entries({ a2: 1 / 8, h2: 7 / 8 })) {
        const box = await ana.board(1).locator('cg-board').boundingBox();
        const at = [box.x + box.width * across + (square === 'a2' ? -2 : 2), box.y + box.height * 0.75 + 2];
        await (ana.touch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
        const selected = ana.board(1).locator('square.selected:visible');
        await expect.poll(() => selected.evaluateAll(all => all.map(({ cgKey }) => cgKey))).toEqual([square]);
      }
      await ana.tap(1, 'e5');
    }
    await ana.move(1, 'e2e4');
    await ana.expectDraft('e4 on board 1');
  });
}

test('a look is chosen by keyboard, remembered, and shown in other windows and the lobby', async ({
  server,
  visitor,
}) => {
  const game = await fiveBoards(server);
  const ana = await visitor();
  const { page } = ana;
  const other = await page.context().newPage();
  await other.goto(server.origin);
  await page.goto(game.link());
  await choose(ana, 'Board and pieces');
  const dialog = page.getByRole('dialog', { name: 'Board and pieces' });
  for (const key of ['Tab', 'ArrowRight', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(dialog.getByRole('radio', { name: 'green' })).toBeChecked();
  expect(await style(dialog.locator('cg-board'), 'backgroundImage')).toContain('rgb(118, 150, 86)');
  await dialog.getByLabel('Dark squares').fill('#eeeedd');
  await expect(dialog.getByText('hard to tell apart')).toBeVisible();
  await dialog.getByLabel('Dark squares').fill('#123456');
  await expect(dialog.getByText('hard to tell apart')).toBeHidden();
  await dialog.getByLabel('Coordinates').press('Space');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await page.reload();
  for (const board of [ana.board(5).locator('cg-board'), other.locator('.diagram .cg-wrap')]) {
    await expect.poll(() => style(board, 'backgroundImage')).toContain('rgb(18, 52, 86)');
    expect(await style(board.locator('piece.white.king'), 'backgroundImage')).toContain('/pieces/wK.png');
  }
  await expect(page.locator('coords:visible')).toHaveCount(0);
});

test('the address sets a look without storing it, and nonsense is ignored', async ({ server, visitor }) => {
  const game = await server.game();
  const ana = await visitor();
  const { page } = ana;
  const squares = () => style(page.locator('cg-board'), 'backgroundImage');
  await page.goto(game.link());
  await page.evaluate(() => localStorage.setItem('branchess.look', '{"colours": "blue", "pieces": 7}'));

  await page.goto(`${game.link()}?pieces=glyph&colours=green&frame=1&coordinates=0`);
  expect(await squares()).toContain('rgb(118, 150, 86)');
  await choose(ana, 'Board and pieces');
  await expect(page.getByLabel('Unicode')).toBeChecked();
  await expect(page.getByLabel('Frame')).toBeChecked();
  await page.getByLabel('Coordinates').check();
  await expect(ana.board(1).locator('coords:visible')).toHaveCount(2);

  await page.goto(`${game.link()}?colours=plaid&frame=perhaps`);
  expect(await squares()).toContain('rgb(109, 149, 192)');
  expect(await style(page.locator('piece'), 'backgroundImage')).toContain('data:image/svg');
  await expect(page.locator('html')).not.toHaveAttribute('data-frame');
});

test('each kind of piece is fetched only when chosen, and is used for a promotion too', async ({ server, visitor }) => {
  const game = await server.game({ settings: { fen: '4k3/P7/8/8/8/8/7p/4K3 w - - 0 1' } });
  const ana = await visitor();
  const { page } = ana;
  const fetched = new Set();
  page.on('response', response => {
    const kind = response.headers()['content-type'];
    if (response.ok() && /font|png/.test(kind)) fetched.add(kind);
  });
  const offered = page.locator('.promotion piece.queen');
  const promote = async pieces => {
    await page.goto(`${game.link()}?pieces=${pieces}`);
    await ana.move(1, 'a7a8');
  };
  await ana.join(game.link('white'), 'Ana');
  await promote('vector');
  expect(await style(offered, 'backgroundImage')).toContain('data:image/svg');
  expect([...fetched]).toEqual([]);

  await promote('bitmap');
  expect(await style(offered, 'backgroundImage')).toContain('/pieces/wQ.png');
  await expect.poll(() => [...fetched]).toEqual(['image/png']);

  await promote('glyph');
  expect([await style(offered, 'content', '::before'), await style(offered, 'content', '::after')]).toEqual([
    '"♛"',
    '"♕"',
  ]);
  expect(await style(offered, 'backgroundImage')).toBe('none');
  await expect.poll(() => [...fetched]).toEqual(['image/png', 'font/woff2']);

  // The browser says which font it really drew the black pawn with.
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const tools = await page.context().newCDPSession(page);
  const { root } = await tools.send('DOM.getDocument');
  await tools.send('CSS.enable');
  const pawn = await tools.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'cg-board piece.black.pawn' });
  const { fonts } = await tools.send('CSS.getPlatformFontsForNode', pawn);
  expect(fonts.map(font => font.isCustomFont)).toEqual([true]);
});

test('analysis boards differ from the game’s, whatever its colours', async ({ server, visitor }) => {
  const game = await server.game();
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  await ana.page.goto(`${game.link()}?colours=dee3e6-8ca2ad`);
  expect(await style(ana.board(1).locator('cg-board'), 'backgroundImage')).toContain('rgb(140, 162, 173)');
  await ana.press('Analysis');
  await ana.press('Load board 1');
  expect(await style(ana.board('Analysis').locator('cg-board'), 'backgroundImage')).toContain('rgb(194, 160, 90)');
});

test('full screen goes on and off, and says what to do where a browser has none', async ({ server, visitor }) => {
  const game = await server.game();
  const ana = await visitor();
  const isFull = () => ana.page.evaluate(() => Boolean(document.fullscreenElement));
  await ana.page.goto(game.link());
  await choose(ana, 'Full screen');
  await expect.poll(isFull).toBe(true);
  await choose(ana, 'Leave full screen');
  await expect.poll(isFull).toBe(false);

  await ana.page.evaluate(
    () => delete Element.prototype.requestFullscreen && delete Element.prototype.webkitRequestFullscreen,
  );
  await choose(ana, 'Full screen');
  await expect(ana.notice).toContainText('Use the browser’s own');
});

test('a diagram shows in an image and by itself, under the content policy', async ({ server, visitor }) => {
  const { page } = await visitor();
  const address = `${server.origin}/api/v1/diagram?fen=4k3/8/8/8/8/8/8/4K3&size=360`;
  await page.goto(server.origin);
  const onTheKings = await page.evaluate(async src => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return [24, 339].map(y => canvas.getImageData(195, y, 1, 1).data.join());
  }, address);
  expect(onTheKings).toEqual(['0,0,0,255', '255,255,255,255']);

  await page.goto(address);
  await expect(page.locator('use:visible')).toHaveCount(2);
});
