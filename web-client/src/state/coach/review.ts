/** A review's entries, ranked and in words. */

import { figurine } from '../../lib/chess/notation';
import { list } from '../../lib/text';
import type { Evaluator, Idea, JudgedOperation, MarkedMove, MoveMark, Review } from '../../protocol';
import { OPERATION_NAMES } from '../game/turnParts';

export type ReviewEntry = MarkedMove | JudgedOperation;

export const MARK_NAMES: Record<MoveMark, string> = { '?!': 'Inaccuracy', '?': 'Mistake', '??': 'Blunder' };
const JUDGEMENTS = { sound: 'Sound', costly: 'Costly', missed: 'Missed' };

/** "1.5 chips" */
export const formatChips = (chips: number): string => `${Math.abs(chips).toFixed(1)} chips`;

export const formatChances = (chances: number): string => `${Math.round(100 * chances)}%`;

export const evaluatorNames = (evaluators: Evaluator[]): string =>
  list(evaluators.map(by => (by.kind === 'built_in' ? 'the built-in search' : (by.name ?? 'a chess engine'))));

/** The costliest first. What a Branching has cost is part of its marked move. */
export const mistakesOf = ({ marks, operations }: Review): ReviewEntry[] =>
  [...marks, ...operations.filter(({ kind, judgement }) => kind !== 'split' && judgement !== 'sound')].sort(
    (a, b) => b.cost - a.cost,
  );

export const entryKey = (entry: ReviewEntry): string => `${entry.ply}-${'mark' in entry ? entry.branch : entry.kind}`;

export const entryTitle = (entry: ReviewEntry): string =>
  'mark' in entry
    ? `${figurine(entry.move)}${entry.mark} on board ${entry.board}`
    : `${JUDGEMENTS[entry.judgement]} ${OPERATION_NAMES[entry.kind]}`;

/** What is done with the chips, in full. */
export function describeChoice(idea: Idea | null): string {
  switch (idea?.kind) {
    case 'move':
      return `Play ${figurine(idea.move)} alone on board ${idea.board}`;
    case 'split':
      return `Branch on board ${idea.board}: ${figurine(idea.first)}, and ${figurine(idea.second)} with ${idea.rating} of the chips`;
    case 'select':
      return `Give up board ${idea.board}, and deal ${list(Object.entries(idea.to).map(([board, chips]) => `${chips} to board ${board}`))}`;
    case 'pass':
      return `Pass a chip from board ${idea.from} to board ${idea.to}`;
    case 'draw':
      return `Take the draw on board ${idea.board}`;
    case 'resign':
      return `Resign board ${idea.board}`;
    default:
      return 'Leave the chips where they are';
  }
}

/** How a Branching bears on a marked move. */
export function branchingNote({ operations }: Review, { ply, board, move }: MarkedMove): string | undefined {
  const judged = operations.find(other => other.ply === ply && other.kind === 'split');
  const split = judged?.choices.map(({ idea }) => idea).find(idea => idea?.kind === 'split');
  if (!judged || split?.kind !== 'split' || split.board !== board) return undefined;
  return judged.judgement === 'missed'
    ? `A board was free. Playing both moves, with the chips shared evenly, would have saved ${formatChips(judged.cost)}.`
    : `It was one half of a Branching. The other chips went with ${figurine(split.first === move ? split.second : split.first)}.`;
}
