/** The arrows and circles on a position: those of the team's proposals, and those that its members draw. */

import { t } from '@lingui/core/macro';
import type { Mark } from '../../lib/chess/boardDisplay';
import { legalMoves } from '../../lib/chess/moves';
import { sideName } from '../../lib/chess/sides';
import type { Branch, Proposal, Shape, Side, Spot } from '../../protocol';
import { tallyMarks } from '../game/tally';
import { sameSpot } from '../session/rooms';
import type { Session } from '../session/session';
import { boardOf } from './ideas';
import { colourOf, shortNames } from './people';

function proposalMarks(session: Session, proposals: Proposal[], board: number, fen: string): Mark[] {
  const moves = proposals.flatMap(({ idea, by, votes }) => {
    if (boardOf(idea) !== board) return [];
    if (idea.kind === 'split') return [idea.first, idea.second].map(san => ({ san, by, votes, isSplit: true }));
    return idea.kind === 'move' ? [{ san: idea.move, by, votes, isSplit: false }] : [];
  });
  const legal = moves.length ? legalMoves(fen) : [];
  const voters = Math.max(session.teamOf(session.state.value.to_move).length, 2);
  return moves.flatMap(({ san, by, votes, isSplit }) => {
    const move = legal.find(candidate => candidate.san === san);
    const names = shortNames(votes.map(seat => session.person(seat)));
    const colour = colourOf(session.person(by));
    const label = isSplit
      ? t({ message: `both: ${names}`, comment: 'On an arrow: these people want both moves.' })
      : names;
    return move ? [{ from: move.from, to: move.to, colour, label, weight: votes.length / voters }] : [];
  });
}

/** The drawings of the team `only`, or else of every visible room. Someone who sees both rooms also gets labels. */
export const drawnMarks = (session: Session, spot: Spot, only?: Side): Mark[] =>
  session.rooms.drawings.value
    .filter(
      drawing =>
        sameSpot(drawing.spot, spot) && session.person(drawing.seat) && drawing.side === (only ?? drawing.side),
    )
    .flatMap(({ seat, side, shapes }) => {
      const label =
        session.seesBothRooms.value && !only ? `${sideName(side)}: ${shortNames([session.person(seat)])}` : undefined;
      return shapes.map(shape => ({ ...shape, colour: colourOf(session.person(seat)), label }));
    });

/** A crowd's votes on a live branch, and the proposals and drawings from every room that this tab may see. */
export const liveMarks = (session: Session, { id, board, fen }: Branch): Mark[] => [
  ...tallyMarks(session.tally.value, board, fen),
  ...proposalMarks(session, session.roomToMove.value?.proposals ?? [], board, fen),
  ...drawnMarks(session, { branch: id, ply: session.state.value.ply, line: [] }),
];

export const commentatorMarks = (shapes: Shape[]): Mark[] => shapes.map(shape => ({ ...shape, colour: '#c24a00' }));

/** Drawing a shape again erases it. */
export function toggled(shapes: Shape[], shape: Shape): Shape[] {
  const others = shapes.filter(({ from, to }) => from !== shape.from || to !== shape.to);
  return others.length < shapes.length ? others : [...shapes, shape];
}

const ownDrawings = (session: Session) =>
  session.rooms.drawings.value.filter(({ seat }) => seat === session.me.value?.seat);

/** Returns the function that shares a drawn shape with the room, or `undefined` for someone in no room or in a blind vote. */
export function drawHandler(session: Session, spot: Spot): ((shape: Shape) => void) | undefined {
  const [side, seat] = [session.team.value, session.me.value?.seat];
  if (!side || seat === undefined || session.ownRoom.value?.blind_vote) return undefined;
  return shape => {
    const shapes = toggled(ownDrawings(session).find(drawing => sameSpot(drawing.spot, spot))?.shapes ?? [], shape);
    session.rooms.receive({ type: 'drawing', side, seat, spot, shapes });
    session.act({ type: 'draw', spot, shapes });
  };
}

export function eraseOwnDrawings(session: Session): void {
  for (const { spot, shapes } of ownDrawings(session)) {
    // A drawing from before a takeback is already gone, so errors are ignored.
    if (shapes.length) session.send({ type: 'draw', spot, shapes: [] }).catch(() => {});
  }
}
