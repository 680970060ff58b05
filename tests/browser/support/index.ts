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

  /** Opens a browser of someone's own. Any uncaught error, breach of the page's policy or outside request fails the test. */
  visitor: async ({ browser, server }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (screen = 'laptop', options = {}) => {
      const context = await browser.newContext({ ...SCREENS[screen], ...options });
      contexts.push(context);
      context.on('weberror', failure => faults.push(failure.error().stack));
      context.on('console', message => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      context.on('request', request => request.url().startsWith(server.origin) || faults.push(request.url()));
      return new Visitor(await context.newPage(), screen === 'phone');
    });
    await Promise.all(contexts.map(context => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Four turns that fill all five boards, and leave White to move. */
export const FIVE_BOARDS = [
  { moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 4 } },
  { moves: { 1: 'e5', 2: 'd5' }, split: { board: 1, move: 'c5', rating: 3 } },
  { moves: { 1: 'Nf3', 2: 'c4', 3: 'Nf3' }, split: { board: 2, move: 'Bf4', rating: 2 } },
  { moves: { 1: 'Nc6', 2: 'e6', 3: 'd6', 4: 'Nf6' }, split: { board: 3, move: 'e6', rating: 1 } },
];
