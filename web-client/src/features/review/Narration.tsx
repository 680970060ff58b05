import { t } from '@lingui/core/macro';
import { useShrinkToFit } from '../../lib/ui/useShrinkToFit';
import type { GameResult, Setup } from '../../protocol';
import { narrate } from '../../state/game/narration';
import { resultText } from '../../state/game/result';
import type { TimelineEntry } from '../../state/game/timeline';
import './Narration.css';

interface Props {
  entry: TimelineEntry;
  setup: Setup;
  /** The game's, if the entry is its last. */
  result: GameResult | null;
  /** Said in place of the last step, which is then only one of several rulings. */
  why?: string;
}

/** Describes a timeline entry in words, the most important first. */
export function Narration({ entry: { step }, setup, result, why }: Props) {
  const { moves, highlights } = step && !why ? narrate(step, setup) : { moves: why, highlights: [] };
  const outcome = result && resultText(setup, result);
  const box = useShrinkToFit([outcome, ...highlights, moves].join());
  return (
    <div class="narration" ref={box}>
      {outcome && <p class="outcome">{outcome}</p>}
      {highlights.map(line => (
        <p key={line} class="highlights">
          {line}
        </p>
      ))}
      {moves && <p>{moves}</p>}
      {!step && !result && <p>{t`One branch has all the chips. A branch is worth its result times its chips.`}</p>}
    </div>
  );
}
