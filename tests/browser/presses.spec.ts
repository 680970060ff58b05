import { expect, FIVE_BOARDS, test } from './support';

/** A phone whose time the test can stop. */
async function phone(visitor) {
  const person = await visitor('phone');
  await person.page.clock.install();
  return person;
}

/** Taps a control, and taps the same spot again once the page has changed, with no time passing for the page. */
async function doubleTap(person, control, changed) {
  await control.tap({ trial: true });
  await person.stopTime();
  await control.scrollIntoViewIfNeeded();
  const spot = await person.middleOf(control);
  await person.page.touchscreen.tap(...spot);
  await changed();
  await person.page.touchscreen.tap(...spot);
  await person.page.clock.resume();
}

test('a double tap counts once, whatever its first half puts under the finger', async ({ server, visitor }) => {
  const game = await server.game({ ready_check: true });
  const ana = await (await phone(visitor)).join(game.link('white'), 'Ana');
  const black = await game.join('black');
  const shows = name => () => expect(ana.button(name)).toBeVisible();

  await doubleTap(ana, ana.button('We are ready'), shows('Not ready after all'));
  await black.act({ type: 'agree', to: 'start' });

  await ana.move(1, 'e2e4');
  await ana.move(1, 'd2d4');
  await doubleTap(ana, ana.button('More chips for board 2'), () => expect(ana.status).toContainText('takes 6 chips'));
  await expect(ana.status).toContainText('takes 7 chips');
  await doubleTap(ana, ana.button('Undo: e4 on board 1'), () => ana.expectDraft('d4 on board 1'));
  await ana.send();
  expect((await game.record()).log).toEqual([{ turn: { moves: { 1: 'd4' } } }]);

  await black.act({ type: 'agree', to: 'pause' });
  await ana.press('Agree');
  await doubleTap(ana, ana.button('Resume'), shows('Not ready after all'));
  await black.act({ type: 'agree', to: 'resume' });
  await expect(ana.status).toContainText('Black to move');

  await black.act({ type: 'resign' });
  await doubleTap(ana, ana.button('Offer a rematch'), shows('Withdraw'));
  await black.act({ type: 'agree', to: 'rematch' });
  await expect(ana.page).not.toHaveURL(game.link());
});

test('in the team room, a second tap does not land on the next control', async ({ server, visitor }) => {
  const game = await server.game({ mode: 'vote' });
  const ana = await (await phone(visitor)).join(game.link('white'), 'Ana');
  const [bo, chloe] = [await game.join('white', 'Bo'), await game.join('white', 'Chloé')];
  const propose = (seat, move) =>
    seat.act({ type: 'decide', ply: 0, step: { do: 'propose', idea: { kind: 'move', board: 1, move } } });

  // A Branching offer leaves the vote button where it is, and takes the place of the tabs below.
  await propose(bo, 'e4');
  const vote = ana.button('Vote for e4 on board 1');
  await vote.tap({ trial: true });
  await vote.evaluate(button => {
    button.scrollIntoView({ block: 'center' });
    // The browser's own would come only with the next frame.
    dispatchEvent(new Event('scroll'));
  });
  await expect(ana.button('Team')).toBeInViewport();
  const place = await vote.boundingBox();
  await ana.stopTime();
  await propose(chloe, 'd4');
  await expect(ana.button('Branch board 1')).toHaveCSS('pointer-events', 'none');
  expect(await vote.boundingBox()).toEqual(place);
  await ana.page.clock.resume();
  await vote.tap();

  await doubleTap(ana, ana.button('Open the vote'), () => expect(ana.button(/^Send turn/)).toBeVisible());

  await ana.press('Analysis');
  await ana.press('Load board 1');
  await ana.analyse('g1f3');
  const line = ana.page.locator('.variations');
  await expect(line).toContainText('f3');
  await ana.analyse('d7d5');
  await expect(line).toContainText('d5');
  await doubleTap(ana, ana.button('Delete this move and what follows'), () => expect(line).not.toContainText('d5'));

  await ana.press('Team');
  await ana.page.getByLabel('Close the room').tap();
  await expect(ana.page.getByLabel('Close the room')).toBeChecked();
  await ana.press('Chat');
  for (const name of ['Dan', 'Eli', 'Fay']) await game.join('white', name);
  const waiting = ana.page.locator('.join-request');
  await expect(waiting).toHaveText([/^Dan/, /^Eli/, /^Fay/]);
  await doubleTap(ana, ana.button('Let in', waiting.nth(1)), () => expect(waiting).toHaveCount(2));

  // Commands are answered in order, so whatever a second tap sent has had its effect by now.
  await ana.say('Done');
  await expect(ana.page.getByRole('log')).toContainText('Done');
  await expect(waiting).toHaveText([/^Dan/, /^Fay/]);
  await expect(line).toContainText('f3');
  expect((await game.view()).state.ply).toBe(0);
});

/** Runs in the page: notes the clicks that reach a control, and finds the controls that have had none yet. */
function watchControls() {
  const CONTROLS = 'button:enabled, a[href^="/"]:not([target], [download]), summary, input[type=checkbox]';
  const nameOf = control =>
    (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).replace(/[\d½]+/g, '').trim();
  // One control of each name is pressed on a page. Pages share their top bar and dialogs, where once is enough.
  const memoryOf = control => (control.closest('.top-bar :is(.brand, .menu button), dialog') ? sessionStorage : tried);
  const tried = {};
  const tries = control => Number(memoryOf(control)[`tries ${nameOf(control)}`] ?? 0);
  const setTries = (control, count) => (memoryOf(control)[`tries ${nameOf(control)}`] = count);
  const MOST_TRIES = 3;

  const presses = [];
  const note = ({ target, isTrusted }) => {
    const control = isTrusted && target.closest(CONTROLS);
    if (control) setTries(control, MOST_TRIES);
    if (control && !control.matches('[data-repeats]')) presses.push(nameOf(control));
  };
  document.addEventListener('click', note, true);
  // The sweep stays in one tab, and does not wait for holds to end.
  window.open = window.print = Element.prototype.requestFullscreen = async () => {};
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;

  /** An open dialog's controls come first. The last comes first, so that Close is pressed last. */
  function nextSpot() {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    for (const control of [...(dialog ?? document).querySelectorAll(CONTROLS)].reverse()) {
      // Another language loads the page again.
      if (tries(control) >= MOST_TRIES || control.querySelector('[lang]')) continue;
      for (const menu of document.querySelectorAll('details')) menu.open = menu.contains(control);
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      if (!control.contains(document.elementFromPoint(...spot))) continue;
      setTries(control, tries(control) + 1);
      return { spot };
    }
    dialog?.close();
    return { isDone: !dialog };
  }

  window.nextStep = path => {
    skipped += 500;
    for (const held of document.querySelectorAll('[data-held]')) held.removeAttribute('data-held');
    const hasLeft = location.pathname !== path;
    if (hasLeft) {
      history.pushState(null, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
    }
    return { names: presses.splice(0), hasLeft, ...(!hasLeft && nextSpot()) };
  };
}

/** Double-clicks every control of a page, its menus and its dialogs. Returns the names of those that took a press. */
async function doublePressAll({ page }, address, ready) {
  const [pressed, path] = [[], new URL(address).pathname];
  await page.goto(address);
  await expect(page.getByText(ready).first()).toBeVisible();
  for (;;) {
    const { names, hasLeft, spot, isDone } = await page.evaluate(path => nextStep(path), path);
    if (names.length > 1) throw new Error(`One double click on ${path} pressed ${names.join(' and ')}.`);
    pressed.push(...names);
    if (isDone) return pressed;
    if (spot) await page.mouse.dblclick(...spot);
    if (hasLeft) await expect(page.getByText(ready).or(page.getByRole('heading')).first()).toBeVisible();
  }
}

test('every control of every page takes a double click as one press', async ({ server, visitor }) => {
  test.slow();
  const person = await visitor('laptop', { reducedMotion: 'reduce' });
  await person.page.addInitScript(watchControls);
  const pressed = [];
  const sweep = async (address, ready) => pressed.push(...(await doublePressAll(person, address, ready)));

  await sweep(server.origin, 'Play the computer');
  await sweep(`${server.origin}/join`, /code/);
  await sweep(`${server.origin}/events/new`, /Games, tie-breaks/);

  const game = await server.game();
  await person.join(game.link('white'), 'Ana');
  await sweep(game.link(), 'Your turn');

  const watched = await server.game();
  await (await watched.captains()).play(...FIVE_BOARDS);
  await person.join(watched.link('arbiter'), 'Eli');
  for (const page of ['/tree', '/replay', '/desk']) await sweep(watched.link(undefined, page), 'Connected');
  for (const page of ['/sheet', '/hall', '/overlay', '/embed']) await sweep(watched.link(undefined, page), 'White');
  await sweep(watched.link(undefined, '/debrief'), /debrief/i);
  await sweep(watched.link(), 'Connected');

  const teams = ['Rooks', 'Knights'].map(name => ({ name, members: [{ name: 'Bo', captain: true }] }));
  const event = await server.event({ format: 'round_robin', teams });
  await event.act({ do: 'registration', open: true });
  await sweep(event.link(`/register#invite=${(await event.adminView()).registration_invite}`), 'Spring Cup');
  await sweep(event.card(0), 'Rooks');
  await person.page.goto(event.desk);
  await expect(person.page).toHaveURL(event.link('/desk'));
  for (const page of ['', '/projector', '/cards', '/report', '/desk']) await sweep(event.link(page), 'Spring Cup');

  expect(pressed).toEqual(
    expect.arrayContaining(['Learn', 'Flip the boards', 'Pause the game', 'To the start', 'Register the team']),
  );
  expect(pressed.length).toBeGreaterThan(80);
});
