import { expect, expectText, FIVE_BOARDS, test } from './support';

const TEAMS = [{ name: 'Rooks' }, { name: 'Knights' }];

test('a browser that is too old gets a sentence', async ({ server, visitor }) => {
  const { page } = await visitor();
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto(server.origin);
  await expect(page.locator('body')).toHaveText(/^This browser is too old[^.]*\.$/, { useInnerText: true });
});

test('the fallbacks give the layout that containers and :has() give', async ({ server, visitor }) => {
  const game = await server.game({ clock: { base_s: 600, increment_s: 0 } });
  await (await game.captains()).play(...FIVE_BOARDS);
  const [recent, old] = [await visitor('phone'), await visitor('phone')];
  // This browser knows the features, so they are misspelt for it.
  const misspell = text =>
    text.replace(/container-type|container(?=[: (])(?<!-container)|:has(?=\()|(?<=\d)(cq|dv)/g, '$&x');
  await old.page.route('**/*.css', async route => {
    const response = await route.fetch({ url: route.request().url().replace('hall.test', '127.0.0.1') });
    await route.fulfill({ contentType: 'text/css', body: misspell(await response.text()) });
  });
  await old.page.addInitScript(`{
    const supports = CSS.supports;
    CSS.supports = (...parts) => supports(...parts.map(${misspell}));
    delete Array.prototype.at;
    delete AbortSignal.timeout;
  }`);
  const boxes = ({ page }) =>
    page
      .locator('.squares, coords, .discs, .scoreboard .team')
      .evaluateAll(all =>
        all.flatMap(element => ['x', 'y', 'width', 'height'].map(side => element.getBoundingClientRect()[side])),
      );
  for (const link of [game.link(), game.link(undefined, '/hall')]) {
    for (const { page } of [recent, old]) {
      await page.goto(link);
      await expect(page.locator('.squares piece').first()).toBeVisible();
    }
    await expect(old.page.locator('[data-container]').first()).toBeAttached();
    await expect(old.page.locator('[data-has]').first()).toBeAttached();
    await expect(async () => {
      expect(await boxes(old)).toEqual((await boxes(recent)).map(pixels => expect.closeTo(pixels, -0.5)));
    }).toPass({ timeout: 15_000 });
  }
});

test('a page whose files a node does not have loads itself again', async ({ server, visitor }) => {
  const game = await server.game();
  const ana = await visitor();
  const missOnce = file => ana.page.route(file, route => route.fulfill({ status: 404 }), { times: 1 });
  await missOnce('**/assets/index-*.js');
  await ana.page.goto(game.link('white'));
  await expect(ana.page.getByLabel('Your name')).toBeVisible();

  await missOnce('**/assets/ScreenPage-*.js');
  await ana.page.goto(game.link(undefined, '/hall'));
  await expect(ana.page.locator('.squares piece').first()).toBeVisible();
});

test('in Safari, seats and the organiser’s place outlast the browser’s storage', async ({ server, visitor }) => {
  const [game, event] = [await server.game(), await server.event({ format: 'match', teams: TEAMS })];
  const ana = await visitor();
  const { page } = ana;
  await ana.join(game.link('black'), 'Not in Safari');
  expect(await page.context().cookies()).toEqual([]);
  await page.evaluate(() => [localStorage, sessionStorage].map(storage => storage.clear()));

  await page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  await page.goto(event.desk);
  await expectText(ana, 'Spring Cup');
  const saved = page.waitForResponse(
    answer =>
      answer.url().endsWith('/seat-backup') && atob(answer.request().postDataJSON()?.text ?? '').includes('Ana'),
  );
  await ana.join(game.link('white'), 'Ana');
  await saved;
  expect(await page.evaluate(() => document.cookie)).toBe('');

  await page.goto(`${server.origin}/healthz`);
  await page.evaluate(() => [localStorage, sessionStorage].map(storage => storage.clear()));
  await page.goto(game.link());
  await expect(ana.status).toContainText('Your turn');
  await page.goto(event.link('/desk'));
  await expect(ana.button('Pair round 1')).toBeVisible();
});

test('the overlay takes the style sheet that OBS adds', async ({ server, visitor }) => {
  const { page } = await visitor();
  await page.goto((await server.game()).link(undefined, '/overlay'));
  await page.addStyleTag({ content: 'body { padding-top: 7px }' });
  await expect(page.locator('body')).toHaveCSS('padding-top', '7px');
});
