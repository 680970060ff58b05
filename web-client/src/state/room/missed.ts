/** What has happened in a slow game since a member last followed it. */

import type { ChatLine } from '../../protocol';
import { narrate } from '../game/narration';
import type { TimelineEntry } from '../game/timeline';
import type { Seen } from '../session/rooms';
import type { Session } from '../session/session';

const STEPS_TOLD = 3;
const LINES_QUOTED = 2;

export interface Missed {
  since: Seen;
  /** The game's, when this was made. */
  ply: number;
  /** Turns and rulings. */
  steps: number;
  turns: number;
  /** Of the last few steps, and before them what became of chips and branches in the others. */
  sentences: string[];
  messages: number;
  writers: string[];
  quotes: ChatLine[];
}

export function missedSince(session: Session, since: Seen, timeline: TimelineEntry[]): Missed | undefined {
  const { setup, state } = session.view.value;
  const told = timeline.slice(since.steps + 1).flatMap(({ step }) => (step ? [narrate(step, setup)] : []));
  const lines = session.rooms.chat.value.filter(({ at, seat }) => at > since.at && seat !== session.me.value?.seat);
  if (told.length + lines.length === 0) return undefined;
  return {
    since,
    ply: state.ply,
    steps: told.length,
    turns: state.ply - (timeline[since.steps]?.state.ply ?? state.ply),
    sentences: told.flatMap(({ moves, highlights }, index) =>
      moves && index >= told.length - STEPS_TOLD ? [moves, ...highlights] : highlights,
    ),
    messages: lines.length,
    writers: [...new Set(lines.map(({ name }) => name))],
    quotes: lines.slice(-LINES_QUOTED),
  };
}
