/** Each of the adviser's sentences is read back, and checked on the board with chessops. */

import { makeFen } from 'chessops/fen';
import { makeSan, parseSan } from 'chessops/san';
import { makeSquare, parseSquare, squareFile, squareRank } from 'chessops/util';
import { expect, test } from 'vitest';
import { Server } from '../../tests/browser/support/server';
import { legalMoves, position } from '../src/lib/chess/moves';
import { describeMove, describeProspect, describeRisk } from '../src/state/coach/advice';

const POSITIONS = Number(process.env.BRANCHESS_POSITIONS ?? 60);
const WORTH = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** Castling, promotion, en passant, a mate, a forced stalemate or draw, and a mate that cannot be stopped. */
const RARE = [
  '3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1',
  '8/P6k/8/8/8/8/8/K7 w - - 0 1',
  '8/8/8/2k5/3Pp3/8/8/7K b - d3 0 1',
  '6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1',
  '7k/8/8/8/8/8/6q1/7K w - - 0 1',
  '7k/8/6K1/8/8/8/8/R7 b - - 0 1',
];

function after(pos, move) {
  const next = pos.clone();
  next.play(move);
  return next;
}

/** With the piece that moves, and the one that it takes. */
const movesOf = pos =>
  legalMoves(makeFen(pos.toSetup())).map(({ san, role, to }) => {
    const move = parseSan(pos, san);
    const next = after(pos, move);
    const lost = pos.board[next.turn].diff(next.board[next.turn]).first();
    return {
      role,
      to,
      from: move.from,
      next,
      taken: lost !== undefined && `${pos.board.getRole(lost)} on ${makeSquare(lost)}`,
    };
  });

const isAnswered = capture => movesOf(capture.next).some(({ to, taken }) => taken && to === capture.to);
const gain = capture => WORTH[capture.taken.split(' ')[0]] - (isAnswered(capture) ? WORTH[capture.role] : 0);
const winningCaptures = pos => movesOf(pos).filter(move => move.taken && gain(move) > 0);

function passed(pos) {
  const other = pos.clone();
  [other.turn, other.epSquare] = [pos.turn === 'white' ? 'black' : 'white', undefined];
  return other;
}

function claimsAbout(pos, san) {
  const own = movesOf(pos).find(
    ({ next }) => makeFen(next.toSetup()) === makeFen(after(pos, parseSan(pos, san)).toSetup()),
  );
  const { role, from, to, next, taken } = own;
  const [square, replies] = [parseSquare(to), movesOf(next)];
  const isDrawn = next.isStalemate() || next.isInsufficientMaterial();
  const checks = (word, promotion) =>
    next.isCheckmate() === (word === ': checkmate') &&
    next.isCheck() === Boolean(word) &&
    next.board.getRole(square) === (promotion ?? role);
  const isAhead = other => (pos.turn === 'white' ? 1 : -1) * (squareRank(other) - squareRank(square)) > 0;
  const origin = `(?: on ${makeSquare(from)})?`;
  const end = '(?: and becomes a (\\w+))?(: checkmate|, with check)?';
  return {
    [`(\\w+)${origin} to (..)${end}`]: (piece, on, promotion, word) =>
      piece.toLowerCase() === role && on === to && !taken && checks(word, promotion),
    [`(\\w+)${origin} takes the (\\w+ on ..)${end}`]: (piece, what, promotion, word) =>
      piece.toLowerCase() === role && what === taken && checks(word, promotion),
    [`King castles to (..)${end}`]: (on, _, word) => on === to && Math.abs(square - from) === 2 && checks(word),
    'It wins the board': () => next.isCheckmate(),
    'No risk': () => next.isCheckmate(),
    'Each team gets half of the chips': () => isDrawn,
    'It ends the board in a draw': () => isDrawn,
    'It gets your king out of check': () => pos.isCheck(),
    'It looks after your (\\w+ on (..)), which was in danger': (what, on) =>
      winningCaptures(passed(pos)).some(threat => threat.taken === what) &&
      !winningCaptures(next).some(({ taken }) => taken.endsWith(parseSquare(on) === from ? to : on)),
    'It attacks their (\\w+ on ..)': what =>
      winningCaptures(passed(next)).some(threat => threat.taken === what && threat.from === square),
    'It brings a piece off your back row': () =>
      squareRank(from) === (pos.turn === 'white' ? 0 : 7) && squareRank(square) !== squareRank(from),
    'It puts a pawn in the centre': () => role === 'pawn' && ['d4', 'e4', 'd5', 'e5'].includes(to),
    'It puts a rook on a line without pawns': () =>
      role === 'rook' && [...next.board.pawn].every(pawn => squareFile(pawn) !== squareFile(square)),
    'No pawn of theirs can stop this one': () =>
      role === 'pawn' &&
      ![...next.board.pieces(next.turn, 'pawn')].some(
        pawn => isAhead(pawn) && Math.abs(squareFile(pawn) - squareFile(square)) <= 1,
      ) &&
      !replies.some(reply => reply.role === 'pawn' && reply.taken === `pawn on ${to}`),
    'Their (\\w+) can then give checkmate': piece =>
      replies.some(reply => reply.role === piece && reply.next.isCheckmate()),
    'Their (\\w+) can then give check': piece => replies.some(reply => reply.role === piece && reply.next.isCheck()),
    'Their (\\w+) can take (it back|it|your \\w+ on ..)(, and you can then take that \\1)?': (piece, what, answered) =>
      (what !== 'it back' || Boolean(taken)) &&
      replies.some(
        reply =>
          reply.role === piece &&
          reply.taken &&
          (what.startsWith('it') ? reply.taken.endsWith(to) : `your ${reply.taken}` === what) &&
          isAnswered(reply) === Boolean(answered),
      ),
    'They have no safe check or winning capture': () =>
      replies.every(reply => !reply.next.isCheck() || winningCaptures(reply.next).some(({ to }) => to === reply.to)) &&
      winningCaptures(next).length === 0,
    // The search's opinion, which docs/coach.md measures. Only what the rules settle can be checked here.
    '(?:You are (far behind|behind|ahead|far ahead)|About even)': standing =>
      !next.isEnd() && (standing === 'far behind' || !replies.some(reply => reply.next.isCheckmate())),
  };
}

function* randomPositions(count) {
  let seed = 1992;
  const below = limit => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  for (let made = 0; made < count; ) {
    const pos = position(START);
    for (let plies = 2 + below(110); plies > 0 && !pos.isEnd(); plies--) {
      const moves = legalMoves(makeFen(pos.toSetup()));
      // Captures are favoured, so that some games come to an ending.
      const captures = below(2) ? moves.filter(({ san }) => san.includes('x')) : [];
      const choices = captures.length > 0 ? captures : moves;
      pos.play(parseSan(pos, choices[below(choices.length)].san));
    }
    if (pos.isEnd()) continue;
    made++;
    yield makeFen(pos.toSetup());
  }
}

test('every sentence of the adviser is true, on random positions', { timeout: 10_000 * POSITIONS }, async () => {
  const [server, used] = [new Server(), new Set()];
  await server.start('--engine', 'none', '--rate-limits', 'off');
  try {
    for (const fen of [...RARE, ...randomPositions(POSITIONS)]) {
      const [pos, game] = [position(fen), await server.game({ settings: { fen }, adviser: true })];
      const { boards } = await (await game.join(pos.turn)).get('/advice');
      expect(boards[0].moves.length).toBeGreaterThan(0);
      for (const advised of boards[0].moves) {
        expect(makeSan(pos, parseSan(pos, advised.move))).toBe(advised.move);
        const claims = Object.entries(claimsAbout(pos, advised.move));
        const text = `${describeMove(advised)}. ${describeProspect(advised)} ${describeRisk(advised)}`;
        for (const sentence of text.split(/\. ?/).filter(Boolean)) {
          const index = claims.findIndex(([pattern]) => RegExp(`^${pattern}$`).test(sentence));
          const [pattern, holds] = claims[index] ?? [];
          expect(
            holds?.(...RegExp(`^${pattern}$`).exec(sentence).slice(1)),
            `${fen} ${advised.move}: ${sentence}`,
          ).toBe(true);
          used.add(index);
        }
      }
    }
  } finally {
    await server.remove();
  }
  expect(Object.keys(claimsAbout(position(START), 'e4')).filter((_, index) => !used.has(index))).toEqual([]);
});
