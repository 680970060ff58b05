import { expect, expectAccessible, expectText, test } from './support';

const team = (name, ...members) => ({ name, members: members.map((name, index) => ({ name, captain: index === 0 })) });
const TEAMS = [
  team('Red Rooks', 'Ana', 'Bo'),
  team('Night Knights', 'Dara', 'Eli'),
  team('Blue Bishops', 'Kim'),
  team('Quiet Queens', 'Lee'),
];

const expectGame = ({ page }, game) => expect(page).toHaveURL(new RegExp(`/games/${game}$`));
const follow = ({ page }, name) => page.getByRole('link', { name }).click();

/** Opens a round, and returns the first game of each of its matches. */
const openRound = async event => (await event.open()).matches.map(({ games }) => games[0]);

async function claim(visitor, link, name) {
  await visitor.page.goto(link);
  await visitor.press(new RegExp(`^${name}`));
  await expect(visitor.button('This is not me')).toBeVisible();
  return visitor;
}

/** A headless browser never hides a tab. */
const setHidden = ({ page }, hidden) =>
  page.evaluate(hidden => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Counts the notes that the page plays, and the wake locks that it has asked for and still holds. */
const watchDevice = ({ page }) =>
  page.addInitScript(() => {
    const device = { notes: 0, asked: 0, held: 0 };
    const request = async () => {
      device.asked++;
      device.held++;
      return { release: async () => device.held-- };
    };
    Object.assign(window, { device });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      device.notes++;
      start.call(this, at);
    };
  });
const device = ({ page }) => expect.poll(() => page.evaluate('device'));

test('a wrong name is given back, and another team’s card asks first', async ({ server, visitor }) => {
  const event = await server.event({ format: 'match', teams: TEAMS.slice(0, 2) });
  const claimed = async () =>
    (await event.adminView()).teams.flatMap(({ members }) => members.filter(m => m.claimed).map(m => m.name));
  const pupil = await claim(await visitor('phone'), event.card(0), 'Ana');
  await expectText(pupil, 'You are Ana, the captain.');
  await pupil.press('This is not me');
  await pupil.answer('Choose again');
  await pupil.press(/^Bo/);
  await expectText(pupil, 'You are Bo.');
  expect(await claimed()).toEqual(['Bo']);

  await pupil.page.goto(event.card(1));
  await expectText(pupil, 'On this device you are Bo of Red Rooks.');
  await expectAccessible(pupil.page);
  await pupil.press('Keep my seat');
  await expectText(pupil, 'You are Bo.');
  await pupil.page.goto(event.card(1));
  await pupil.press('Give it up and switch');
  await pupil.press(/^Dara/);
  await expectText(pupil, 'You are Dara, the captain.');
  expect(await claimed()).toEqual(['Dara']);

  const [game] = await openRound(event);
  await expectGame(pupil, game);
  await pupil.press('This is not me');
  await pupil.answer('Choose again');
  await pupil.press(/^Eli/);
  await expectGame(pupil, game);
  await expect(pupil.status).toContainText('You are Eli.');
  expect(await claimed()).toEqual(['Eli']);

  // The link for one's other device asks too.
  await pupil.choose('Game menu', /^Your team’s page/);
  await pupil.press('Links');
  const link = await pupil.page.getByRole('listitem', { name: 'Your own seat' }).getByRole('link').textContent();
  const laptop = await claim(await visitor(), event.card(0), 'Ana');
  await laptop.page.goto(link);
  await laptop.press('Give it up and switch');
  await expect(laptop.status).toContainText('You are Eli.');
  expect(await claimed()).toEqual(['Eli']);
});

test('a request that is answered on any page holds everywhere', async ({ server, visitor }) => {
  test.slow();
  const event = await server.event({ format: 'match', teams: TEAMS.slice(0, 2) });
  const [game] = await openRound(event);
  const gamePage = `${server.origin}/games/${game}`;
  const ana = await claim(await visitor(), `${gamePage}#invite=${event.invite(0)}`, 'Ana');
  const bo = await claim(await visitor('phone'), event.card(0), 'Bo');
  await expectGame(ana, game);
  await expectGame(bo, game);
  expect((await event.adminView()).teams[0].members).toMatchObject([{ claimed: true }, { claimed: true }]);

  const phone = await claim(await visitor('phone'), event.card(0), 'Bo');
  await expect(ana.status).toContainText('asks to take over Bo’s seat');
  await expect(bo.button('Let in')).toBeHidden();
  await ana.press('Turn away');
  await expectText(phone, 'You have not been let in.');
  expect((await event.adminView()).teams[0].members).toHaveLength(2);
  await phone.page.reload();
  await follow(phone, 'Ask again');
  await phone.press(/^Bo/);
  await ana.press('Let in');
  await expectGame(phone, game);
  await expect(phone.status).toContainText('You are Bo.');
  await expectText(bo, 'Your seat has been taken over');
  await expectAccessible(bo.page);

  // An arbiter answers at the game.
  const arbiter = await visitor();
  await arbiter.page.goto(event.desk);
  await event.join(1, 'Stranger');
  await arbiter.press('Turn away');
  await expect(arbiter.button('Let in')).toBeHidden();
  await arbiter.page.goto(gamePage);
  await follow(bo, 'Ask again');
  await bo.press(/^Bo/);
  await expect(arbiter.status).toContainText('Bo’s seat in Red Rooks');
  await arbiter.press('Turn away');
  await follow(bo, 'Ask again');

  // The captain's device is lost. Once she counts as away, Bo leads on the game's page and on the team's.
  await ana.page.close();
  await bo.press(/^Ana/);
  await expect(phone.button('Let in')).toBeVisible({ timeout: 60_000 });
  await event.act({ do: 'announce', text: 'A notice does not cover the request' });
  await expect(phone.button('OK')).toBeVisible();
  await phone.button('Let in').tap({ trial: true });
  await phone.choose('Game menu', /^Your team’s page/);
  await expectText(phone, 'asks to take over Ana’s seat');
  await expectAccessible(phone.page);
  await phone.press('Let in');
  await expect(bo.status).toContainText('You are Ana, the captain.');

  await event.join(1, 'Zoe');
  await arbiter.press('Let in');
  await expect.poll(async () => (await event.adminView()).teams[1].members[2]).toMatchObject({ applicant: false });
});

test('each hold says who lifts it, and a rename keeps the draft', async ({ server, visitor }) => {
  const event = await server.event({
    format: 'match',
    teams: TEAMS.slice(0, 2),
    ready_check: true,
    clock: { base_s: 600 },
  });
  const [ana, arbiter] = [await visitor('phone'), await visitor()];
  await watchDevice(ana);
  const [game] = await openRound(event);
  const dara = await event.join(1, 'Dara');
  const agree = to => server.call(`/games/${game}/actions`, { type: 'agree', to }, dara);
  await claim(ana, event.card(0), 'Ana');
  await arbiter.page.goto(event.desk);
  await expect(arbiter.page).not.toHaveURL(/token/);
  await arbiter.page.goto(`${server.origin}/games/${game}`);

  await device(ana).toMatchObject({ asked: 1, held: 1 });
  await setHidden(ana, true);
  await setHidden(ana, false);
  await device(ana).toMatchObject({ asked: 2, held: 1 });

  await event.act({ do: 'pause' });
  await expect(ana.status).toContainText('The round is paused.');
  await ana.press('We are ready');
  await agree('start');
  await expect(ana.status.locator('h1')).toHaveText('The round is paused');
  await expect(arbiter.page.getByRole('link', { name: 'Resume the round' })).toBeVisible();
  await expect(arbiter.button('Resume')).toBeHidden();
  await event.actIn(game, { type: 'rule', step: { do: 'pause' } });
  await expect(ana.status).toContainText('until the arbiter resumes it');
  await expectAccessible(ana.page);
  await event.act({ do: 'resume' });
  await expect(ana.status.locator('h1')).toHaveText('Paused by the arbiter');
  await expect(ana.button('Resume')).toBeHidden();
  await arbiter.press('Resume');

  await ana.move(1, 'e2e4');
  await event.act({ do: 'rename_team', team: 1, name: 'Day Knights' });
  await expectText(ana, 'Day Knights');
  await ana.expectDraft('e4 on board 1');
  await expect(ana.notice).not.toContainText('taken');
  await ana.send();

  await agree('pause');
  await ana.press('Agree');
  await expect(ana.status.locator('h1')).toHaveText('Paused by the captains');
  await ana.press('Resume');
  await agree('resume');
  await expect(ana.status).toContainText('Day Knights to move');

  await event.actIn(game, { type: 'rule', step: { do: 'set_clock', side: 'black', ms: 600_000 } });
  await server.call(`/games/${game}/actions`, { type: 'turn', ply: 1, turn: { moves: { 1: 'e5' } } }, dara);
  await ana.press('OK');
  await ana.move(1, 'g1f3');
  await ana.send();
  await server.kill();
  await server.start();
  await expect(ana.status).toContainText('They go on by themselves when Day Knights is back.');
  await expect(ana.button('Resume')).toBeHidden();
  await expect(arbiter.button('Resume')).toBeVisible();
  const teammate = await claim(await visitor('phone'), event.card(1), 'Eli');
  await expectGame(teammate, game);
  await expect(ana.status).toContainText('Day Knights to move');

  await server.call(`/games/${game}/actions`, { type: 'resign' }, dara);
  await device(ana).toMatchObject({ held: 0 });
});

test('members reach each game, and learn that they are out or who has won', async ({ server, visitor }) => {
  const event = await server.event({ format: 'knockout', teams: TEAMS });
  const ana = await visitor('phone');
  await watchDevice(ana);
  await claim(ana, event.card(0), 'Ana');
  const lee = await claim(await visitor(), event.card(3), 'Lee');
  const kim = await claim(await visitor('phone'), event.card(2), 'Kim');

  await setHidden(ana, true);
  const [first] = await openRound(event);
  await expect(ana.page).toHaveTitle(/^● Play now/);
  await device(ana).not.toMatchObject({ notes: 0 });
  await expect(ana.page).toHaveURL(event.link('/team'));
  await setHidden(ana, false);
  await expectGame(ana, first);

  await ana.page.goBack();
  await expect(ana.button('Play now')).toBeVisible();
  await ana.page.waitForResponse(/\/api\/.*\/team$/);
  await expect(ana.page).toHaveURL(event.link('/team'));
  await ana.press('Play now');

  await lee.choose('Game menu', 'Resign the game');
  await lee.answer('Resign the game');
  await expect(lee.status).toContainText('Your team is out of the knockout.');
  await expect(ana.status).toContainText('Keep this page open');
  await ana.page.goto('about:blank');
  await event.act({ do: 'withdraw', team: 2 });
  await expect(kim.status).toContainText('Your team has withdrawn.');

  const [final] = await openRound(event);
  for (const page of [`${server.origin}/games/${first}`, event.link()]) {
    await ana.page.goto(page);
    await expect(ana.button('Play now')).toBeInViewport();
    await expectAccessible(ana.page);
    await ana.press('Play now');
    await expectGame(ana, final);
  }
  await server.call(`/games/${final}/actions`, { type: 'resign' }, await event.join(1, 'Dara'));
  await kim.page.goto(event.link('/team'));
  await lee.page.goto(event.link());
  for (const member of [ana, kim, lee]) {
    await expectText(member, 'The event is over. Red Rooks won.');
    await expect(member.page.getByText(/your next game/)).toBeHidden();
  }
});

test('the audience joins once, and a deleted event is gone from every page', async ({ server, visitor }) => {
  const event = await server.event({ format: 'swiss', teams: TEAMS, listed: true });
  const ana = await claim(await visitor('phone'), event.card(0), 'Ana');
  const games = await openRound(event);
  const invite = `#invite=${(await event.adminView()).audience_invite}`;
  const guest = await (await visitor()).join(`${server.origin}/games/${games[0]}${invite}`, 'Max');
  await guest.page.goto(`${server.origin}/games/${games[1]}${invite}`);
  await expect(guest.button('Commentary')).toBeVisible();

  await expectGame(ana, games[0]);
  const [teamPage, publicPage, lobby] = await Promise.all([1, 2, 3].map(() => ana.page.context().newPage()));
  await teamPage.goto(event.link('/team'));
  await expect(teamPage).toHaveURL(/games/);
  await teamPage.goBack();
  await publicPage.goto(event.link());
  await lobby.goto(server.origin);
  const card = lobby.getByRole('region', { name: 'Events' }).getByText('Spring Cup');
  await expect(card).toBeVisible();
  await expect(teamPage.getByRole('heading', { name: 'Red Rooks' })).toBeVisible();
  await expect(publicPage.getByRole('heading', { name: 'Spring Cup' })).toBeVisible();

  await event.delete();
  for (const { page } of [ana, guest]) await expect(page.getByText('This game is gone')).toBeVisible();
  for (const page of [teamPage, publicPage]) await expect(page.getByText('This event is gone')).toBeVisible();
  await expect(card).toBeHidden();
});
