import { spawnSync } from 'node:child_process';
import { expect, expectText, test } from './support';
import { CLASS_LIST, clubOf } from './support/club';
import { scan } from './support/scan';
import { wordsOf } from './support/words';

const es = wordsOf('es');
const SPANISH = { locale: 'es-ES' };
const [ABSENT, LATE, ON_A_PHONE, ...REST] = CLASS_LIST;
const ON_THE_TABLET = REST.splice(0, 2);

const inAGame = ({ page }) => expect(page).toHaveURL(/\/games\/[^/]+$/);

test('a lesson in Spanish from an empty folder, a restart, and the same as last time', async ({ server, visitor }) => {
  test.skip(spawnSync('faketime').error !== undefined, 'It needs faketime, for the week between the lessons.');
  test.setTimeout(300_000);
  await server.restartOnDay(-7);
  const teacher = await visitor('laptop', SPANISH);
  const { page } = teacher;
  await page.goto(server.home);
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await teacher.press(es('Let other devices in'));
  await expect(teacher.button(es('Shut other devices out'))).toBeVisible();
  await page.getByRole('link', { name: es('Start a class or club') }).click();
  await page.getByLabel(es('The club’s name')).fill('1.º B');
  const pasted = CLASS_LIST.map((name, index) => `${index + 1}\t${name}\r\n`).join('');
  await page.getByLabel(es('Paste or type the names, one a line')).fill(pasted);
  await expectText(teacher, '28 nombres');
  await teacher.press(es('Create the club'));

  // The class scans one code, and each taps their name. Those in REST do the same without a browser.
  await teacher.press(es('Show the QR code'));
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.qr path')).toHaveAttribute('d', /^M/);
  const { pathname, hash } = new URL(await scan(dialog.locator('.qr')));
  const code = await dialog.locator('b').last().textContent();
  const id = pathname.split('/').at(-1);
  const storedOn = ({ page }) => page.evaluate(id => JSON.parse(localStorage['branchess.clubs'])[id], id);
  const { organiser } = await storedOn(teacher);
  const club = clubOf(server, id, organiser);
  const scanAndTap = async (device, name) => {
    await device.page.goto(server.networkOrigin + pathname + hash);
    await device.press(name);
    await expect(device.page.getByRole('heading', { level: 1 })).toContainText(name);
  };
  const [phone, tablet] = [await visitor('phone', SPANISH), await visitor('laptop', SPANISH)];
  await scanAndTap(phone, ON_A_PHONE);
  await scanAndTap(tablet, ON_THE_TABLET[0]);
  await tablet.page.getByRole('link', { name: es('Share this device') }).click();
  await tablet.press(ON_THE_TABLET[1]);
  await expect(tablet.page.getByRole('heading', { level: 1 })).toHaveText(ON_THE_TABLET.join(' y '));
  for (const name of REST) await club.arrive(name);
  await expect(dialog).toContainText(es('Here: {here} of {all}', { here: 26, all: 28 }));
  await teacher.press(es('Close'));

  const teamsShown = () =>
    page
      .locator('.team-board fieldset')
      .evaluateAll(all => all.map(team => [...team.querySelectorAll('.grows')].map(name => name.textContent)));
  await teacher.press(es('Split into teams'));
  await expect(page.locator('.team-board fieldset')).toHaveCount(6);
  const teamWith = async name => (await teamsShown()).findIndex(team => team.includes(name));
  expect(await teamWith(ON_THE_TABLET[0])).toBe(await teamWith(ON_THE_TABLET[1]));

  // One pupil is dragged to the next team, and made its captain.
  const next = ((await teamWith(ON_A_PHONE)) + 1) % 6;
  const target = page.locator('.team-board fieldset').nth(next);
  await page.locator('.team-board').scrollIntoViewIfNeeded();
  await teacher.drag(await teacher.middleOf(teacher.button(new RegExp(ON_A_PHONE))), await teacher.middleOf(target));
  await teacher.press(new RegExp(ON_A_PHONE), target);
  await teacher.press(es('Make captain'));
  const teams = await teamsShown();
  expect(teams[next][0]).toBe(ON_A_PHONE);
  expect(teams.flat().sort()).toEqual([ON_A_PHONE, ...ON_THE_TABLET, ...REST].sort());

  const createEvent = async () => {
    await teacher.press(es('Create the event'));
    await expect(page).toHaveURL(/\/events\/.*\/desk/);
    await club.enter();
    return `/events/${(await club.desk()).latest.id}`;
  };
  const startRound = async (event, round, ...devices) => {
    await teacher.press(es('Pair round {round}', { round }));
    await teacher.press(es('Start round {round} now', { round }));
    for (const device of devices) await inAGame(device);
    await expect.poll(async () => (await server.call(event)).rounds[round - 1]?.matches.length).toBe(3);
    return (await server.call(event)).rounds[round - 1].matches.map(({ games }) => games[0]);
  };
  /** As at the bell: the teacher rules on what is still being played. */
  const finish = async games => {
    for (const { id } of games) {
      for (const { board } of await server.call(`/games/${id}/suggestions`, undefined, organiser)) {
        await server.call(
          `/games/${id}/actions`,
          { type: 'rule', step: { do: 'adjudicate', board, result: '1-0' }, reason: 'Timbre' },
          organiser,
        );
      }
    }
  };
  const event = await createEvent();
  await expectText(phone, es('Team {number}', { number: next + 1 }));
  let games = await startRound(event, 1, phone, tablet);

  // Black begins in this lesson's position. The captain on the phone plays a turn, whichever side that is.
  const game = games.find(({ teams }) => Object.values(teams).includes(next));
  const isWhite = game.teams.white === next;
  if (isWhite) {
    const sharers = (await storedOn(tablet)).members.map(({ name, token }) => [name, token]);
    const tokens = new Map([...club.tokens, ...sharers]);
    const turn = { type: 'turn', ply: 0, turn: { moves: { 1: 'Be6' } } };
    await server.call(`/games/${game.id}/actions`, turn, tokens.get(teams[game.teams.black][0]));
  }
  phone.wordForBoard = 'Tablero';
  await phone.move(1, isWhite ? 'c4d5' : 'c8e6');
  await expect(phone.page.getByRole('list', { name: es('Your draft') })).toContainText('♗');
  await phone.press(new RegExp(`^${es('Send turn')}`));
  await expect.poll(async () => (await server.call(`/games/${game.id}`)).state.ply).toBe(isWhite ? 2 : 1);

  // The latecomer types the code from the screen, and is in a game after one tap.
  const late = await visitor('phone', SPANISH);
  await late.page.goto(server.networkOrigin);
  await late.page.getByLabel(es('The code on your card or on the screen')).fill(code.toLowerCase());
  await late.press(es('Go on'));
  await late.press(LATE);
  await late.press(es('Join a team'));
  await inAGame(late);

  // On the tablet each pupil has their own say.
  for (const name of ON_THE_TABLET) {
    await tablet.press(new RegExp(`^${name}`));
    await expect(tablet.button(new RegExp(`^${name}`))).toHaveAttribute('aria-pressed', 'true');
    await tablet.page.getByLabel(es('Message to your team')).fill(`Soy ${name}`);
    await tablet.page.keyboard.press('Enter');
  }
  for (const name of ON_THE_TABLET)
    await expect(tablet.page.getByRole('log')).toContainText(new RegExp(`${name}.*Soy ${name}`));

  await finish(games);
  games = await startRound(event, 2);
  for (const device of [phone, tablet, late])
    await expect(device.page).toHaveURL(new RegExp(games.map(({ id }) => id).join('|')));
  await finish(games);
  await expectText(teacher, es('All rounds have been played.'));

  // Next week. The phones are still signed in, and other devices are still let in.
  for (const device of [phone, tablet, late]) await device.page.goto('about:blank');
  await page.goto(`${server.home}/computer`);
  await teacher.press(es('Stop Branchess…'));
  await teacher.answer(es('Stop Branchess'));
  await expectText(teacher, es('Branchess has stopped'));
  await server.restartOnDay(0);
  await page.goto(server.home);
  await page.getByRole('link', { name: /1\.º B/ }).click();
  for (const device of [phone, tablet, late]) {
    await device.page.goto(server.networkOrigin);
    await device.page.getByRole('link', { name: /1\.º B/ }).click();
    await expectText(device, es('You are in. Keep this page open: it takes you to your team.'));
  }
  for (const name of [...REST, ABSENT]) await club.arrive(name);
  await expectText(teacher, es('Here: {present} of {all}', { present: 28, all: 28 }));
  await teacher.press(es('Same as last time'));
  await expect(page.locator('.team-board .grows')).toHaveCount(28);
  for (const [index, team] of (await teamsShown()).entries()) {
    expect(team).toEqual(expect.arrayContaining(teams[index]));
    expect(team[0], 'captains take turns').not.toBe(teams[index][0]);
  }
  const second = await createEvent();
  const rulesOf = async path => {
    const { scheme, games } = (await server.call(path)).setup;
    return { scheme, games };
  };
  expect(await rulesOf(second)).toEqual(await rulesOf(event));
  await finish(await startRound(second, 1, phone, tablet, late));

  await page.goto(`${server.home}${pathname}/progress`);
  const row = name => page.getByRole('row', { name: new RegExp(name) }).getByRole('cell');
  for (const name of [ON_A_PHONE, LATE, ...ON_THE_TABLET]) await expect(row(name).first()).toHaveText('2 / 2');
  await expect(row(ABSENT).first()).toHaveText('1 / 2');
  const sheet = await teacher.download(() => teacher.choose(es('Downloads'), es('Download as CSV')));
  expect(sheet).toMatch(/^\ufeffNombre,/);
  expect(sheet).toContain(`\r\n${ON_THE_TABLET[1]},2,2,3,`);
  await phone.page.goto(`${server.networkOrigin}${pathname}/progress`);
  await expect(phone.page.getByRole('table')).toContainText(ON_A_PHONE);
  await expect(phone.page.getByRole('main')).not.toContainText(LATE);
});
