import { expect, expectText, test } from './support';

test('a program is met only by those who want one, and everyone sees its mark', async ({ server, visitor }) => {
  const post = async (path, body) =>
    (await fetch(`${server.origin}/api/v1${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
  const [ana, watcher] = [await visitor('phone'), await visitor()];
  await ana.page.goto(server.origin);
  await ana.page.getByText('More options').click();
  await ana.page.getByLabel('a program will do').check();
  await ana.press('Find opponents');
  await expect(ana.status).toContainText('Waiting for opponents');
  const path = new URL(ana.page.url()).pathname;
  await watcher.page.goto(ana.page.url());
  await expect(watcher.board(1)).toBeVisible();

  await post(`${path}/join`, { invite: 'challenge', name: 'Robot', program: true });
  for (const person of [ana, watcher]) await expectText(person, 'Black (program)');

  const { setup } = await (await fetch(`${server.origin}/api/v1${path}`)).json();
  const { time_control: clock, turn_limit, stop_when_decided } = setup;
  const own = await post('/games', { challenge: 'white', open: true, clock, turn_limit, stop_when_decided });
  await post(`/games/${own.id}/join`, { invite: own.invites.white, name: 'Robot', program: true });
  await watcher.page.goto(server.origin);
  await expect(watcher.page.getByRole('region', { name: 'Open challenges' })).toContainText('RobotA program plays');
  await watcher.press('Find opponents');
  await expect(watcher.status).toContainText('Waiting for opponents');
  expect(watcher.page.url()).not.toContain(own.id);
});
