import { expect, test } from './support';
import { Firefox, WebKit } from './support/webdriver';

/** One person, who clicks and types for real. */
class Player {
  constructor(readonly browser) {}

  run(script, ...args) {
    return this.browser.command('ExecuteScript', { script: `return (${script})(...arguments)`, args });
  }

  expectText(text) {
    return expect.poll(() => this.run(() => document.body.textContent)).toContain(text);
  }

  /** Clicks a point of an element, given in shares of its size, once it is there, enabled and at rest. */
  async click(selector, text = '', across = 0.5, down = 0.5) {
    const locate = (selector, text, across, down) => {
      const element = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
      if (!element || element.matches(':disabled, [aria-disabled=true]')) return null;
      element.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      return width ? { x: Math.round(left + across * width), y: Math.round(top + down * height) } : null;
    };
    let point = null;
    await expect(async () => {
      const before = point;
      point = await this.run(locate, selector, text, across, down);
      expect(point, `${selector} ${text}`).not.toBeNull();
      expect(point).toEqual(before);
    }).toPass({ intervals: [100], timeout: 15_000 });
    const actions = [
      { type: 'pointerMove', ...point },
      ...['pointerDown', 'pointerUp'].map(type => ({ type, button: 0 })),
    ];
    await this.browser.command('PerformActions', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  }

  /** Types a text, and then Enter. */
  enter(text) {
    const actions = [...text, '\uE007'].flatMap(value => ['keyDown', 'keyUp'].map(type => ({ type, value })));
    return this.browser.command('PerformActions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** As White. */
  async move(board, ...squares) {
    for (const square of squares) {
      const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
      await this.click(`[aria-label="Board ${board}"] .chessboard cg-board`, '', (file + 0.5) / 8, (7.5 - rank) / 8);
    }
  }

  /** A button ignores a press just after it has appeared or moved, so this presses until the turn has gone. */
  send(game, ply) {
    return expect(async () => {
      if ((await game.view()).state.ply < ply) await this.click('button', 'Send turn');
      await expect.poll(async () => (await game.view()).state.ply, { timeout: 1_000 }).toBe(ply);
    }).toPass({ timeout: 30_000 });
  }
}

for (const [name, Browser] of Object.entries({ Firefox, WebKit })) {
  test(`a game with a Branching is played in ${name}`, async ({ server }) => {
    test.skip(!Browser.program, `${name} is not installed.`);
    const game = await server.game();
    const black = await game.join('black');
    const browser = new Browser();
    try {
      await browser.open();
      await browser.command('SetWindowRect', { width: 1366, height: 850 });
      await browser.command('Navigate', { url: game.link('white').replace('hall.test', '127.0.0.1') });
      const white = new Player(browser);
      await white.run(() => {
        window.faults = [];
        // Without `error` it is no exception, but a notice such as that a resize waits for the next frame.
        addEventListener('error', ({ error }) => error && window.faults.push(String(error)));
        addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
        addEventListener('securitypolicyviolation', ({ violatedDirective }) => window.faults.push(violatedDirective));
      });
      await white.click('form input');
      await white.enter('Ana');
      await white.expectText('Your turn');

      await white.move(1, 'e2', 'e4');
      await white.expectText('e4 on board 1');
      await white.move(1, 'd2', 'd4');
      await white.expectText('Branch with d4');
      await white.send(game, 1);
      await black.turn({ moves: { 1: 'e5', 2: 'd5' } });

      await white.expectText('Boards 1 and 2 need a move');
      await white.move(1, 'g1', 'f3');
      await white.expectText('♘f3 on board 1');
      await white.move(2, 'c2', 'c4');
      await white.expectText('c4 on board 2');
      await white.send(game, 3);
      await black.act({ type: 'resign' });
      await white.expectText('White won');

      const { log } = await game.record();
      expect(log[0].turn).toMatchObject({ moves: { 1: 'e4' }, split: { board: 1, move: 'd4' } });
      expect(log[2].turn).toEqual({ moves: { 1: 'Nf3', 2: 'c4' } });
      expect(await white.run(() => window.faults)).toEqual([]);
    } finally {
      await browser.stop();
      await test.info().attach('stderr', { body: browser.errors });
    }
  });
}
