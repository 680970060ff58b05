import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** One person at one browser, who does everything by real clicks, taps and keys. */
export class Visitor {
  wordForBoard = 'Board';

  constructor(
    readonly page: Page,
    readonly touch: boolean,
  ) {}

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async press(name, within?) {
    const button = this.button(name, within);
    // Playwright would wait for a held control by itself, but it scrolls the page about while it does.
    await expect(button).not.toHaveAttribute('data-held');
    await (this.touch ? button.tap() : button.click());
  }

  /** Stops a clock that was installed with `page.clock`, after a jump in which every hold on a control ends. */
  async stopTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5_000);
  }

  async middleOf(control) {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Picks an item from a ⋯ menu. */
  async choose(menu, item) {
    await this.page.getByLabel(menu, { exact: true }).click();
    await this.press(item, this.page.locator('.menu[open]'));
  }

  /** Fills in the dialog that is open, from the top, and goes ahead. */
  async answer(verb, ...answers) {
    const dialog = this.page.getByRole('dialog');
    for (const [index, answer] of answers.entries()) await dialog.locator('input').nth(index).fill(answer);
    await this.press(verb, dialog);
  }

  /** Opens the lobby, with the options of a new game unfolded. */
  async openOptions(server) {
    await this.page.goto(server.origin);
    await this.page.getByText('More options').click();
  }

  /** A board of the game, or with 'Analysis' the analysis board on show. */
  board(number) {
    if (number === 'Analysis') return this.page.getByRole('region', { name: number, exact: true });
    return this.page.getByRole('region', { name: `${this.wordForBoard} ${number}`, exact: true });
  }

  chips(number) {
    return this.board(number).locator('.tray');
  }

  get status() {
    return this.page.getByRole('region', { name: 'Turn', exact: true });
  }

  get notice() {
    return this.page.locator('.toast');
  }

  async join(link, name) {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.press('Join');
    await expect(this.page.getByText('Connected')).toBeVisible();
    return this;
  }

  /** The middle of a square, on the screen. */
  async point(number, square) {
    const board = this.board(number).locator('.chessboard .cg-wrap:visible');
    await board.evaluate(element => element.scrollIntoView({ block: 'nearest' }));
    const flipped = (await board.getAttribute('class')).includes('orientation-black');
    const box = await board.boundingBox();
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [column, row] = flipped ? [7 - file, rank] : [file, 7 - rank];
    return [box.x + ((column + 0.5) * box.width) / 8, box.y + ((row + 0.5) * box.height) / 8];
  }

  async tap(number, square) {
    const [x, y] = await this.point(number, square);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Taps two squares, such as `e2e4`, once the board takes moves. A phone then goes on to the next board. */
  async moveAndGoOn(number, squares) {
    await expect(this.board(number).locator('button.tray')).toBeVisible();
    await this.tapTwice(number, squares);
  }

  /** The same, but a phone stays on the board, as it does for someone who goes on working there at once. */
  async move(number, squares) {
    await this.page.evaluate(() => {
      const goOnWorking = () => setTimeout(() => document.body.dispatchEvent(new KeyboardEvent('keydown')), 150);
      window.stayOnBoard ??= goOnWorking;
      addEventListener('touchstart', window.stayOnBoard, true);
    });
    await this.moveAndGoOn(number, squares);
    await this.page.evaluate(() => removeEventListener('touchstart', window.stayOnBoard, true));
  }

  analyse(squares) {
    return this.tapTwice('Analysis', squares);
  }

  async tapTwice(number, squares) {
    await this.tap(number, squares.slice(0, 2));
    await expect(this.board(number).locator('square.selected:visible')).toHaveCount(1);
    await this.tap(number, squares.slice(2));
    // Chessground reports a move from a timer of its own.
    await this.page.evaluate(() => new Promise(done => setTimeout(() => requestAnimationFrame(done), 1)));
  }

  async drag(from, to, button = 'left') {
    await this.page.mouse.move(...from);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...to, { steps: 8 });
    // Chessground follows the pointer once a frame.
    await this.page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
    await this.page.mouse.up({ button });
  }

  async dragPiece(number, squares) {
    await expect(this.board(number).locator('button.tray')).toBeVisible();
    await this.drag(await this.point(number, squares.slice(0, 2)), await this.point(number, squares.slice(2)));
  }

  async say(text) {
    await this.page.getByLabel('Message to your team').fill(text);
    await this.page.keyboard.press('Enter');
  }

  proposal(name) {
    return this.page.getByRole('list', { name: 'Proposals' }).getByRole('listitem', { name, exact: true });
  }

  /** Presses Tab until the focus is on a control, and then Enter. */
  async tabTo(control) {
    await expect(control).toBeVisible();
    for (let presses = 0; !(await control.evaluate(element => element === document.activeElement)); presses++) {
      expect(presses, 'Tab never reaches it').toBeLessThan(100);
      await this.page.keyboard.press('Tab');
    }
    await this.page.keyboard.press('Enter');
  }

  /** The text of the file that `action` downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return readFileSync(await file.path(), 'utf8');
  }

  expectDraft(...parts) {
    return expect(this.page.getByRole('list', { name: 'Your draft' }).locator('li > span')).toHaveText(parts);
  }

  async send() {
    await this.press(/^Send turn/);
    await this.expectDraft();
  }

  async expectScore(white, black) {
    await expect(this.page.getByLabel('White’s score')).toHaveText(white);
    await expect(this.page.getByLabel('Black’s score')).toHaveText(black);
  }
}
