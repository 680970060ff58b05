import { expect, expectAccessible, expectText, test } from './support';
import { createClub } from './support/club';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Eve', 'Flo'];
const inAGame = ({ page }) => expect(page).toHaveURL(/\/games\/[^/]+$/);

/** Ana and Bo play Cy in round 1, and Di rests. Eve and Flo have no team. */
async function threeTeams(server) {
  const club = await createClub(server, '7B', NAMES);
  const { invite, members } = await club.desk();
  const teams = [[0, 1], [2], [3]].map((places, index) => ({
    name: `Team ${index + 1}`,
    members: places.map(place => members[place].seat),
  }));
  const { id } = await club.start({ new: { name: 'Monday', format: 'swiss', rounds: 2 } }, teams);
  const openRound = () => server.call(`/events/${id}/rounds`, {}, club.token);
  return { club, link: club.link(`#invite=${invite}`), members, openRound };
}

test('names come from pasted tables and a file, without their headings', async ({ server, visitor }) => {
  const { page } = await visitor('laptop', { permissions: ['clipboard-write'] });
  await page.goto(`${server.home}/clubs/new`);
  const box = page.getByLabel('Paste or type the names, one a line');
  const paste = async text => {
    await page.evaluate(text => navigator.clipboard.writeText(text), text);
    await page.keyboard.press('ControlOrMeta+V');
  };
  await box.fill('A slip');
  await box.selectText();
  await paste('Nº\tApellidos\tNombre\tCorreo\n1\tPaz\tAna\ta@example.org');
  await expect(box).toHaveValue('Ana Paz\n');
  expect((await page.getByLabel('Column 1 holds').boundingBox()).width, 'its text fits').toBeGreaterThan(70);
  await paste('Adams\tZoe\nSol\tBo\nSol\tEli');
  await expect(box).toHaveValue('Ana Paz\nAdams Zoe\nSol Bo\nSol Eli\n');
  const file = { name: '7B.csv', mimeType: 'text/csv', buffer: Buffer.from('3;Cy;Mar\n4;Di;Luz') };
  await page.locator('form input[type=file]').first().setInputFiles(file);
  await expect(box).toHaveValue(/^Ana Paz\n.*\nSol Eli\nCy Mar\nDi Luz\n$/s);
  await expect(page.getByLabel('Column 1 holds').locator('option')).toHaveText(['Not used', 'Person', 'Surname']);

  // A table that is refused stays in the box, to be put right there.
  await box.selectText();
  await paste('Name\tClass\n"Bo\t7B');
  await expect(page.getByRole('alert')).toContainText('quote');
  await expect(box).toHaveValue('Name\tClass\n"Bo\t7B');
});

test('a resting team does exercises that count, and any of its pages calls it back', async ({ server, visitor }) => {
  const { club, link, openRound } = await threeTeams(server);
  const di = await visitor('phone');
  await di.page.goto(link);
  await di.press('Eve');
  await di.press('Sign out');
  await di.answer('Sign out');
  await di.press('Di');
  const [game] = (await openRound()).matches[0].games;
  await di.page.getByRole('link', { name: 'Do the exercises meanwhile' }).click();
  await expectText(di, 'This page takes you to your next game.');
  await di.page.getByRole('region', { name: 'Exercise' }).getByRole('button').first().tap();
  const progress = () => server.call(`/clubs/${club.id}/progress`, undefined, club.token);
  await expect.poll(async () => (await progress()).members[3].exercises).toBe(1);

  const onTheClubsPage = await di.page.context().newPage();
  await onTheClubsPage.goto(club.link());
  await onTheClubsPage.getByRole('link', { name: 'The club' }).click();
  await expect(onTheClubsPage.getByText('Today: Monday')).toBeVisible();
  await expectAccessible(onTheClubsPage);
  const ruling = { type: 'rule', step: { do: 'adjudicate', board: 1, result: '1-0' }, reason: 'Time' };
  await server.call(`/games/${game}/actions`, ruling, club.token);
  await openRound();
  for (const device of [di, { page: onTheClubsPage }]) await inAGame(device);
});

test('in mid-round a latecomer is placed, a sharer is erased, and a second event asks first', async ({
  server,
  visitor,
}) => {
  const { club, link, openRound } = await threeTeams(server);
  const [teacher, tablet, phone] = [await visitor(), await visitor(), await visitor('phone')];
  await tablet.page.goto(link);
  await tablet.press('Ana');
  await tablet.page.getByRole('link', { name: 'The club' }).click();
  await tablet.page.getByRole('link', { name: 'Share this device' }).click();
  await tablet.press('Bo');
  await expect(tablet.button('Ana (captain)')).toBeVisible();
  await phone.page.goto(link);
  await phone.press('Cy');
  await phone.press('This is not me');
  await phone.answer('Choose again');
  await expect(phone.button('Cy')).toBeVisible();
  await openRound();
  await inAGame(tablet);

  await teacher.page.goto(club.link(`/desk#token=${club.token}`));
  await teacher.press('Eve');
  await expect(teacher.notice).toHaveText('Eve joins Team 2.');
  await teacher.page.getByLabel('Put a latecomer into a team:').selectOption('Team 1');
  await teacher.press('Flo');
  await expect(teacher.notice).toHaveText('Flo joins Team 1.');
  await teacher.press('Tick everyone');
  await teacher.press('Same as last time');
  await expectAccessible(teacher.page);
  await teacher.press('Create the event');
  await expect(teacher.page.getByRole('dialog')).toContainText('A round is still being played');
  await teacher.page.keyboard.press('Escape');

  await teacher.press('Members');
  await teacher.choose('More for Di', 'Rename…');
  await teacher.answer('Rename', 'Cy');
  await expect(teacher.page.getByRole('dialog').getByRole('alert')).toContainText('Cy');
  expect(await teacher.notice.filter({ hasText: 'Cy' }).count()).toBe(0);
  await teacher.answer('Rename', 'Dina');
  await teacher.choose('More for Ana', 'Erase…');
  await teacher.answer('Erase for good');
  await expect(teacher.page.getByRole('listitem', { name: 'Ana' })).toBeHidden();
  await expect(tablet.button('Ana (captain)')).toBeHidden();
  await expect(tablet.page.getByText('You are Bo')).toBeAttached();
  await tablet.move(1, 'e2e4');
  await tablet.send();
});
