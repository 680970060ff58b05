import { expect, expectText, ranking, test } from './support';

const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs', 'Eels', 'Foxes', 'Gnus'];
const ROSTER = ['Team,Name,Captain', ...TEAMS.flatMap((team, n) => [`${team},Ana ${n},x`, `${team},Bo ${n},`])].join(
  '\n',
);

const expectGame = ({ page }, game) => expect(page).toHaveURL(new RegExp(`/games/${game.id}$`));

async function resign(captain) {
  await captain.choose('Game menu', 'Resign the game');
  await captain.answer('Resign the game');
}

test('seven teams get through a changed phone, a pause, a crash and a correction', async ({ server, visitor }) => {
  test.setTimeout(360_000);
  const organiser = await visitor();
  const { page } = organiser;
  await page.goto(server.origin);
  await organiser.press('Run an event');
  await page.getByLabel('An afternoon').check();
  await page.getByLabel('Rounds').fill('2');
  await page.getByLabel('Name', { exact: true }).fill('Class Cup');
  const roster = { name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) };
  await page.getByLabel('Choose a file').setInputFiles(roster);
  await expect(page.getByRole('list', { name: 'Teams to enter' }).locator('b')).toHaveText(TEAMS);
  await organiser.press('Create the event');
  await organiser.press('Teams');
  await page.getByRole('link', { name: 'Print the team cards' }).click();
  const codes = [];
  for (const name of TEAMS) codes.push(await page.getByRole('figure', { name }).locator('code').textContent());
  await page.getByRole('link', { name: 'The desk' }).click();
  const [path] = page.url().match(/\/events\/[^/]+/);

  const phoneOf = async team => {
    const phone = await visitor('phone');
    await phone.page.goto(`${server.origin}/join`);
    await phone.page.getByLabel('The code on your card or on the screen').fill(codes[team]);
    await phone.press('Go on');
    await phone.press(/^Ana/);
    await expect(phone.button('This is not me')).toBeVisible();
    return phone;
  };
  const captains = [];
  for (const team of TEAMS.keys()) captains.push(await phoneOf(team));
  const startRound = async number => {
    await organiser.press(`Pair round ${number}`);
    await organiser.press(`Start round ${number} now`);
    await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveCount(3);
    const games = (await server.call(path)).rounds[number - 1].matches.map(({ games }) => games[0]);
    for (const game of games) for (const team of Object.values(game.teams)) await expectGame(captains[team], game);
    return games;
  };
  const games = await startRound(1);
  const [white, black] = ['white', 'black'].map(side => game => captains[game.teams[side]]);

  // A captain changes phones, and the organiser lets the new one in.
  const [oldPhone, team] = [white(games[0]), games[0].teams.white];
  captains[team] = await phoneOf(team);
  await organiser.button('Let in').first().click();
  await expectGame(captains[team], games[0]);
  await expectText(oldPhone, 'Your seat has been taken over');
  await oldPhone.page.close();

  await organiser.press('Pause all games');
  await organiser.answer('Pause', 'Fire drill');
  for (const game of games) await expect(white(game).status.locator('h1')).toHaveText('The round is paused');
  await organiser.press('Resume all games');
  for (const game of games) {
    await white(game).move(1, 'e2e4');
    await white(game).send();
  }

  // After a crash, the table whose team to move is not back waits for it.
  const absent = black(games[2]);
  await absent.page.goto('about:blank');
  await server.kill();
  await server.start();
  await expectText(organiser, 'Clocks have stopped, as teams could not reach the server.');
  await expect(white(games[2]).status).toContainText(`when ${TEAMS[games[2].teams.black]} is back`);
  await absent.page.goto(`${server.origin}${path}/team`);
  await absent.press('Play now');
  await expectGame(absent, games[2]);
  for (const game of games) {
    await black(game).move(1, 'e7e5');
    await black(game).send();
    await resign(black(game));
    await white(game).expectScore('10', '0');
  }

  await organiser.press('Results');
  await organiser.choose('Rule on table 1 of round 1', 'Correct the result');
  await organiser.answer('Correct', '3', '13', 'The wrong team resigned');
  await organiser.page.getByLabel('These add up to 16').check();
  await organiser.answer('Correct');
  for (const side of [white, black]) await side(games[0]).expectScore('3', '13');
  await organiser.press('Round');
  for (const game of await startRound(2)) await resign(white(game));

  await expectText(organiser, 'All rounds have been played.');
  const { standings } = await server.call(path);
  const [order, winners] = [standings.map(({ team }) => team), standings.filter(({ rank }) => rank === 1)];
  expect(standings.reduce((sum, { match_points }) => sum + match_points, 0)).toBe(2 * (3 * 2 + 2));
  expect(standings.find(({ id }) => id === team).lost).toBeGreaterThan(0);
  await expect(ranking(organiser)).toHaveText(order);
  for (const captain of captains) await expectText(captain, new RegExp(`The event is over.*${winners[0].team}`));
  const screen = await visitor('projector');
  for (const link of [path, `${path}/projector`]) {
    await screen.page.goto(server.origin + link);
    await expect(ranking(screen)).toHaveText(order);
  }
  await screen.page.goto(`${server.origin}/games/${games[0].id}/hall`);
  await screen.expectScore('3', '13');

  const exported = item => organiser.download(() => organiser.choose('Event menu', item));
  const rows = (await exported('Standings as CSV')).trim().split('\r\n').slice(1);
  expect(rows.map(row => row.split(',')[1])).toEqual(order);
  expect(await exported('Results as CSV')).toMatch(/\n1,1,1,\w+,\w+,3,13,.*corrected/);
  expect(await exported('All games as PGN')).toContain('[Score "3:13"]');
});
