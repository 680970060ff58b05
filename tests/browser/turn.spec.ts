import { expect, FIVE_BOARDS, SCREENS, test } from './support';

/** White's captain at a browser, and Black's without one. */
async function whiteAtABrowser(server, visitor, request = {}, screen = 'laptop') {
  const game = await server.game(request);
  const white = await (await visitor(screen)).join(game.link('white'), 'Ana');
  const token = await white.page.evaluate(() =>
    JSON.parse(Object.entries(sessionStorage).find(([key]) => key.includes('seat'))[1]),
  );
  const black = await game.join('black');
  const playFor = async turns => {
    for (const [ply, turn] of turns.entries()) {
      if (ply % 2) await black.turn(turn);
      else await server.call(`${new URL(game.link()).pathname}/turns`, { ply, turn }, token);
    }
    await expect(white.status).toContainText('Your turn');
  };
  return { game, white, black, playFor };
}

test('a five-board turn is typed without the mouse', async ({ server, visitor }) => {
  const { game, white, playFor } = await whiteAtABrowser(server, visitor);
  await playFor(FIVE_BOARDS);
  await expect(white.status).toContainText('Boards 1, 2, 3, 4 and 5 need a move.');

  await white.page.keyboard.type('Bb5\nb1c3\nBb5+\nKe3\n');
  await expect(white.notice).toHaveText('“Ke3” is not a legal move here.');
  await white.page.keyboard.type('e3\nnc3\n');
  await expect(white.status).toContainText('Black to move');
  expect((await game.record()).log[4].turn).toEqual({ moves: { 1: 'Bb5', 2: 'Nc3', 3: 'Bb5+', 4: 'e3', 5: 'Nc3' } });
});

test('a draft is undone part by part, outlives a reload, and says what is not allowed', async ({ server, visitor }) => {
  const { game, white, playFor } = await whiteAtABrowser(server, visitor);
  await playFor(FIVE_BOARDS);

  await white.move(1, 'f1b5');
  await white.move(1, 'f1c4');
  await expect(white.notice).toHaveText('♗c4 replaces ♗b5. No board is free for a Branching.');
  await white.chips(5).click();
  await expect(white.notice).toHaveText('Board 5 must keep its last chip.');

  await white.press('Selection', white.board(2));
  await white.press('More chips for board 4');
  await expect(white.button('Selection', white.board(3))).toBeDisabled();
  await white.button('Selection', white.board(3)).click({ force: true });
  await expect(white.notice).toHaveText('A turn has one Selection, and board 2 has it.');
  await white.move(1, 'd2d4');
  const selection = 'Selection of board 2: 2 points to Black, 1 chip to board 3 and 1 chip to board 4';
  const draft = [selection, '♗c4 on board 1', 'Branch with d4, which takes 1 chip to board 2'];
  await white.expectDraft(...draft);

  await white.page.reload();
  await white.expectDraft(...draft);
  await white.press(`Undo: ${selection}`);
  await expect(white.notice).toHaveText('The Branching no longer fits, and has been undone.');
  await white.dragPiece(1, 'c4f1');
  await white.expectDraft();
  expect((await game.view()).state.ply).toBe(4);
});

test('draws are offered, accepted and claimed, and a board is resigned', async ({ server, visitor }) => {
  const fen = '4k3/7r/8/8/8/8/R7/4K3 w - - 96 80';
  const { game, white, black, playFor } = await whiteAtABrowser(server, visitor, { settings: { fen } });
  await playFor([
    { moves: { 1: 'Ra1' }, split: { board: 1, move: 'Rb2', rating: 4 } },
    { moves: { 1: 'Rh6', 2: 'Rh5' }, split: { board: 1, move: 'Rg7', rating: 1 }, offer_draw: [2] },
  ]);

  await white.press('Accept draw', white.board(2));
  await white.page.getByLabel('More for board 3').click();
  await expect(white.button(/^Claim draw/)).toBeDisabled();
  await white.press(/^Resign this board/);
  await white.move(1, 'a1a2');
  await white.page.getByLabel('More for board 1').click();
  await white.press(/^Offer a draw/);
  await white.send();
  await white.expectScore('2', '3');
  await expect(white.board(1)).toContainText('Draw offered');

  await black.turn({ moves: { 1: 'Rh7' } });
  await white.press('Claim draw');
  await white.send();
  await white.expectScore('4½', '5½');
  expect((await game.view()).state.branches.map(branch => branch.status)).toContain('fifty_moves');
});

test('a promotion asks which piece, typed or dragged, and two pieces are two branches', async ({ server, visitor }) => {
  const { white } = await whiteAtABrowser(server, visitor, { settings: { fen: '8/P7/8/8/8/8/7k/K7 w - - 0 1' } });
  await expect(white.status).toContainText('Your turn');
  await white.page.keyboard.type('a7a8\n');
  await white.press('rook');
  await white.dragPiece(1, 'a7a8');
  await expect(white.page.getByRole('group', { name: 'Promote to which piece?' })).toBeVisible();
  await white.page.keyboard.press('q');
  await white.expectDraft('a8=♖ on board 1', 'Branch with a8=♕, which takes 5 chips to board 2');
});

test('typing can be corrected or left unfinished, and Enter sends wherever the mouse has been', async ({
  server,
  visitor,
}) => {
  const { game, white, black } = await whiteAtABrowser(server, visitor, {
    settings: { fen: '4k3/7p/8/8/8/8/3P4/R3K2R w KQ - 0 1' },
  });
  await expect(white.status).toContainText('Your turn');
  await white.page.keyboard.type('d3');
  await white.page.keyboard.press('Backspace');
  await white.page.keyboard.type('d4 O-O');
  await white.press('Flip the boards');
  await white.press('More chips for board 2');
  await white.page.keyboard.press('Enter');
  await expect(white.status).toContainText('Black to move');
  expect((await game.record()).log[0].turn).toEqual({
    moves: { 1: 'd4' },
    split: { board: 1, move: 'O-O', rating: 6 },
  });

  await black.turn({ moves: { 1: 'h6' }, resign: [2] });
  await white.page.getByLabel('Message to your team').fill('half a thought');
  await white.dragPiece(1, 'd4d5');
  await white.expectDraft('d5 on board 1');
  await white.page.keyboard.press('Enter');
  await expect(white.status).toContainText('d5 on board 1');
  await expect(white.status).toContainText('Black to move');
});

test('a ruling costs the draft only its own board, and a takeback is announced', async ({ server, visitor }) => {
  const { game, white, playFor } = await whiteAtABrowser(server, visitor);
  const arbiter = await game.join('arbiter');
  await playFor(FIVE_BOARDS);
  await white.move(1, 'f1b5');
  await white.move(2, 'b1c3');
  await arbiter.act({ type: 'adjudicate', board: 2, result: '1-0' });
  await white.expectDraft('♗b5 on board 1');
  await arbiter.act({ type: 'take_back', seq: 5 });
  await expect(white.notice).toHaveText('The arbiter has taken the last turn back.');
});

test('a click lands on its square after a banner has shifted the page', async ({ server, visitor }) => {
  const { white } = await whiteAtABrowser(server, visitor);
  await white.move(1, 'g1f3');
  await white.press('Undo ♘f3 on board 1');
  await white.page.evaluate(() => {
    document.querySelector('.top-bar').style.marginTop = '-45px';
  });
  await white.move(1, 'e2e4');
  await white.expectDraft('e4 on board 1');
});

for (const screen of Object.keys(SCREENS)) {
  test(`five boards fit a ${screen}`, async ({ server, visitor }) => {
    const request = { white: 'Red Rooks', black: 'Night Knights', clock: { base_s: 1800, increment_s: 10 } };
    const { white, playFor } = await whiteAtABrowser(server, visitor, request, screen);
    await playFor(FIVE_BOARDS);
    await expect(white.page.locator(screen === 'phone' ? 'button.thumbnail' : 'cg-board')).toHaveCount(5);
    await white.move(1, 'f1b5');
    await white.page.screenshot({ path: test.info().outputPath(`${screen}.png`), animations: 'disabled' });

    for (const part of await white.page.locator('cg-board, .thumbnail, .clock, .send .button, .pane footer').all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    for (const board of await white.page.locator('cg-board').all()) {
      const { width, height } = await board.boundingBox();
      expect(width).toBe(height);
      expect(width).toBeGreaterThan(250);
    }
    const overflow = await white.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(overflow).toBe(0);
  });
}
