import { expect, expectAccessible, expectText, test } from './support';

const NAMES = ['Rooks', 'Knights', 'Bishops', 'Queens', 'Pawns'];

/** An event of so many teams, with the organiser's calls that these tests need. */
async function eventOf(server, teams, request) {
  const event = await server.event({ teams: NAMES.slice(0, teams).map(name => ({ name, members: [] })), ...request });
  const [, id, token] = event.desk.match(/events\/(.*)\/desk#token=(.*)/);
  const rule = (game, step) => server.call(`/games/${game}/actions`, { type: 'rule', step }, token);
  return {
    ...event,
    rule,
    /** Opens the next round, and returns each table's first game. */
    openGames: async () => (await event.open()).matches.map(({ games }) => games[0]),
    end: (game, result) => rule(game, { do: 'adjudicate', board: 1, result }),
    correct: (game, white, black) => event.act({ do: 'correct', game, score: { white, black } }),
    view: () => server.call(`/events/${id}`),
  };
}

const table = ({ page }, number) => page.getByRole('listitem', { name: `Table ${number}` });
const file = (name, buffer) => ({ name, mimeType: 'text/plain', buffer });

test('a corrected result and a forfeit show wherever the game does', async ({ server, visitor }) => {
  const event = await eventOf(server, 4, { format: 'swiss', listed: true });
  const [first, second] = await event.openGames();
  const [organiser, watcher, hall] = [await visitor(), await visitor('phone'), await visitor('projector')];
  const open = ({ page }, game, path = '') => page.goto(`${server.origin}/games/${game}${path}`);
  const { teams } = (await event.view()).rounds[0].matches[0].games[0];
  const won = `${NAMES[teams.black]} won 13 : 3 (corrected)`;

  await event.end(first, '1/2-1/2');
  await open(watcher, first);
  await open(hall, first, '/hall');
  for (const viewer of [watcher, hall]) await viewer.expectScore('5', '5');
  await organiser.page.goto(event.desk);
  await event.correct(first, 3, 13);
  for (const viewer of [watcher, hall]) {
    await viewer.expectScore('3', '13');
    await expectText(viewer, won);
    await expect(viewer.page.getByRole('region', { name: 'Score and clocks' })).toContainText('corrected');
  }
  await expect(table(organiser, 1)).toContainText('Over · corrected');

  for (const path of ['/overlay', '/tree', '/replay?turn=1', '/sheet']) {
    await open(hall, first, path);
    await expectText(hall, won);
  }
  for (const link of [event.link(), event.link('/projector?seconds=600'), server.origin]) {
    await hall.page.goto(link);
    const card = hall.page.locator('.table-card, .game-card').filter({ hasText: 'corrected' });
    await expect(card.locator('.row b')).toHaveText(['3', '13']);
  }
  await organiser.choose('Event menu', 'Progress report');
  await expect(organiser.page.getByRole('table', { name: 'Games played' })).toContainText('3 : 13 (corrected)');
  await open(organiser, first, '/debrief');
  await expectText(organiser, won);

  await open(watcher, second);
  await open(hall, second, '/hall');
  await watcher.expectScore('0', '0');
  await event.act({ do: 'forfeit', round: 1, table: 2, teams: [true, false] });
  for (const viewer of [watcher, hall]) {
    await expectText(viewer, 'won by forfeit');
    await viewer.expectScore('0', '10');
    await expect(viewer.page.getByText('Aborted')).toHaveCount(0);
  }
  await organiser.page.goto(event.desk);
  await organiser.press('Results');
  await expectText(organiser, '0 : 10 (forfeit)');
  await organiser.page.getByLabel('Rule on table 2 of round 1').click();
  await expectText(organiser, 'A game was called off. Correct its result instead.');
  await organiser.press(/^Correct the result/, organiser.page.locator('.menu[open]'));
  await expectText(organiser, 'takes the place of the forfeit');
  await organiser.answer('Correct', '6', '4');
  for (const viewer of [organiser, watcher, hall]) await expectText(viewer, '6 : 4 (corrected)');
  await expect(organiser.page.getByText('− : +')).toHaveCount(0);
});

test('a withdrawn team’s matches show as forfeits', async ({ server, visitor }) => {
  const event = await eventOf(server, 5, { format: 'round_robin' });
  for (const _ of [1, 2]) for (const game of await event.openGames()) await event.end(game, '1-0');
  await event.act({ do: 'withdraw', team: 0 });
  const { walkovers } = await event.view();
  const [organiser, watcher] = [await visitor(), await visitor('phone')];

  await organiser.page.goto(event.desk);
  await organiser.press('Pair round 3');
  await expect(organiser.page.getByRole('list', { name: 'The draft' })).toContainText('No match');
  await organiser.press('Start round 3 now');

  await watcher.page.goto(event.link());
  await watcher.press('Pairings');
  const forfeits = name => watcher.page.getByRole('region', { name }).locator('li', { hasText: /Rooks.*forfeit/ });
  await expect(forfeits('Round 3')).toHaveCount(1);
  await expect(forfeits('Other forfeits')).toHaveCount(walkovers.length - 1);
  await expectAccessible(watcher.page);
  await watcher.press('Cross-table');
  for (const name of ['+', '−']) {
    await expect(watcher.page.getByRole('cell', { name, exact: true })).toHaveCount(walkovers.length);
  }
});

test('a changed result brings the offer of a new pairing', async ({ server, visitor }) => {
  const [organiser, watcher] = [await visitor(), await visitor('projector')];
  const swiss = await eventOf(server, 4, { format: 'swiss' });
  const games = await swiss.openGames();
  for (const game of games) await swiss.end(game, '1-0');
  await swiss.act({ do: 'pair' });
  await organiser.page.goto(swiss.desk);
  await organiser.press('Results');
  await swiss.correct(games[0], 0, 10);
  await expectText(organiser, 'its draft no longer follows from the results');
  await organiser.press('Pair round 2 again');
  await expect(organiser.button('Pair round 2 again')).toBeHidden();

  const cup = await eventOf(server, 4, { format: 'knockout' });
  const semiFinals = await cup.openGames();
  for (const game of semiFinals) await cup.end(game, '1-0');
  const [final] = await cup.openGames();
  await cup.correct(semiFinals[0], 0, 10);
  const [{ message, winner }] = (await cup.view()).bracket_notes;
  await watcher.page.goto(cup.link());
  await watcher.press('Bracket');
  await expectText(watcher, message);
  await watcher.page.goto(cup.link('/projector?seconds=1'));
  await expect(watcher.page.getByText(message)).toBeInViewport({ ratio: 1 });

  await watcher.page.goto(`${server.origin}/games/${final}`);
  await organiser.page.goto(cup.desk);
  await expectText(organiser, message);
  await expectAccessible(organiser.page);
  await organiser.press('Pair round 2 again');
  await organiser.answer('Call it off and pair again');
  await expect(organiser.page.getByRole('list', { name: 'The draft' }).locator('select').first()).toContainText(
    NAMES[winner],
  );
  await expectText(watcher, 'Called off, with no result');
});

test('the control room says what holds each table', async ({ server, visitor }) => {
  const event = await eventOf(server, 4, { format: 'swiss', clock: { base_s: 600 } });
  const games = await event.openGames();
  const whites = (await event.view()).rounds[0].matches.map(({ teams }) => teams[0]);
  const [organiser, member] = [await visitor(), await visitor('phone')];
  const { page } = organiser;

  await event.rule(games[0], { do: 'pause' });
  await page.goto(event.desk);
  await organiser.press('Pause all games');
  await organiser.answer('Pause', 'Fire drill');
  await expectText(organiser, 'The organiser paused round 1. Reason: Fire drill');
  await expectText(organiser, 'Table 1 has a pause of its own');
  await expect(table(organiser, 2)).toContainText('Paused with the whole round');
  await expect(organiser.button('Resume', table(organiser, 2))).toBeHidden();
  await organiser.press('Resume all games');
  await expect(table(organiser, 2)).not.toContainText('Paused');
  await expect(table(organiser, 1)).toContainText('Paused by an arbiter');
  await organiser.press('Resume', table(organiser, 1));
  await expect(table(organiser, 1)).not.toContainText('Paused');

  await server.kill();
  await server.start();
  await expectText(organiser, `Waiting for ${NAMES[whites[0]]} and ${NAMES[whites[1]]}.`);
  await expectAccessible(page);
  await member.page.goto(event.card(whites[0]));
  await member.page.getByLabel('Your name').fill('Ana');
  await member.press('Join');
  await expectText(organiser, `Waiting for ${NAMES[whites[1]]}.`);
  await expect(table(organiser, 2)).toContainText(`Waiting for ${NAMES[whites[1]]} to reconnect`);
  await organiser.press('Resume all games');
  await expect(page.getByText('Waiting for')).toHaveCount(0);

  const archive = await organiser.download(() => organiser.choose('Event menu', /^The whole event as an archive/));
  await organiser.press('Links');
  await organiser.press('Delete the event');
  await organiser.answer('Delete for good', 'Spring Cup');
  await organiser.press('Run an event');
  await page.getByLabel('Import its archive').setInputFiles(file('event.jsonl', Buffer.from(archive)));
  await expectText(organiser, 'resume when they are back');
  await organiser.press('Resume all games');
  await expect(organiser.button('Pause all games')).toBeVisible();
});

test('a round that was due while the server was off waits for the organiser', async ({ server, visitor }) => {
  const event = await eventOf(server, 2, { format: 'match' });
  const at = Date.now() + 3_000;
  await event.act({ do: 'schedule', at });
  await server.kill();
  await expect.poll(Date.now).toBeGreaterThan(at);
  await server.start();

  const organiser = await visitor();
  await organiser.page.goto(event.desk);
  await expectText(organiser, 'The server was off when round 1 was to open');
  await organiser.press('Pair round 1');
  await organiser.press('Start round 1 now');
  await expect(table(organiser, 1)).toBeVisible();
});

test('a file is read again in another encoding', async ({ server, visitor }) => {
  const person = await visitor('phone');
  const { page } = person;
  const choose = buffer => page.getByLabel('Choose a file').setInputFiles(file('file.txt', buffer));
  const choice = page.getByLabel('Letters look wrong?');
  const macRoman = text => Buffer.from(text.replaceAll('é', '\x8e'), 'latin1');

  await page.goto(`${server.origin}/events/new`);
  const teams = page.getByRole('list', { name: 'Teams to enter' }).locator('b');
  await choose(Buffer.from('Zoé: Ana'));
  await expect(teams).toHaveText(['Zoé']);
  await expect(choice).toBeHidden();
  await choose(macRoman('Réti: Bo'));
  await choice.selectOption('Western European (Mac)');
  await expect(teams).toHaveText(['Zoé', 'Réti']);
  await expectAccessible(page);
  await choose(Buffer.from('Rooks: Jo\nPawns: Kim', 'utf16le'));
  await expect(choice).not.toHaveValue('macintosh');
  await choice.selectOption('Unicode (UTF-16)');
  await expect(teams).toHaveText(['Zoé', 'Réti', 'Rooks', 'Pawns']);
  await page.getByLabel('Or type or paste').fill('Chloé');
  await person.press('Read the text');
  await expect(teams).toHaveCount(5);
  await expect(choice).toBeHidden();

  await page.goto(server.origin);
  await person.press('Open a game file');
  await choose(Buffer.from('[White "Euwe"] 1.e4 e5 *', 'utf16le'));
  await choice.selectOption('Unicode (UTF-16)');
  await expect(person.button(/Euwe – Black/)).toBeVisible();
  await choose(macRoman('[White "Réti"] 1.e4 e5 *'));
  await expect(choice).not.toHaveValue('UTF-16LE');
  await choice.selectOption('Western European (Mac)');
  await person.press(/Réti – Black/);
  await expect(page.getByRole('heading', { name: 'Réti – Black' })).toBeVisible();
});
