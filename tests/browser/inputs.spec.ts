import { expect, expectAccessible, expectText, test } from './support';

const PAWN = '4k3/8/8/8/8/8/4P3/4K3';
const ROOMS = `Room,Email Address,Bus
Rooks,ida@example.org,North
Rooks,ida@example.com,South
Knights,kai@example.org,North
,lea@example.org,South
`;

test('an organiser corrects a roster, places people and deals out a class list', async ({ server, visitor }) => {
  const organiser = await visitor('phone');
  const { page } = organiser;
  const teams = page.getByRole('list', { name: 'Teams to enter' }).locator('li > .row > span');
  await page.goto(`${server.origin}/events/new`);
  await page.getByLabel('Name', { exact: true }).fill('Cup');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(ROOMS) });
  await expect(teams).toHaveText(['Rooks ida · ida (2)', 'Knights kai']);
  await page.getByLabel('Column 3 holds').selectOption('Team');
  await expect(teams).toHaveText(['North ida · kai', 'South ida · lea']);
  await page.getByLabel('Column 1 holds').selectOption('Team');
  await expectText(organiser, '1 person has no team');
  await organiser.press('Edit Rooks');
  await page.getByLabel('Member 2').fill('Ida Roe');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await page.getByLabel('Team for lea').selectOption('Knights');

  await page.getByLabel('Or type or paste').fill('Max\nNia\nOla');
  await organiser.press('Read the text');
  await expect(teams).toHaveCount(5);
  await page.getByLabel('Column 1 holds').selectOption('Person');
  await page.getByRole('combobox', { name: 'into' }).selectOption('3 teams');
  await organiser.press('Deal them out');
  await expect(teams).toHaveText(['Rooks ida · Ida Roe · Ola', 'Knights kai · lea', 'Team 3 Max · Nia']);

  await organiser.press('Create the event');
  await organiser.press('Teams');
  await expectText(organiser, 'Ida Roe');
  await expect(page.locator('body')).not.toContainText('example.');
});

test('a pasted position loses its impossible rights, and the form says so', async ({ server, visitor }) => {
  const host = await visitor();
  const { page } = host;
  await host.openOptions(server);
  await host.page.getByRole('radio', { name: 'Host two teams' }).check();
  await page.getByLabel('Starting position').fill(`https://lichess.org/editor/${PAWN}_w_KQkq_-_0_1?color=white`);
  await expectText(host, 'a right to castle');
  await host.press('Host two teams');
  await expect(page).toHaveURL(/\/games\//);
  const game = await server.call(new URL(page.url()).pathname);
  expect(game.state.branches[0].fen).toBe(`${PAWN} w - - 0 1`);
});

test('a new event’s form outlives a reload, and its roster is not read again over edits unasked', async ({
  server,
  visitor,
}) => {
  const organiser = await visitor();
  const { page } = organiser;
  const field = label => page.getByLabel(label, { exact: true });
  const teams = page.getByRole('list', { name: 'Teams to enter' }).locator('li > .row > span');
  const upload = () =>
    page.getByLabel('Choose a file').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(ROOMS) });
  await page.goto(`${server.origin}/events/new`);
  await page.getByLabel('An afternoon').check();
  await field('Name').fill('Cup');
  await page.getByLabel('Format').selectOption('round_robin');
  await page.getByLabel('Teams meet twice').check();
  await page.getByRole('combobox', { name: 'Time' }).selectOption('A clock for each team');
  await page.getByLabel('Minutes a team').fill('7');
  await upload();
  await expectText(organiser, '1 person has no team');
  await page.getByLabel('Or type or paste').fill('Pawns: Max');

  await page.reload();
  await expect(page.getByLabel('An afternoon')).toBeChecked();
  await expect(field('Name')).toHaveValue('Cup');
  await expect(page.getByLabel('Teams meet twice')).toBeChecked();
  await expect(page.getByLabel('Minutes a team')).toHaveValue('7');
  await expect(page.getByLabel('Or type or paste')).toHaveValue('Pawns: Max');
  await upload();
  await expectText(organiser, 'Here already, and left where they are: “ida”, “ida (2)”, “kai” and “lea”.');
  await page.getByLabel('Team for lea').selectOption('Knights');
  await page.getByLabel('Column 3 holds').selectOption('Team');
  await organiser.press('Cancel');
  await expect(page.getByLabel('Column 3 holds')).toHaveValue('skip');
  await expect(teams).toHaveText(['Rooks ida · ida (2)', 'Knights kai · lea']);

  await page.getByLabel('Or type or paste').fill('');
  await organiser.press('Create the event');
  await expect(organiser.button('Pair round 1')).toBeVisible();
  const { setup } = await server.call(new URL(page.url()).pathname.replace('/desk', ''));
  expect(JSON.stringify(setup)).toMatch(/"base_s":420\b/);
  await page.goto(`${server.origin}/events/new`);
  await expect(field('Name')).toHaveValue('');
  await expect(teams).toHaveCount(0);
});
