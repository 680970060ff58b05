import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { arrowsOf, type Mark } from '../../lib/chess/boardDisplay';
import { useLoadWithRetry } from '../../lib/ui/hooks';
import type { BoardAdvice, Branch } from '../../protocol';
import type { Session } from '../../state/session/session';

export const LETTERS = ['A', 'B', 'C'];

/** The advice whose sentences are on show, and so whose arrows are. */
const shown = signal<BoardAdvice | undefined>(undefined);

export const adviceMarks = ({ board, fen }: Branch): Mark[] =>
  shown.value?.board === board && shown.value.fen === fen
    ? shown.value.moves.flatMap(({ move }, index) => arrowsOf(fen, move, '#6b3fa0', LETTERS[index]))
    : [];

/** The advice for a live branch, which also puts its arrows on the board. */
export function useAdvice(session: Session, branch?: Branch): { advice?: BoardAdvice; error?: unknown } {
  const { id, state } = session.view.value;
  const token = session.solo?.tokens[state.to_move] ?? session.token;
  const key = `${session.recentSteps.value.since} ${state.ply} ${session.connections.value}`;
  const { value, error } = useLoadWithRetry(() => gameApi.advice(id, token), key);
  const advice = value?.boards.find(({ board, fen }) => board === branch?.board && fen === branch.fen);
  useLayoutEffect(() => {
    shown.value = advice;
    return () => (shown.value = undefined);
  }, [advice]);
  return { advice, error };
}
