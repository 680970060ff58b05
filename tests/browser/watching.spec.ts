import { expect, FIVE_BOARDS, test } from './support';

const SMALL_PROJECTOR = { viewport: { width: 1024, height: 768 } };
const expectWhole = locator =>
  expect
    .poll(() =>
      locator.evaluate(box => Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight)),
    )
    .toBeLessThan(3);

test('a small hall and an overlay cut off no name, label or turn', async ({ server, visitor }) => {
  const game = await server.game({
    white: 'Wednesday Wanderers',
    black: 'Marmalade',
    clock: { base_s: 7200 },
    settings: { chips: 100 },
  });
  const { play } = await game.captains();
  const arbiter = await game.join('arbiter', 'Kim');
  await play(...FIVE_BOARDS, {
    moves: { 1: 'Bb5', 2: 'Nc3', 3: 'd4', 5: 'd4' },
    select: { board: 4, to: { 1: 1, 2: 1 } },
    split: { board: 1, move: 'Bc4', rating: 40 },
    pass: { from: 1, to: 3 },
    offer_draw: [1, 2, 3, 4, 5],
  });
  await arbiter.act({ type: 'commentary', text: `It begins here, ${'and goes on '.repeat(57)}` });
  const { page } = await visitor('projector', SMALL_PROJECTOR);
  await page.goto(game.link(undefined, '/overlay'));
  await expect(page.locator('.narration')).toContainText('on boards 1, 2, 3, 4 and 5');
  await expectWhole(page.locator('.narration'));

  await page.goto(game.link('audience', '/hall'));
  await expect(page.locator('.narration')).toContainText('offers a draw');
  await expectWhole(page.locator('.narration'));
  await expect(page.locator('.remark b')).toBeInViewport({ ratio: 0.9 });
  await arbiter.act({ type: 'adjudicate', board: 1, result: '1/2-1/2' });
  await expect(page.locator('footer .branch-result')).toBeVisible();
  await expect(page.locator('.evaluation-bar')).toHaveCount(4);
  for (const part of await page.locator('.team .name > span, .pane > header, .pane > footer, .branch-result').all()) {
    expect(await part.evaluate(box => box.scrollWidth - box.clientWidth)).toBeLessThan(2);
  }
});

test('a replay keeps its buttons still, its secrets, and its place at a resignation', async ({ server, visitor }) => {
  const game = await server.game({ delay_s: 600 });
  const { white, play } = await game.captains();
  await play(...FIVE_BOARDS);
  await white.act({ type: 'resign' });
  await (await game.join('arbiter', 'Kim')).act({ type: 'commentary', text: 'White gave up too soon' });
  const viewer = await visitor('laptop', { viewport: { width: 1366, height: 650 } });
  const { page } = await viewer.join(game.link('audience'), 'Eli');
  await page.goto(game.link(undefined, '/replay?turn=2&colours=green'));
  await viewer.press('Discussion');
  const before = await viewer.button('One turn on').boundingBox();
  for (const _ of [3, 4]) await page.keyboard.press('ArrowRight');
  await expect(viewer.status).toContainText('Turn 4');
  expect(await viewer.button('One turn on').boundingBox()).toEqual(before);
  await expect(page.getByRole('log')).not.toContainText('too soon');
  await viewer.press('One turn on');
  await expect(page.getByRole('log')).toContainText('too soon');
  await expect(page).toHaveURL(/turn=4.*endings=1/);
  await page.reload();
  await viewer.expectScore('0', '10');

  await viewer.press('Flip the boards');
  const picture = page.waitForResponse(/diagram/);
  await viewer.choose('Game menu', 'Download a picture of this turn');
  expect((await picture).url()).toMatch(/colours=green&coordinates=true&flip=true$/);
  expect((await picture).status()).toBe(200);

  await page.goto(game.link(undefined, '/sheet'));
  await expect(page.locator('main')).toContainText('Black won 10 : 0 after 4 turns');
  await expect(page.locator('.diagrams figure').last().getByRole('img')).toHaveAttribute('src', /Black%20wins/);
});

test('the tree says why it is not there, and on a phone shows the turn’s words', async ({ server, visitor }) => {
  const game = await server.game();
  await (await game.captains()).play(...FIVE_BOARDS);
  const viewer = await visitor('phone', { viewport: { width: 360, height: 640 } });
  const { page } = viewer;
  await page.route('**/history', route => route.abort());
  await page.goto(game.link(undefined, '/tree'));
  await expect(page.locator('main')).toContainText('This page keeps trying.');
  await page.unroute('**/history');
  await expect(viewer.status).toContainText('Turn 4');
  await expect(viewer.board(5)).toBeVisible();
  const { y: buttons } = await page.locator('.steps').boundingBox();
  for (const part of [viewer.status, viewer.board(5)]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(buttons);
  }
  await expectWhole(page.locator('.narration'));
});

test('the commentator moves on to the rematch with the screens', async ({ server, visitor }) => {
  const game = await server.game();
  const { white, black } = await game.captains();
  const desk = await visitor();
  await desk.page.clock.install();
  await desk.join(game.link('audience', '/desk'), 'Eli');
  await black.act({ type: 'resign' });
  for (const captain of [white, black]) await captain.act({ type: 'agree', to: 'rematch' });
  const { rematch } = (await game.view()).progress;
  await expect
    .poll(
      async () => {
        await desk.page.clock.fastForward(2_000);
        return desk.page.url();
      },
      { intervals: [100] },
    )
    .toContain(`/games/${rematch}/desk`);
  await expect(desk.page.getByLabel('Your commentary')).toBeVisible();
});

test('a pasted game outlives Back, and its replay claims no start and no ruling', async ({ server, visitor }) => {
  const person = await visitor();
  const { page } = person;
  const text = page.getByLabel('Or paste its text');
  await page.goto(server.origin);
  await person.press('Open a game file');
  await text.fill('1. e4 e5 1-0');
  await person.press('Read the text');
  await person.press('Back');
  await expect(text).toHaveValue('1. e4 e5 1-0');
  await person.press('Read the text');
  await person.press('Replay');
  await person.press('To the end');
  await expect(person.status).toContainText('Recorded result on board 1');
  await expect(page.locator('main')).not.toContainText(/ruling/i);

  await page.goto(server.origin);
  await person.press('Open a game file');
  await text.fill('1. d4 *');
  await person.press('Read the text');
  await person.press('Replay');
  await page.waitForURL(/replay/);
  await page.goto(server.origin);
  await expect(page.locator('.game-card')).toHaveText([/Replay/, /Replay/]);
});

test('a host’s record is whole under a delay, and keeps its teams when it is opened again', async ({
  server,
  visitor,
}) => {
  const host = await visitor();
  const { page } = host;
  await host.openOptions(server);
  await host.page.getByRole('radio', { name: 'Host two teams' }).check();
  await page.getByText('Broadcasting').click();
  await page.getByLabel(/public sees everything late/).fill('600');
  await page.locator('[name=white]').fill('Rooks');
  await host.press('Host two teams');
  const link = new URL(await page.getByRole('listitem', { name: 'Arbiter' }).getByRole('link').getAttribute('href'));
  const { token } = await server.call(`${link.pathname}/join`, { invite: link.hash.split('=')[1], name: 'Kim' });
  await server.call(`${link.pathname}/adjudications`, { board: 1, result: '1-0' }, token);
  await host.press('Close');
  const record = await host.download(() => host.choose('Game menu', 'Download the record'));
  expect(JSON.parse(record).log).toHaveLength(1);

  await page.goto(server.origin);
  await host.press('Open a game file');
  await page.getByLabel('Or paste its text').fill(record);
  await host.press('Read the text');
  await expect(page.getByRole('heading', { name: 'Rooks – Black' })).toBeVisible();
});
