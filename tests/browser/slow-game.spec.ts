import { expect, expectAccessible, test } from './support';

const SLOW = { clock: { per_turn_s: 86_400 }, mode: 'vote' };
const SWITCH = 'Notify this device';
const news = ({ page }) => page.getByRole('region', { name: 'Since you were here' });

test('a seat works on two devices, and what was missed is told once between them', async ({ server, visitor }) => {
  const game = await server.game({ ...SLOW, mode: 'captain' });
  const { white, play } = await game.captains();
  const laptop = await (await visitor()).join(game.link('white'), 'Bo');
  await laptop.choose('Game menu', 'My seat on another device');
  const phone = await visitor('phone');
  await phone.page.goto(await laptop.page.getByRole('dialog').getByRole('link').textContent());
  await expect(phone.page.getByText('Play as Bo here too')).toBeVisible();
  await phone.press('Join');
  await expect(laptop.page.getByRole('dialog')).toBeHidden();
  await laptop.say('From the laptop');
  await phone.press(/^Chat/);
  await expect(phone.page.getByText('From the laptop')).toBeVisible();
  await expect(news(phone)).toBeHidden();

  for (const { page } of [laptop, phone]) await page.goto(server.origin);
  await play({ moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } }, { moves: { 1: 'e5', 2: 'd5' } });
  await white.act({ type: 'chat', text: '<b>Knights</b> out?' });
  await server.kill();
  await server.start();

  await phone.page.goto(game.link());
  await expect(news(phone)).toContainText('2 turns, and 1 message from Ana.');
  await expect(news(phone)).toContainText('<b>Knights</b> out?');
  await expectAccessible(phone.page);
  await phone.page.reload();
  await phone.press('Step through');
  await expect(phone.board(2)).toBeHidden();
  await phone.press('OK');
  await expect(news(phone)).toBeHidden();

  await laptop.page.goto(game.link());
  await expect(laptop.page.getByText('Knights</b> out?')).toBeVisible();
  await expect(laptop.board(2)).toBeVisible();
  await expect(news(laptop)).toBeHidden();
});

test('a vote is open from the start, and plain HTTP says why it has no notifications', async ({ server, visitor }) => {
  const game = await server.game(SLOW);
  for (const name of ['Ana', 'Cy']) await game.join('white', name);
  await game.join('black');
  const bo = await (await visitor()).join(game.link('white'), 'Bo');
  await expect(bo.status).toContainText('or when enough have voted');
  await bo.press(/^Team/);
  await expect(bo.page.getByText('this server is on plain HTTP')).toBeVisible();
  await expect(bo.page.getByLabel(SWITCH)).toBeHidden();
});

test('notifications are switched on, renewed at each visit, shown and switched off', async ({ server, browser }) => {
  const game = await server.game(SLOW);
  await game.join('white');
  const context = await browser.newContext();
  // A browser without the internet has no push service, and a headless one grants no permission.
  await context.addInitScript(() => {
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => ({
      endpoint: `https://localhost:1/${history.length}`,
      toJSON: () => ({ keys: { p256dh: applicationServerKey, auth: 'A'.repeat(22) } }),
    });
  });
  const [page, sent] = [await context.newPage(), []];
  page.on('websocket', socket =>
    socket.on('framesent', ({ payload }) => {
      const { type, device, endpoint } = JSON.parse(payload);
      if (type.startsWith('push_')) sent.push([type, device?.endpoint ?? endpoint]);
    }),
  );
  // Loopback is a secure context.
  const local = invite => game.link(invite).replace('hall.test', '127.0.0.1');
  await page.goto(local('black'));
  await page.getByLabel('Your name').fill('Dara');
  await page.getByRole('button', { name: 'Join' }).click();
  await page.getByLabel(SWITCH).check();
  await expect(page.getByLabel(SWITCH)).toBeEnabled();
  await expect(page.getByLabel(SWITCH)).toBeChecked();

  const [worker] = context.serviceWorkers();
  const shown = await worker.evaluate(
    data =>
      new Promise(resolve => {
        self.registration.getNotifications = async () => [];
        self.registration.showNotification = async (...parts) => resolve(parts);
        self.dispatchEvent(new PushEvent('push', { data }));
      }),
    JSON.stringify({ game: 'G', teams: ['Ants', 'Bees'], message: 'It is your team’s turn.' }),
  );
  expect(shown).toEqual(['Ants – Bees', { body: 'It is your team’s turn.', tag: 'G' }]);

  await page.goto('about:blank');
  await page.goto(local());
  await expect.poll(() => sent.length).toBe(3);
  await page.getByLabel(SWITCH).uncheck();
  await expect.poll(() => sent.length).toBe(4);
  const [[, first], [, second]] = sent;
  expect(first).not.toBe(second);
  expect(sent.map(String)).toEqual([
    `push_on,${first}`,
    `push_on,${second}`,
    `push_off,${first}`,
    `push_off,${second}`,
  ]);
  await context.close();
});
