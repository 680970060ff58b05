import { expect, test } from './support';

/** Reads a clock once its time is known. */
async function secondsOn(clock) {
  let face = '';
  await expect.poll(async () => (face = await clock.textContent())).toMatch(/\d/);
  return face.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** Puts a line between the page and the server that the test can cut, or make deaf to the server. */
async function flakyLine(page) {
  const line = { up: true, deaf: false, sockets: [], dead: [] };
  await page.routeWebSocket(/\/ws/, socket => {
    if (!line.up) return socket.close();
    line.sockets.push(socket);
    socket.connectToServer().onMessage(message => line.deaf || line.dead.includes(socket) || socket.send(message));
  });
  return Object.assign(line, {
    async cut() {
      line.up = false;
      await Promise.all(line.sockets.splice(0).map(socket => socket.close()));
      await expect(page.getByText('Reconnecting…', { exact: true })).toBeVisible();
    },
    /** The open connections go silent for good, without closing. A new one works. */
    die() {
      line.dead.push(...line.sockets);
    },
    async mend() {
      Object.assign(line, { up: true, deaf: false });
      await expect(page.getByText('Connected')).toBeVisible();
    },
  });
}

test('a turn made while the server is down is played when it is back', async ({ server, visitor }) => {
  const game = await server.game();
  const white = await (await visitor()).join(game.link('white'), 'Ana');
  await server.kill();
  await expect(white.page.getByText('Reconnecting…', { exact: true })).toBeVisible();
  await white.move(1, 'e2e4');
  await white.press(/^Send turn/);
  await expect(white.status).toContainText('Will be sent on reconnecting');

  await server.start();
  await expect(white.status).toContainText('Black to move');
  await white.page.goto(game.link('white'));
  await (await game.join('black')).turn({ moves: { 1: 'e5' } });
  await expect(white.status).toContainText('Your turn');
});

test('a turn whose answer is lost is played once, and the clocks are right after each reconnection', async ({
  server,
  visitor,
}) => {
  const game = await server.game({ clock: { base_s: 600, increment_s: 0 } });
  const [white, black] = [await visitor(), await game.join('black')];
  const line = await flakyLine(white.page);
  await white.join(game.link('white'), 'Ana');
  await white.move(1, 'e2e4');
  line.deaf = true;
  await white.press(/^Send turn/);
  await expect.poll(async () => (await game.view()).seq).toBe(1);
  await line.cut();
  await black.turn({ moves: { 1: 'e5' } });

  for (const spent of [3_000, 5_000]) {
    await expect.poll(async () => (await game.view()).clock.white_ms).toBeLessThan(600_000 - spent);
    const before = (await game.view()).clock.white_ms;
    await line.mend();
    const shown = await secondsOn(white.page.getByLabel('White’s clock'));
    expect(shown).toBeLessThanOrEqual(before / 1000);
    expect(shown).toBeGreaterThan((await game.view()).clock.white_ms / 1000 - 2);
    await line.cut();
    await expect(white.page.getByRole('timer')).toHaveText(['--:--', '--:--']);
  }
  await line.mend();
  await expect(white.status).toContainText('Your turn');
  expect((await game.record()).log).toHaveLength(2);
});

test('a turn made offline is refused once the game has moved on, and the sender sees why', async ({
  server,
  visitor,
}) => {
  const game = await server.game();
  const white = await visitor();
  const line = await flakyLine(white.page);
  await white.join(game.link('white'), 'Ana');
  const otherTab = new white.constructor(await white.page.context().newPage(), false);
  await otherTab.page.goto(game.link());

  await line.cut();
  await white.move(1, 'g1f3');
  await white.press(/^Send turn/);
  await otherTab.move(1, 'e2e4');
  await otherTab.send();
  await expect(otherTab.status).toContainText('Black to move');
  await (await game.join('black')).turn({ moves: { 1: 'e5' } });

  await line.mend();
  await expect(white.notice).toContainText('Your turn was not played. It came too late.');
  await white.expectDraft();
  expect((await game.view()).state.branches[0].moves).toEqual(['e4', 'e5']);
});

test('what was sent or typed without a connection outlives a reload, and arrives once', async ({ server, visitor }) => {
  const game = await server.game();
  await game.join('arbiter');
  const white = await visitor();
  const { page } = white;
  const line = await flakyLine(page);
  await white.join(game.link('white'), 'Ana');
  const [field, chat] = [page.getByLabel('Message to your team'), page.getByRole('log').locator('p')];

  // The server stores this one, and its answer is lost.
  line.deaf = true;
  await white.say('Stored');
  await expect(page.getByText('Still sending: Stored')).toBeVisible();
  await line.cut();
  await white.say('Offline');
  await white.choose('Game menu', 'Call the arbiter');
  await white.answer('Call', 'No network');
  await expect(white.status).toContainText('Still sending your call');
  await field.fill('Half a thou');
  await white.move(1, 'e2e4');
  await white.press(/^Send turn/);

  await page.reload();
  await expect(page.getByText('Reconnecting…', { exact: true })).toBeVisible();
  await white.press('Branch tree and moves');
  await line.mend();
  await expect.poll(async () => (await game.record()).log).toEqual([{ turn: { moves: { 1: 'e4' } } }]);
  await page.goBack();
  await expect(field).toHaveValue('Half a thou');
  await field.press('Enter');
  await expect(chat).toHaveText([/Stored$/, /Offline$/, /No network/, /Half a thou$/]);
});

test('a phone that was locked for a minute in its own turn comes back right', async ({ server, visitor }) => {
  const game = await server.game({ clock: { base_s: 600, increment_s: 0 } });
  const ana = await visitor('phone');
  const { page } = ana;
  await page.clock.install();
  const line = await flakyLine(page);
  await ana.join(game.link('white'), 'Ana');
  const [bo, black, arbiter] = [await game.join('white', 'Bo'), await game.join('black'), await game.join('arbiter')];
  await ana.move(1, 'e2e4');
  await ana.send();
  await black.turn({ moves: { 1: 'e5' } });
  await ana.move(1, 'g1f3');
  const setHidden = hidden =>
    page.evaluate(value => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);

  // A locked phone runs no script, and its connection dies unnoticed. The arbiter takes the minute off the clock.
  await setHidden(true);
  await ana.stopTime();
  line.die();
  await bo.act({ type: 'chat', text: 'Are you there?' });
  await arbiter.act({ type: 'rule', step: { do: 'set_clock', side: 'white', ms: 500_000 } });
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 60_000);

  await setHidden(false);
  const clock = page.getByLabel('White’s clock');
  await expect(page.getByText('Checking…')).toBeVisible();
  await expect(clock).toHaveText('--:--');
  await page.screenshot({ path: test.info().outputPath('woken.png') });
  await page.clock.fastForward(3_000);
  await page.clock.resume();

  await expect(page.getByRole('log')).toContainText('Are you there?');
  const shown = await secondsOn(clock);
  expect(shown).toBeLessThanOrEqual(500);
  expect(shown).toBeGreaterThan((await game.view()).clock.white_ms / 1000 - 2);
  await ana.expectDraft('♘f3 on board 1');
  await ana.send();
  expect((await game.view()).state.branches[0].moves).toEqual(['e4', 'e5', 'Nf3']);
});

test('while the server cannot save, clocks stand and a turn waits', async ({ server, visitor }) => {
  test.skip(process.platform !== 'linux', 'needs prlimit');
  const game = await server.game({ clock: { base_s: 600, increment_s: 0 } });
  const [white, black] = [await (await visitor('phone')).join(game.link('white'), 'Ana'), await game.join('black')];
  await white.move(1, 'e2e4');
  await white.send();
  await black.turn({ moves: { 1: 'e5' } });
  const clock = white.page.getByLabel('White’s clock');
  await expect(clock).toHaveClass(/running/);

  server.setDisk(false);
  await white.move(1, 'g1f3');
  await expect(white.page.getByText('Game on hold')).toBeVisible();
  await expect(clock).not.toHaveClass(/running/);
  await white.press(/^Send turn/);
  await expect(white.status).toContainText('Will be sent when play goes on');
  await expect(white.page.getByRole('button', { name: 'Sending…' })).toBeInViewport({ ratio: 1 });
  await expect(white.page.getByLabel('Game menu')).toBeInViewport({ ratio: 1 });

  server.setDisk(true);
  await expect(white.status).toContainText('Black to move');
  await expect(white.page.getByText('Connected')).toBeVisible();
  await expect(white.page.getByLabel('Black’s clock')).toHaveClass(/running/);
  expect((await game.view()).state.branches[0].moves).toEqual(['e4', 'e5', 'Nf3']);
});

test('a lobby that was opened in an outage fills by itself', async ({ server, visitor }) => {
  await server.event({ format: 'swiss', teams: [{ name: 'Rooks' }, { name: 'Knights' }], listed: true });
  const { page } = await visitor();
  const error = { code: 'unavailable', message: 'The database is away.' };
  await page.route('**/api/**', route => route.fulfill({ status: 503, json: { error } }));
  await page.goto(server.origin);
  await expect(page.getByText(error.message)).toBeVisible();

  await page.unrouteAll();
  await expect(page.getByRole('link', { name: /Spring Cup/ })).toBeVisible();
  await page.getByText('More options').click();
  await expect(page.getByLabel('The computer’s level')).toBeVisible();
});

test('a wrong link says what to do next', async ({ server, visitor }) => {
  const { page } = await visitor();
  await page.goto(`${server.origin}/games/nothing`);
  await expect(page.getByRole('heading')).toHaveText('No such game');
  await page.goto(`${(await server.game()).link()}#invite=guess`);
  await expect(page.getByText('This invite is not valid')).toBeVisible();
  await page.getByRole('button', { name: 'Just watch' }).click();
  await expect(page.getByRole('heading', { name: 'White to move' })).toBeVisible();
});

test('a game’s first load is under 150 KiB of script and style', async ({ server, visitor }) => {
  const game = await server.game();
  const { page } = await (await visitor()).join(game.link('white'), 'Ana');
  await expect(page.locator('.chessboard piece').first()).toBeVisible();
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(file => (/\.(js|css)$/.test(file.name) ? file.encodedBodySize : [])),
  );
  const kib = sizes.reduce((sum, size) => sum + size) / 1024;
  console.log(`${kib.toFixed(1)} KiB in ${sizes.length} files`);
  expect(kib).toBeGreaterThan(0);
  expect(kib).toBeLessThan(150);
});
