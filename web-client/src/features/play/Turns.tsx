/** Looking back on the game's own page. */

import { t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { readyText } from '../../lib/language/server';
import { Button } from '../../lib/ui/Button';
import type { Setup } from '../../protocol';
import type { Session } from '../../state/session/session';
import { Operations } from '../help/Operations';
import { MoveList } from '../review/MoveList';
import type { LookBack } from './lookBack';
import './Turns.css';

/** How many turns are listed on either side of the one on show. */
const AROUND = 40;

export const ScenarioNote = ({ setup: { scenario } }: { setup: Setup }) =>
  scenario && (
    <p class="scenario-note">
      <b>{readyText(scenario.title)}.</b> {readyText(scenario.text)}
    </p>
  );

export function Turns({ setup, lookBack: { timeline, at, go } }: { setup: Setup; lookBack: LookBack }) {
  const list = useMemo(
    () => <MoveList timeline={timeline} setup={setup} at={at} around={AROUND} onGo={go} />,
    [timeline, at],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <section class="scrolls moves-tab turns" aria-label={t`Turns`} tabIndex={0}>
      {timeline.length > 1 ? (
        list
      ) : (
        <div class="stack">
          <p class="muted">{t`The turns will be listed here. Press one, or ← and →, to look back.`}</p>
          {setup.settings.boards > 1 && <Operations />}
        </div>
      )}
    </section>
  );
}

export function LookBackBar({
  session,
  lookBack: { past, at, timeline, go },
}: {
  session: Session;
  lookBack: LookBack;
}) {
  if (!past) return null;
  const [turn, total] = [past.state.ply, session.state.value.ply];
  return (
    <nav class="look-back row" aria-label={t`Looking back`}>
      <Button
        icon="previous"
        label={t`One turn back`}
        repeats
        disabledReason={at === 0 ? t`This is the start.` : undefined}
        onClick={() => go(at - 1)}
      />
      <b role="status">{turn ? t`Turn ${turn} of ${total}` : t`The start`}</b>
      <Button icon="following" label={t`One turn on`} repeats onClick={() => go(at + 1)} />
      <Button class="primary" onClick={() => go(timeline.length)}>
        {session.ourTurn.value ? t`Back to your turn` : t`Back to the game`}
      </Button>
    </nav>
  );
}
