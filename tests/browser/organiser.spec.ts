import { expect, expectText, test } from './support';
import { scan } from './support/scan';

const teamsOf = (...names) => names.map(name => ({ name, members: [] }));

test('the QR code on a team’s card is a link that joins that team', async ({ server, visitor }) => {
  const event = await server.event({ format: 'match', teams: teamsOf('Rooks', 'Bishops') });
  const { page } = await visitor('laptop', { deviceScaleFactor: 2, colorScheme: 'dark' });
  await page.goto(event.desk.replace('/desk', '/cards'));
  await page.emulateMedia({ media: 'print' });
  const code = page.getByRole('figure', { name: 'Bishops' }).getByRole('img');
  await expect(code.locator('path')).toHaveAttribute('d', /^M/);

  const ana = await visitor('phone');
  await ana.page.goto(await scan(code));
  await ana.page.getByLabel('Your name').fill('Ana');
  await ana.press('Join');
  await expectText(ana, 'Keep this page open');
  expect((await event.adminView()).teams.map(({ members }) => members.map(({ name }) => name))).toEqual([[], ['Ana']]);
});

test('setting up has no traps, and a refusal loses nothing that was typed', async ({ server, visitor }) => {
  const organiser = await visitor();
  const { page } = organiser;
  const paste = async text => {
    await page.locator('textarea').fill(text);
    await organiser.press('Read the text');
  };
  await page.goto(`${server.origin}/events/new`);
  await page.getByLabel('Name', { exact: true }).fill('Cup');
  await page.keyboard.press('Enter');
  await page.getByText('Games, tie-breaks and who may see what').click();
  await page.getByLabel('List the event').uncheck();
  await page.getByLabel('An afternoon').check();
  await expect(page.getByLabel('We have', { exact: true })).toHaveValue('180');
  await page.getByLabel('Rounds').fill('4');
  await paste('Ants: Ana\nBees: Bo\nCats: Cy');
  await expectText(organiser, '3 teams have all met after 3 rounds');
  await organiser.press('Create the event');
  await expect(organiser.button('Pair round 1')).toBeVisible();
  expect(await server.call('/events')).toEqual({ events: [] });

  const dialog = page.getByRole('dialog');
  await page.route('**/actions', route => route.abort());
  await organiser.press('Announce');
  await organiser.answer('Announce', 'Lunch is at one');
  await expect(dialog.getByRole('alert')).toContainText('cannot be reached');
  await expect(dialog.getByLabel('Your announcement')).toHaveValue('Lunch is at one');
  await page.unroute('**/actions');
  await page.reload();
  await organiser.press('Announce');
  await expect(dialog.getByLabel('Your announcement')).toHaveValue('Lunch is at one');
  await organiser.press('Cancel');

  await organiser.press('Teams');
  await organiser.press('Add teams');
  await paste('Dogs: Di\nAnts: Al');
  await organiser.press('Enter 2 teams');
  await expect(dialog.getByRole('alert')).toContainText('There is a team called Ants already');
  await organiser.press('Leave out Ants');
  await organiser.press('Enter 1 team');
  await expect(page.getByRole('region', { name: 'Dogs' })).toBeVisible();
});

test('an odd correction is questioned, and the champion is named where all can see', async ({ server, visitor }) => {
  const event = await server.event({ format: 'knockout', teams: teamsOf('Ants', 'Bees', 'Cats', 'Dogs', 'Eels') });
  for (const _ of [1, 2, 3]) {
    for (const { games } of (await event.open()).matches)
      await event.actIn(games[0], { type: 'adjudicate', board: 1, result: '1/2-1/2' });
  }
  const organiser = await visitor('phone');
  const { page } = organiser;
  await page.goto(event.link());
  await expectText(organiser, 'Finished: Ants won');
  await organiser.press('Bracket');
  await expect(page.getByRole('region', { name: 'Final', exact: true })).toBeInViewport({ ratio: 0.95 });

  await page.goto(event.desk);
  await organiser.press('Results');
  await organiser.choose('Rule on table 1 of round 3', 'Correct the result');
  await organiser.answer('Correct', '1e30', '3');
  await expect(page.locator('dialog input:out-of-range')).toHaveCount(1);
  await organiser.answer('Correct', '70', '3');
  await page.getByLabel('These add up to 73, but the game had 10 chips').check();
  await organiser.answer('Correct');
  await expectText(organiser, /70\s:\s3 \(corrected\)/);
});

test('the projector shows all sixteen rows under an announcement', async ({ server, visitor }) => {
  const event = await server.event({ format: 'swiss', teams: teamsOf(...'ABCDEFGHIJKLMNOP') });
  await event.act({ do: 'announce', text: 'Lunch is in the hall. '.repeat(12) });
  const { page } = await visitor('projector', { viewport: { width: 1024, height: 768 } });
  await page.goto(event.link('/projector'));
  await expect(page.getByText('Lunch is')).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('row').nth(16)).toBeInViewport({ ratio: 0.99 });
});

test('an event changes its format, tells of its deadline and its pause, and ends early', async ({
  server,
  visitor,
}) => {
  const event = await server.event({
    format: 'swiss',
    rounds: 4,
    round_minutes: 18,
    teams: teamsOf('Ants', 'Bees', 'Cats'),
  });
  const [organiser, other] = [await visitor(), await visitor()];
  await organiser.page.goto(event.desk);
  await organiser.press('Change the format');
  await organiser.page.getByRole('dialog').getByRole('combobox').selectOption('round_robin');
  await organiser.answer('Change');
  await expect(organiser.page.locator('main > header')).toContainText('Round robin');

  const [{ teams, games }] = (await event.open()).matches;
  await other.page.goto(event.card(['Ants', 'Bees', 'Cats'].indexOf(teams[0])));
  await other.page.getByLabel('Your name').fill('Ana');
  await other.press('Join');
  await expect(other.status).toContainText('The round’s deadline is');

  await organiser.press('Pause all games');
  await organiser.answer('Pause', 'Fire drill');
  await other.page.goto(event.link('/projector'));
  await expectText(other, 'The organiser paused round 1. Reason: Fire drill');
  await event.act({ do: 'resume' });
  await event.actIn(games[0], { type: 'adjudicate', board: 1, result: '1-0' });
  await organiser.press('End the event now');
  await organiser.answer('End it');
  await expectText(other, `Finished: ${teams[0]} won`);
});
