/** A review's entries, ranked and in words. */

import { t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { formatFixed, list } from '../../lib/text';
import type { Evaluator, Idea, JudgedOperation, MarkedMove, MoveMark, Review } from '../../protocol';

export type ReviewEntry = MarkedMove | JudgedOperation;

export const MARK_NAMES: Record<MoveMark, string> = { '?!': t`Inaccuracy`, '?': t`Mistake`, '??': t`Blunder` };
const JUDGEMENTS = {
  sound: { select: t`Sound Selection`, split: t`Sound Branching`, pass: t`Sound Pass` },
  costly: { select: t`Costly Selection`, split: t`Costly Branching`, pass: t`Costly Pass` },
  missed: { select: t`Missed Selection`, split: t`Missed Branching`, pass: t`Missed Pass` },
};
const BUILT_IN = t({
  message: 'the built-in search',
  comment: 'Named after “by”, as an engine is. It is not inflected.',
});
const UNNAMED_ENGINE = t({ message: 'a chess engine', comment: 'Named after “by”. It is not inflected.' });

/** "1.5 chips" */
export function formatChips(chips: number): string {
  const amount = formatFixed(Math.abs(chips), 1);
  return t({ message: `${amount} chips`, comment: 'The amount always has one decimal place.' });
}

export const evaluatorNames = (evaluators: Evaluator[]): string =>
  list(evaluators.map(by => (by.kind === 'built_in' ? BUILT_IN : (by.name ?? UNNAMED_ENGINE))));

/** The costliest first. What a Branching has cost is part of its marked move. */
export const mistakesOf = ({ marks, operations }: Review): ReviewEntry[] =>
  [...marks, ...operations.filter(({ kind, judgement }) => kind !== 'split' && judgement !== 'sound')].sort(
    (a, b) => b.cost - a.cost,
  );

export const entryKey = (entry: ReviewEntry): string => `${entry.ply}-${'mark' in entry ? entry.branch : entry.kind}`;

export function entryTitle(entry: ReviewEntry): string {
  if (!('mark' in entry)) return JUDGEMENTS[entry.judgement][entry.kind];
  const { board } = entry;
  const move = figurine(entry.move) + entry.mark;
  return t`${move} on board ${board}`;
}

/** What is done with the chips, in full. */
export function describeChoice(idea: Idea | null): string {
  switch (idea?.kind) {
    case 'move':
      return t`Play ${figurine(idea.move)} alone on board ${idea.board}`;
    case 'split':
      return t`Branch on board ${idea.board}: ${figurine(idea.first)}, and ${figurine(idea.second)} with ${idea.rating} of the chips`;
    case 'select': {
      const shares = list(Object.entries(idea.to).map(([board, chips]) => t`${chips} to board ${board}`));
      return t`Give up board ${idea.board}, and deal ${shares}`;
    }
    case 'pass':
      return t`Pass a chip from board ${idea.from} to board ${idea.to}`;
    case 'draw':
      return t`Take the draw on board ${idea.board}`;
    case 'resign':
      return t`Resign board ${idea.board}`;
    default:
      return t`Leave the chips where they are`;
  }
}

/** How a Branching bears on a marked move. */
export function branchingNote({ operations }: Review, { ply, board, move }: MarkedMove): string | undefined {
  const judged = operations.find(other => other.ply === ply && other.kind === 'split');
  const split = judged?.choices.map(({ idea }) => idea).find(idea => idea?.kind === 'split');
  if (!judged || split?.kind !== 'split' || split.board !== board) return undefined;
  return judged.judgement === 'missed'
    ? t`A board was free. Playing both moves, with the chips shared evenly, would have saved ${formatChips(judged.cost)}.`
    : t`It was one half of a Branching. The other chips went with ${figurine(split.first === move ? split.second : split.first)}.`;
}
