import { expect, expectAccessible, test } from './support';

/** Taps two squares, once the board takes votes. */
async function vote(person, board, squares) {
  await expect(person.page.getByLabel(`Your vote on board ${board}`)).toBeVisible();
  await person.tapTwice(board, squares);
}

test('a crowd votes by two taps, branches, and keeps its votes through a restart', async ({ server, visitor }) => {
  const game = await server.game({ crowd: ['black'], clock: { per_turn_s: 3600 }, turn_limit: 2 });
  const [white, arbiter] = [await game.join('white'), await game.join('arbiter')];
  const endVote = () => arbiter.act({ type: 'rule', step: { do: 'set_clock', side: 'black', ms: 1 } });
  const [ana, bo, overlay] = [await visitor('phone'), await visitor(), await visitor('projector')];
  for (const voter of [ana, bo]) await voter.page.goto(game.link());
  await overlay.page.goto(game.link(undefined, '/overlay'));
  await expect(ana.status).toContainText('White to move');
  await white.turn({ moves: { 1: 'e4' } });
  await expect(ana.status).toContainText('The first vote starts the clock.');

  await vote(ana, 1, 'a7a6');
  await expect(bo.status).toContainText('1 voter.');
  await vote(ana, 1, 'e7e5');
  await expect(bo.board(1).locator('footer')).toHaveText('e5 100%');
  await vote(bo, 1, 'c7c5');
  const panel = overlay.page.getByRole('region', { name: 'The crowd’s votes' });
  await expect(panel).toContainText('2 voters. Board 1 branches: e5 with 5 chips, and c5 with 5.');
  await expect(ana.board(1).locator('.arrow-label')).toHaveText(['50%', '50%']);
  await expectAccessible(ana.page);

  await server.kill();
  await expect(ana.status).toContainText('Votes wait for the connection');
  await vote(bo, 1, 'e7e6');
  await server.start();
  await expect(panel).toContainText(/2 voters\. Board 1 branches: .*e6/, { timeout: 20_000 });
  await endVote();
  for (const voter of [ana, bo]) await expect(voter.status).toContainText(/Your e[56] is on board [12] with 5 chips/);

  await white.turn({ moves: { 1: 'd4', 2: 'd4' } });
  await ana.page.getByLabel('Your vote on board 2').selectOption('h6');
  await ana.page.getByLabel('Give up a board?').selectOption({ index: 1 });
  await expect(panel).toContainText('1 voter. Board 1 is given up.');
  await ana.page.reload();
  await expect(ana.page.getByLabel('Your vote on board 2')).toHaveValue('h6');
  await endVote();
  await expect(ana.status).toContainText(/Your h6 has scored \S+ of 10/);
  expect((await game.record()).log[3]).toEqual({ turn: { moves: { 2: 'h6' }, select: { board: 1, to: { 2: 5 } } } });
});

test('a captain starts against the crowd from the lobby, and sees its votes', async ({ server, visitor }) => {
  const [ana, bo] = [await visitor(), await visitor('phone')];
  await ana.page.goto(server.origin);
  await ana.press('Me against the crowd');
  const link = await ana.page.getByRole('listitem', { name: 'The crowd' }).getByRole('link').getAttribute('href');
  await bo.page.goto(link);
  await ana.press('Close');
  await ana.move(1, 'e2e4');
  await ana.send();
  await vote(bo, 1, 'g8f6');
  await expect(ana.status).toContainText('The crowd to move1 voter.');
  await expect(ana.board(1).locator('.arrow-label')).toHaveText('100%');
});

test('between two crowds a voter is dealt a side, keeps it in every tab, and can change it', async ({
  server,
  visitor,
}) => {
  const game = await server.game({ crowd: ['white', 'black'], clock: { per_turn_s: 3600 } });
  const ana = await visitor('phone');
  await ana.page.addInitScript(() => (Math.random = () => 0.9));
  await ana.page.goto(game.link());
  await expect(ana.status).toContainText('You play Black with everyone here');
  await ana.press('Change sides');
  await vote(ana, 1, 'e2e4');
  await expect(ana.button('Change sides')).toBeDisabled();

  const tab = await ana.page.context().newPage();
  await tab.goto(game.link());
  await expect(tab.getByLabel('Your vote on board 1')).toHaveValue('e4');
  await tab.getByLabel('Your vote on board 1').selectOption('d4');
  await expect(ana.page.getByLabel('Your vote on board 1')).toHaveValue('d4');
  await expect(ana.status).toContainText('1 voter.');
});
