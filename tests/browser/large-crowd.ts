/** 10,000 voters and three browsers play a captain, through a restart. `tests/load/run large-crowd` starts it. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from './support';

const FLAGS = ['--rate-limits', 'off'];

test('ten thousand voters and three browsers play a limited game, through a restart', async ({ server, visitor }) => {
  test.setTimeout(600_000);
  await server.kill();
  await server.start(...FLAGS);
  const game = await server.game({ white: 'Ana', crowd: ['black'], clock: { per_turn_s: 25 }, turn_limit: 3 });
  const ana = await (await visitor()).join(game.link('white'), 'Ana');
  const [voters, overlay] = [[await visitor('phone'), await visitor('phone')], await visitor('projector')];
  for (const { page } of voters) await page.goto(game.link());
  await overlay.page.goto(game.link(undefined, '/overlay'));
  const { id } = await game.view();
  const load = spawn(process.env.BRANCHESS_LOAD, ['voters', server.port, id], { stdio: 'inherit' });
  const ended = once(load, 'exit');

  try {
    for (const [turn, squares] of ['a2a3', 'h2h3', 'b2b3'].entries()) {
      await expect.poll(async () => (await game.view()).state.ply, { timeout: 60_000 }).toBe(2 * turn);
      for (let board = 1; board <= turn + 1; board++) await ana.move(board, squares);
      await ana.send();
      for (const { page } of voters) await page.getByLabel('Your vote on board 1').selectOption({ index: 1 });
      if (turn === 1) {
        await server.kill();
        await server.start(...FLAGS);
      }
      await expect(overlay.page.getByText(/10,?002 voters/)).toBeVisible({ timeout: 24_000 });
      for (const [name, { page }] of Object.entries({ overlay, voter: voters[0], captain: ana }))
        await page.screenshot({ path: test.info().outputPath(`${name}-${turn + 1}.png`) });
    }
    expect(await ended).toEqual([0, null]);
  } finally {
    load.kill();
  }
  const { steps } = await server.call(`/games/${id}/history`);
  expect(steps.flatMap(({ tally }) => tally?.voters ?? [])).toEqual([10_002, 10_002, 10_002]);
  for (const { status } of voters) await expect(status).toContainText(/The crowd|Ana|draw/);
});
