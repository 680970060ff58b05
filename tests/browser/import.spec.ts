import { expect, expectAccessible, FIVE_BOARDS, test } from './support';

const GAMES = `[Event "Baden-Baden"] [Date "1925.??.??"] [White "Réti"] [Black "<b>x</b>"]
1.e4 e5 2.Nf3!? Nc6 (2...d6) 3.Bb5 a6 1-0
[White "Doe"] 1.e4 e5 2.Ke3 *
[White "Fool"] 1.f3 e5 2.g4 Qh4++ 0-1`;

const ADJOURNED = JSON.stringify({ format: 1, log: FIVE_BOARDS.map(turn => ({ turn })) });

async function open(person, server) {
  await person.page.goto(server.origin);
  await person.press('Open a game file');
  const dialog = person.page.getByRole('dialog', { name: 'Open a game file' });
  await expect(dialog).toBeVisible();
  return dialog;
}

const choose = (dialog, buffer) =>
  dialog.getByLabel('Choose a file').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });

async function arrival(page, server, ending) {
  await page.waitForURL(new RegExp(`/games/[\\w-]+${ending}$`));
  return server.call(`/games/${new URL(page.url()).pathname.split('/')[2]}`);
}

test('a branching game starts from any move of a file, by keyboard', async ({ server, visitor }) => {
  const person = await visitor();
  const { keyboard } = person.page;
  const dialog = await open(person, server);
  await choose(dialog, Buffer.from(GAMES, 'latin1'));
  await expect(dialog.getByRole('heading', { name: '3 games, of which 1 cannot be read' })).toBeFocused();
  await expect(dialog.getByRole('listitem').nth(1)).toContainText('Move 2. "Ke3" is not a legal move.');
  await expectAccessible(person.page);

  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(dialog.getByRole('heading', { name: 'Réti – <b>x</b>' })).toBeFocused();
  for (const key of ['Tab', 'ArrowLeft', 'ArrowLeft']) await keyboard.press(key);
  await expect(dialog).toContainText('White is to move after 2… ♘c6.');
  await expectAccessible(person.page);
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await dialog.getByLabel('Chips').fill('20');
  await dialog.getByLabel('Your name').fill('Ana');
  await person.tabTo(person.button('Create game'));

  const { state, clock, progress } = await arrival(person.page, server, '#share');
  expect(state.branches).toMatchObject([{ moves: ['e4', 'e5', 'Nf3', 'Nc6'], rating: 20, status: 'live' }]);
  expect([progress.phase, clock.running]).toEqual(['waiting', false]);
});

test('a pasted record resumes against the computer', async ({ server, visitor }) => {
  const person = await visitor('phone', { colorScheme: 'dark' });
  const dialog = await open(person, server);
  await dialog.getByLabel('Or paste its text').fill(ADJOURNED);
  await person.press('Read the text');
  await expect(dialog).toContainText('4 turns, adjourned at 0 : 0');
  await person.press('Resume');
  await expect(dialog.getByLabel('Chips')).not.toBeEditable();
  await expectAccessible(person.page);
  await dialog.getByLabel('Play Black').check();
  await dialog.getByLabel('Your name').fill('Ana');
  await person.press('Play the computer', dialog);

  await expect(person.page).toHaveTitle(/^● Your turn/);
  const { state, setup } = await arrival(person.page, server, '');
  expect([setup.imported_turns, state.ply]).toEqual([4, 5]);
});

test('a dropped game is replayed, unlisted', async ({ server, visitor }) => {
  const person = await visitor();
  const dialog = await open(person, server);
  const dataTransfer = await person.page.evaluateHandle(text => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'games.pgn'));
    return data;
  }, GAMES);
  await dialog.dispatchEvent('drop', { dataTransfer });
  await person.press(/Fool/);
  await dialog.getByLabel('2… queen h4, checkmate').check();
  await expect(person.button('Play from here')).toBeDisabled();
  await person.press('Replay');

  const { state, setup } = await arrival(person.page, server, '/replay');
  expect([state.branches[0].status, setup.names.white]).toEqual(['checkmate', 'Fool']);
  await expect(person.page.getByText('Fool').first()).toBeVisible();
  await expect(dialog).toBeHidden();
  expect(await server.call('/games')).toEqual({ live: [], recent: [], challenges: [] });
});

test('a large file is read in parts, and a larger one refused', async ({ server, visitor }) => {
  const person = await visitor();
  const dialog = await open(person, server);
  await choose(dialog, Buffer.alloc(10 * 2 ** 20 + 1));
  await expect(dialog.getByRole('alert')).toContainText('at most 10 MiB');

  await choose(dialog, Buffer.from(`${'1. e4 *\n'.repeat(500)}[White "Last"] 1. d4 *`));
  await dialog.getByLabel('Find a player').fill('last');
  await expect(dialog).toContainText('The first 500 of 501 games');
  await person.press('Read more of the file');
  await expect(dialog.getByRole('listitem')).toHaveText([/^501\. Last/]);
});
