import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from './server';
import { Visitor } from './visitor';

export const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 768 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Opens a browser of someone's own. Any uncaught error, outside request or breach of policy not `expected` fails the test. */
  visitor: async ({ browser, server }, use) => {
    const [contexts, faults, requested] = [[], [], new Set()];
    await use(async (screen = 'laptop', options = {}, expected = /$^/) => {
      const context = await browser.newContext({ ...SCREENS[screen], ...options });
      contexts.push(context);
      context.on('weberror', failure => faults.push(failure.error().stack));
      context.on('console', message => {
        const text = message.text();
        if (/Content Security Policy/.test(text) && !expected.test(text)) faults.push(text);
      });
      context.on('request', request => requested.add(request.url()));
      return new Visitor(await context.newPage(), screen === 'phone');
    });
    await Promise.all(contexts.map(context => context.close()));
    expect([...faults, ...[...requested].filter(url => !server.owns(url))]).toEqual([]);
  },
});

export { expect };

export const ranking = ({ page }) => page.getByRole('table', { name: 'Standings' }).getByRole('rowheader');
export const expectText = ({ page }, text) => expect(page.getByText(text).first()).toBeVisible();

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.target}`)),
      page.url(),
    )
    .toEqual([]);
}

/** Four turns that fill all five boards, and leave White to move. */
export const FIVE_BOARDS = [
  { moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } },
  { moves: { 1: 'e5', 2: 'd5' }, split: { board: 1, move: 'c5', rating: 3 } },
  { moves: { 1: 'Nf3', 2: 'c4', 3: 'Nf3' }, split: { board: 2, move: 'Bf4', rating: 2 } },
  { moves: { 1: 'Nc6', 2: 'e6', 3: 'd6', 4: 'Nf6' }, split: { board: 3, move: 'e6', rating: 1 } },
];

/** Eight more, with two Passes and a Selection. White hangs a pawn on board 4 at turn 9, and wins both queens. */
export const MIDDLEGAME = [
  { moves: { 1: 'Bb5', 2: 'Nc3', 3: 'd4', 4: 'e3', 5: 'd4' }, pass: { from: 1, to: 4 } },
  { moves: { 1: 'a6', 2: 'Nf6', 3: 'cxd4', 4: 'c5', 5: 'cxd4' }, pass: { from: 3, to: 2 } },
  { moves: { 1: 'Ba4', 2: 'Bg5', 3: 'Nxd4', 4: 'c3', 5: 'Nxd4' } },
  { moves: { 1: 'Nf6', 2: 'Be7', 3: 'Nf6', 4: 'Qa5', 5: 'Qh4' } },
  { moves: { 1: 'O-O', 2: 'e3', 3: 'Nc3', 4: 'b4', 5: 'Nc3' } },
  { moves: { 1: 'Be7', 2: 'O-O', 3: 'a6', 4: 'Qxa2', 5: 'Qxe4+' } },
  { moves: { 1: 'Re1', 2: 'Nf3', 3: 'Be3', 4: 'Rxa2', 5: 'Nxe4' } },
  { moves: { 1: 'b5', 2: 'h6', 3: 'e5', 5: 'd5' }, select: { board: 4, to: { 1: 1, 3: 2 } } },
];
