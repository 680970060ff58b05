/** What a team lays over a position: the arrows of its proposals, and whatever its members draw. */

import { legalMoves } from '../draft/chess';
import type { Session } from '../game/session';
import type { Proposal, Shape, Spot } from '../protocol';
import type { Mark } from '../ui/Chessboard';
import { boardOf } from './ideas';
import { colourOf, shortNames } from './people';
import { sameSpot } from './rooms';

export function proposalMarks(session: Session, proposals: Proposal[], board: number, fen: string): Mark[] {
  const moves = proposals.flatMap(({ idea, by, votes }) => {
    if (boardOf(idea) !== board) return [];
    if (idea.kind === 'split') return [idea.first, idea.second].map(san => ({ san, by, votes, sign: 'both: ' }));
    return idea.kind === 'move' ? [{ san: idea.move, by, votes, sign: '' }] : [];
  });
  const legal = moves.length ? legalMoves(fen) : [];
  const voters = Math.max(session.teamOf(session.state.value.to_move).length, 2);
  return moves.flatMap(({ san, by, votes, sign }) => {
    const move = legal.find(candidate => candidate.san === san);
    const [colour, label] = [colourOf(session.person(by)), sign + shortNames(votes.map(seat => session.person(seat)))];
    return move ? [{ from: move.from, to: move.to, colour, label, weight: votes.length / voters }] : [];
  });
}

export const drawnMarks = (session: Session, spot: Spot): Mark[] =>
  session.rooms.drawings.value
    .filter(drawing => sameSpot(drawing.spot, spot) && session.person(drawing.seat))
    .flatMap(({ seat, shapes }) => shapes.map(shape => ({ ...shape, colour: colourOf(session.person(seat)) })));

const own = (session: Session) => session.rooms.drawings.value.filter(({ seat }) => seat === session.me.value?.seat);

/** Draws a shape for the room; drawing it again erases it. `undefined` for someone who has no room to draw in. */
export function drawer(session: Session, spot: Spot): ((shape: Shape) => void) | undefined {
  const [side, seat] = [session.team.value, session.me.value?.seat];
  if (!side || seat === undefined) return undefined;
  return shape => {
    const before = own(session).find(drawing => sameSpot(drawing.spot, spot))?.shapes ?? [];
    const others = before.filter(({ from, to }) => from !== shape.from || to !== shape.to);
    const shapes = others.length < before.length ? others : [...before, shape];
    session.rooms.hear({ type: 'drawing', side, seat, spot, shapes });
    session.act({ type: 'draw', spot, shapes });
  };
}

export function eraseOwnDrawings(session: Session): void {
  for (const { spot, shapes } of own(session)) {
    // One from before a takeback has gone already.
    if (shapes.length) session.send({ type: 'draw', spot, shapes: [] }).catch(() => {});
  }
}
