import { expect, expectText, FIVE_BOARDS, MIDDLEGAME, test } from './support';
import { clippedTexts } from './support/clipping';
import { CLASS_LIST, createClub } from './support/club';
import { wordsOf } from './support/words';

/** docs/languages.md says how a translator uses these two. */
const { PAGE_LANGUAGE = 'en-XA', PICTURES } = process.env;

test('each reads their own language, which alone is loaded, and types moves in it', async ({ server, visitor }) => {
  const game = await server.game();
  const [ru, hy] = [wordsOf('ru'), wordsOf('hy')];
  const [vera, ani] = [await visitor('laptop', { locale: 'ru-RU' }), await visitor('laptop', { locale: 'ru-RU' })];
  const loaded = new Set();
  vera.page.on('request', request => loaded.add(/assets\/(en|es|hy|ru)-/.exec(request.url())?.[1]));
  const join = async (visitor, words, link, name) => {
    await visitor.page.goto(link);
    await visitor.page.getByLabel(words('Your name')).fill(name);
    await visitor.page.keyboard.press('Enter');
    await expectText(visitor, words('Connected'));
  };
  await join(vera, ru, game.link('white'), 'Вера');
  await join(ani, hy, game.link('black', '?lang=hy'), 'Անի');
  expect([...loaded].filter(Boolean)).toEqual(['ru']);

  const play = async ({ page }, words, move, shown) => {
    await page.locator('.move-field').pressSequentially(move);
    await expect(page.getByRole('list', { name: words('Your draft') })).toContainText(shown);
    await page.keyboard.press('Enter');
  };
  await play(vera, ru, 'Кf3', '♘f3');
  await play(ani, hy, 'Ձc6', '♘c6');
  await expect.poll(async () => (await game.view()).state.ply).toBe(2);

  // The server's own Armenian font is there for a phone that has none.
  const faces = await ani.page.evaluate(async () => (await document.fonts.load('1em "Fallback Letters"', 'Ա')).length);
  expect(faces).toBe(1);

  await vera.page.goto(`${server.origin}/join`);
  await vera.page.getByLabel(ru('The code on your card or on the screen')).fill('AAAA-2222');
  await vera.press(ru('Go on'));
  await expectText(vera, ru('server.bad_code'));
  await vera.page.getByLabel(ru('Language')).selectOption('Español');
  await expect(vera.page.locator('html')).toHaveAttribute('lang', 'es');
  await vera.page.goto(server.origin);
  await expect(vera.page.locator('html')).toHaveAttribute('lang', 'es');
});

test('nothing clips or stays English in a language that is 40% longer', async ({ server, visitor }) => {
  test.setTimeout(240_000);
  const names = ['Red Rooks', 'Blue Bishops', 'Monday', 'http://', ...CLASS_LIST];
  const game = await server.game({ white: names[0], black: names[1], clock: { per_turn_s: 600 }, adviser: true });
  const { play, white } = await game.captains();
  const [bo, arbiter] = [await game.join('white', 'Bo'), await game.join('arbiter')];
  await play(...FIVE_BOARDS, ...MIDDLEGAME);
  await bo.act({ type: 'decide', ply: 12, step: { do: 'propose', idea: { kind: 'move', board: 1, move: 'Bb3' } } });
  const club = await createClub(server, '7B', CLASS_LIST.slice(0, 9));
  const { members } = await club.desk();
  const teams = [0, 1, 2].map(team => ({
    name: names[team],
    members: members.slice(3 * team, 3 * team + 2).map(({ seat }) => seat),
  }));
  const { id } = await club.start({ new: { name: 'Monday', format: 'swiss', rounds: 2 } }, teams);
  const event = `${server.origin}/events/${id}`;
  await server.call(`/events/${id}/rounds`, {}, club.token);

  const [phone, projector] = [await visitor('phone', { reducedMotion: 'reduce' }), await visitor('projector')];
  let count = 0;
  const check = async ({ page }) => {
    await page.waitForFunction(
      () => document.querySelector('main')?.textContent.length > 20 && document.fonts.status === 'loaded',
    );
    await page.waitForTimeout(200);
    if (PICTURES)
      await page.screenshot({ path: `${PICTURES}/${String(++count).padStart(2, '0')}.png`, fullPage: true });
    expect.soft(await clippedTexts(page, names), page.url()).toEqual([]);
    // Every message has accents or another script, so plain words have come from somewhere else.
    const text = names.reduce((text, name) => text.replaceAll(name, '…'), await page.locator('body').innerText());
    if (PAGE_LANGUAGE !== 'es')
      expect.soft(text.match(/(?<![\p{L}/#=-])[a-z]{2,} [a-z]{2,}(?!\p{L})/giu), page.url()).toBeNull();
  };
  /** With every tab and every entry of a review, and with everything unfolded. A page that loads in steps has `landmark` once it is whole. */
  const look = async (visitor, link, landmark = 'main') => {
    const { page } = visitor;
    await page.goto(link.replace(/(#.*)?$/, `?lang=${PAGE_LANGUAGE}$1`));
    await expect(page.locator(landmark).first()).toBeVisible({ timeout: 60_000 });
    await expect(page.locator('label > progress')).toBeHidden({ timeout: 60_000 });
    await check(visitor);
    const entries = await page.locator('.mistakes .entries button').all();
    // The last first, since the tabs at the top replace those below them.
    const tabs = (await page.locator('.tabs > button:visible').all()).slice(1).reverse();
    for (const control of [...entries, ...tabs]) {
      await control.evaluate(button => button.click());
      await check(visitor);
    }
    const folded = page.locator('details:not(.menu, [open])');
    if (await folded.evaluateAll(all => all.filter(details => Object.assign(details, { open: true })).length))
      await check(visitor);
  };
  const seat = ({ page }, { token }) =>
    page.evaluate(
      ([id, token]) => {
        localStorage[`branchess.game.${id}`] = JSON.stringify({ seats: [{ token, name: '', place: 'white' }] });
        sessionStorage.clear();
      },
      [game.link().split('/').at(-1), token],
    );

  for (const page of ['/', '/join', '/exercises', '/events/new', '/clubs/new']) await look(phone, server.origin + page);
  await look(phone, club.link(`#invite=${(await club.desk()).invite}`));
  for (const page of [`/desk#token=${club.token}`, '/progress', '/cards']) await look(phone, club.link(page));
  for (const page of [`/desk#token=${club.token}`, '', '/report']) await look(phone, event + page);
  await look(phone, game.link('black'));
  await seat(phone, arbiter);
  await look(phone, game.link(), '.pane .moves');
  await seat(phone, white);
  await look(phone, game.link(), 'button.advised');
  await look(projector, game.link('audience', '/hall'), '.narration');
  await look(projector, game.link(), '.pane .moves');
  await seat(projector, white);
  await look(projector, game.link(), 'button.advised');
  for (const link of [`${event}/projector`, `${server.home}/computer`]) await look(projector, link);
  await white.act({ type: 'resign' });
  const landmarks = { '': '.ending li', '/review': '.mistakes', '/debrief': 'h2', '/tree': '.band' };
  for (const [page, landmark] of Object.entries(landmarks)) await look(phone, game.link(undefined, page), landmark);
});
