/** What a team lays over a position: the arrows of its proposals, and whatever its members draw. */

import type { Mark } from '../../lib/chess/boardDisplay';
import { legalMoves } from '../../lib/chess/moves';
import { colour } from '../../lib/chess/sides';
import type { Branch, Proposal, Shape, Side, Spot } from '../../protocol';
import { sameSpot } from '../session/rooms';
import type { Session } from '../session/session';
import { boardOf } from './ideas';
import { colourOf, shortNames } from './people';

function proposalMarks(session: Session, proposals: Proposal[], board: number, fen: string): Mark[] {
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

/** Of one team, or of all that this tab sees. To someone who sees both, each says whose it is. */
export const drawnMarks = (session: Session, spot: Spot, only?: Side): Mark[] =>
  session.rooms.drawings.value
    .filter(
      drawing =>
        sameSpot(drawing.spot, spot) && session.person(drawing.seat) && drawing.side === (only ?? drawing.side),
    )
    .flatMap(({ seat, side, shapes }) => {
      const label =
        session.isInsider.value && !only ? `${colour(side)}: ${shortNames([session.person(seat)])}` : undefined;
      return shapes.map(shape => ({ ...shape, colour: colourOf(session.person(seat)), label }));
    });

/** All that the rooms which this tab may see have laid over a live branch. */
export const liveMarks = (session: Session, { id, board, fen }: Branch): Mark[] => [
  ...proposalMarks(session, session.deciding.value?.proposals ?? [], board, fen),
  ...drawnMarks(session, { branch: id, ply: session.state.value.ply, line: [] }),
];

export const commentatorMarks = (shapes: Shape[]): Mark[] => shapes.map(shape => ({ ...shape, colour: '#c24a00' }));

/** Drawing a shape again erases it. */
export function toggled(shapes: Shape[], shape: Shape): Shape[] {
  const others = shapes.filter(({ from, to }) => from !== shape.from || to !== shape.to);
  return others.length < shapes.length ? others : [...shapes, shape];
}

const own = (session: Session) => session.rooms.drawings.value.filter(({ seat }) => seat === session.me.value?.seat);

/** Draws a shape for the room. `undefined` for someone who has no room to draw in. */
export function drawer(session: Session, spot: Spot): ((shape: Shape) => void) | undefined {
  const [side, seat] = [session.team.value, session.me.value?.seat];
  if (!side || seat === undefined) return undefined;
  return shape => {
    const shapes = toggled(own(session).find(drawing => sameSpot(drawing.spot, spot))?.shapes ?? [], shape);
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
