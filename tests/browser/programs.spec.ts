import { expect, expectText, test } from './support';

test('a program is met only by those who want one, and everyone sees its mark', async ({ server, visitor }) => {
  const [ana, watcher] = [await visitor('phone'), await visitor()];
  await ana.openOptions(server);
  await ana.page.getByLabel('a program will do').check();
  await ana.press('Find opponents');
  await expect(ana.status).toContainText('Waiting for opponents');
  const path = new URL(ana.page.url()).pathname;
  await watcher.page.goto(ana.page.url());
  await expect(watcher.board(1)).toBeVisible();

  await server.call(`${path}/join`, { invite: 'challenge', name: 'Robot', program: true });
  for (const person of [ana, watcher]) await expectText(person, 'Black (program)');

  const { setup } = await server.call(path);
  const { time_control: clock, turn_limit, stop_when_decided } = setup;
  const own = await server.call('/games', { challenge: 'white', open: true, clock, turn_limit, stop_when_decided });
  await server.call(`/games/${own.id}/join`, { invite: own.invites.white, name: 'Robot', program: true });
  await watcher.page.goto(server.origin);
  await expect(watcher.page.getByRole('region', { name: 'Open challenges' })).toContainText('RobotA program plays');
  await watcher.press('Find opponents');
  await expect(watcher.status).toContainText('Waiting for opponents');
  expect(watcher.page.url()).not.toContain(own.id);
});
