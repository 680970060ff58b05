import { expect, expectAccessible, ranking, test } from './support';

/** As a spreadsheet saves it in much of Europe: a title, semicolons, and a team's name on its first row only. */
const ROSTER = `Spring Cup;;

TEAM;Player;Captain
Red Rooks;Ana;x
;Doe, Jo;
Night Knights;Dara;x
;=1+1;
Blue Bishops;Eli;x
Quiet Queens;Chloé;x
<b>Pawns</b>;Kim;x
`;
const TEAMS = ['Red Rooks', 'Night Knights', 'Blue Bishops', 'Quiet Queens', '<b>Pawns</b>'];

const teamsOf = (...names) => names.map(name => ({ name, members: [] }));
const linkTo = ({ page }, title) => page.getByRole('listitem', { name: title }).getByRole('link').textContent();
const expectToPlay = ({ page }, game) => expect(page).toHaveURL(new RegExp(`/games/${game}$`));

async function joinOpenTeam(visitor, card, name) {
  await visitor.page.goto(card);
  await visitor.page.getByLabel('Your name').fill(name);
  await visitor.press('Join');
  await expect(visitor.page.getByText('Keep this page open')).toBeVisible();
  return visitor;
}

test('five teams go from a roster file to the final standings', async ({ server, visitor }) => {
  test.slow();
  const [organiser, ana] = [await visitor(), await visitor('phone')];
  const { page } = organiser;
  await page.goto(server.origin);
  await organiser.press('Run an event');
  await page.getByLabel('An afternoon').check();
  await page.getByLabel('Rounds').fill('4');
  await page.getByLabel('Name', { exact: true }).fill('Spring Cup');
  const roster = { name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER, 'latin1') };
  await page.getByLabel('Choose a file').setInputFiles(roster);
  await expect(page.getByRole('list', { name: 'Teams to enter' }).locator('b')).toHaveText(TEAMS);
  await expect(page.getByText('Chloé (captain)')).toBeVisible();
  await expect(page.getByText('4 rounds: 1 min a turn, 20 turns each. Up to 2 h 58 min')).toBeVisible();
  await expectAccessible(page);
  await organiser.press('Create the event');

  await organiser.press('Links');
  const [, id, token] = (await linkTo(organiser, 'Your own link')).match(/events\/(.*)\/desk#token=(.*)/);
  await expectAccessible(page);
  await organiser.press('Teams');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Print the team cards' }).click();
  const code = await page.getByRole('figure', { name: 'Red Rooks' }).locator('code').textContent();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'The desk' }).click();

  await ana.page.goto(`${server.origin}/join`);
  await ana.page.getByLabel('The code on your card or on the screen').fill(code.toLowerCase());
  await ana.press('Go on');
  await expect(ana.button('Doe, Jo')).toBeVisible();
  await expectAccessible(ana.page);
  await ana.press(/^Ana/);
  await expect(ana.page.getByText('The event has not started.')).toBeVisible();
  await expectAccessible(ana.page);

  // The other captains have no browsers. In each game, the lower seed resigns.
  const path = `/events/${id}`;
  const captains = {};
  for (const [team, { invite, members }] of (await server.call(`${path}/desk`, undefined, token)).teams.entries()) {
    if (team > 0) captains[team] = (await server.call(`${path}/join`, { invite, name: members[0].name })).token;
  }
  for (const number of [1, 2, 3, 4]) {
    await organiser.press(`Pair round ${number}`);
    await expect(organiser.button(`Start round ${number} now`)).toBeVisible();
    if (number === 2) await expectAccessible(page);
    await organiser.button(`Start round ${number} now`).dblclick();
    await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveCount(2);
    const { rounds } = await server.call(path);
    expect(rounds).toHaveLength(number);

    for (const { teams, games } of rounds.at(-1).matches) {
      const [game] = games;
      if (teams.includes(0)) await expectToPlay(ana, game.id);
      if (game.teams.white === 0) {
        await ana.move(1, 'e2e4');
        await ana.send();
      }
      await server.call(`/games/${game.id}/actions`, { type: 'resign' }, captains[Math.max(...teams)]);
    }
  }

  await expect(page.getByText('All rounds have been played.')).toBeVisible();
  const { rounds, standings } = await server.call(path);
  expect(new Set(rounds.flatMap(round => round.byes)).size).toBe(4);
  expect(new Set(rounds.flatMap(round => round.matches.map(match => match.teams.toSorted().join()))).size).toBe(8);
  expect(standings[0]).toMatchObject({ team: 'Red Rooks', match_points: 8 });
  const order = standings.map(({ team }) => team);
  await expect(ranking(organiser)).toHaveText(order);

  await ana.page.getByRole('link', { name: 'Standings and other games' }).tap();
  await expect(ranking(ana)).toHaveText(order);
  await ana.press('Red Rooks');
  await expect(ana.page.getByText('Buchholz:')).toBeVisible();
  await expectAccessible(ana.page);
  await ana.press('Cross-table');
  await expect(ana.page.getByRole('cell', { name: 'bye' })).toHaveCount(4);
  await expectAccessible(ana.page);

  const exported = item => organiser.download(() => organiser.choose('Event menu', item));
  expect((await exported('Standings as CSV')).split('\r\n')[1]).toContain('1,Red Rooks,8');
  expect((await exported('All games as PGN')).match(/\[Event /g)).toHaveLength(8);
  await organiser.choose('Event menu', 'Progress report');
  await expect(page.getByText('8 games played and 0 due')).toBeVisible();
  await expectAccessible(page);
});

test('the control room hears a call, pauses the round, and rules at the deadline', async ({ server, visitor }) => {
  const event = await server.event({
    format: 'swiss',
    clock: { base_s: 600 },
    teams: teamsOf(...TEAMS.slice(0, 4)),
  });
  const [organiser, dara] = [await visitor(), await joinOpenTeam(await visitor('phone'), event.card(1), 'Dara')];
  const { page } = organiser;
  await page.goto(event.desk);
  await organiser.press('Pair round 1');
  await page.getByLabel('White at table 2').selectOption('Night Knights');
  await expect(page.getByLabel('White at table 2')).toHaveValue('1');
  await organiser.press('Start round 1 now');

  await dara.move(1, 'e2e4');
  await dara.send();
  await dara.choose('Game menu', 'Call the arbiter');
  await dara.answer('Call', 'Our opponents are not here');
  const first = page.getByRole('list', { name: 'Games' }).getByRole('listitem').first();
  await expect(first).toContainText('Call from Night Knights. Dara: Our opponents are not here');
  await expect(first).toContainText('Quiet Queens: nobody is connected');
  await expectAccessible(page);
  await organiser.press('Answered');
  await expect(first).not.toContainText('Call from');

  await organiser.press('Pause all games');
  await organiser.answer('Pause', 'Fire drill');
  await expect(dara.page.getByRole('alert')).toContainText('Fire drill');
  await expectAccessible(dara.page);
  await organiser.press('Resume all games');
  await organiser.press('Announce');
  await organiser.answer('Announce', 'Five <i>minutes</i> left');
  await expect(dara.page.getByRole('alert')).toContainText('Five <i>minutes</i> left');

  const commentator = await visitor();
  await dara.say('Shall we wait for them?');
  await dara.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(dara.page.getByLabel('White’s clock')).toBeInViewport();
  await organiser.press('Links');
  await commentator.page.goto(await linkTo(organiser, 'Audience'));
  await organiser.press('Round');
  await commentator.page.getByRole('link', { name: /Table 2/ }).click();
  await commentator.page.getByLabel('Your name').fill('Lee');
  await commentator.press('Join');
  await expect(commentator.page.getByText('Shall we wait for them?')).toBeVisible();

  const spectator = await visitor('projector');
  await spectator.page.goto(event.link());
  await expect(spectator.page.getByRole('link', { name: /Table 2 · turn 2/ })).toContainText('Night Knights');
  await expect(spectator.page.locator('.table-card .last-move')).toHaveCount(2);
  await expectAccessible(spectator.page);
  await spectator.page.goto(event.link('/projector?seconds=3'));
  await expect(spectator.page.getByText('Table 2')).toBeVisible();
  await expectAccessible(spectator.page);
  await expect(ranking(spectator)).toHaveCount(4);
  await expectAccessible(spectator.page);

  await event.act({ do: 'deadline', at: Date.now() + 1_000 });
  await expect(page.getByText('The deadline has passed')).toBeVisible();
  await expect(organiser.button(/^Rule /)).toHaveCount(2);
  await expectAccessible(page);
  await organiser.press('Accept all');
  await dara.expectScore('5', '5');

  await expect(organiser.button('Pair round 2')).toBeVisible();
  await organiser.press('Results');
  await organiser.choose('Rule on table 2 of round 1', 'Correct the result');
  await organiser.answer('Correct', '7.5', '2.5', 'Miscounted');
  await organiser.choose('Rule on table 1 of round 1', 'Both forfeit');
  await organiser.answer('Rule so', 'Neither came');
  await expect(page.getByText('7½ : 2½ (corrected)')).toBeVisible();
  await expect(page.getByText('− : −')).toBeVisible();
  await expectAccessible(page);
  await organiser.press('Log');
  await expect(page.getByText('Miscounted')).toBeVisible();
  await organiser.press('Round');
  await expect(ranking(organiser).first()).toHaveText('Night Knights');
});

test('a team registers, a stranger waits to be let in, and an arbiter’s link is revoked', async ({
  server,
  visitor,
}) => {
  const event = await server.event({ format: 'knockout', teams: teamsOf(...TEAMS.slice(0, 2)) });
  const [organiser, eli, bo, kim] = [await visitor(), await visitor('phone'), await visitor('phone'), await visitor()];
  await organiser.page.goto(event.desk);
  await organiser.press('Links');
  await organiser.press('Open registration');

  await eli.page.goto(await linkTo(organiser, 'Registration'));
  await eli.page.getByLabel('Your team’s name').fill('Blue Bishops');
  await eli.page.getByLabel('Its members').fill('Eli, Chloé');
  await expectAccessible(eli.page);
  await eli.press('Register the team');
  await eli.press(/^Eli/);
  await eli.press('Links');

  await bo.page.goto(await linkTo(eli, 'Your team'));
  await bo.press('I am not on this list');
  await bo.page.getByLabel('Your name').fill('Bo');
  await bo.press('Join');
  await expect(bo.page.getByText('Waiting for your captain')).toBeVisible();
  await expect(organiser.page.getByText('Bo (Blue Bishops) asks to join')).toBeVisible();
  await eli.press('Close');
  await eli.press('Let in');
  await expect(bo.page.getByText('The event has not started.')).toBeVisible();

  await organiser.press('Add an arbiter');
  await organiser.answer('Add', 'Kim');
  await kim.page.goto(await organiser.page.getByRole('dialog').getByRole('link').textContent());
  await expect(kim.page.getByText('The organiser opens round 1.')).toBeVisible();
  await organiser.press('Close');
  await organiser.press('Remove', organiser.page.getByRole('listitem', { name: 'Kim' }));
  await organiser.answer('Remove');
  await expect(kim.page.getByText('This page cannot be shown')).toBeVisible();

  const { matches } = await event.open();
  await expectToPlay(bo, matches[0].games[0]);
  await kim.page.goto(event.link());
  await kim.press('Bracket');
  await expect(kim.page.getByRole('region', { name: 'Semi-finals' })).toContainText('Red Rooksbye');
  await expectAccessible(kim.page);
});

test('an event is archived, deleted, and imported with the organiser’s key', async ({ server, visitor }) => {
  const event = await server.event({ format: 'match', teams: teamsOf(...TEAMS.slice(0, 2)) });
  await event.open();
  await event.act({ do: 'forfeit', round: 1, table: 1, teams: [true, false] });
  await server.kill();
  await server.start('--organiser-key', 'open sesame');

  const organiser = await visitor();
  const { page } = organiser;
  await page.goto(event.desk);
  const archive = await organiser.download(() => organiser.choose('Event menu', /^The whole event as an archive/));
  await organiser.press('Links');
  await organiser.press('Delete the event');
  await organiser.answer('Delete for good', 'Spring Cup');
  await expect(page).toHaveURL(`${server.origin}/`);
  await page.goto(event.link());
  await expect(page.getByRole('heading', { name: 'No such event' })).toBeVisible();

  await page.goto(`${server.origin}/events/new`);
  const file = { name: 'event.jsonl', mimeType: 'text/plain', buffer: Buffer.from(archive) };
  await page.getByLabel('Import its archive').setInputFiles(file);
  await expect(page.getByRole('alert')).toContainText('key');
  await page.getByLabel('Organiser’s key').fill('open sesame');
  await page.getByLabel('Import its archive').setInputFiles(file);
  await expect(ranking(organiser)).toHaveText(['Night Knights', 'Red Rooks']);
});
