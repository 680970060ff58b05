/** Looking back on the game's own page. */

import { useMemo } from 'preact/hooks';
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
      <b>{scenario.title}.</b> {scenario.text}
    </p>
  );

export function Turns({ setup, lookBack: { timeline, at, go } }: { setup: Setup; lookBack: LookBack }) {
  const list = useMemo(
    () => <MoveList timeline={timeline} setup={setup} at={at} around={AROUND} onGo={go} />,
    [timeline, at],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
    <section class="scrolls moves-tab turns" aria-label="Turns" tabIndex={0}>
      {timeline.length > 1 ? (
        list
      ) : (
        <div class="stack">
          <p class="muted">The turns will be listed here. Press one, or ← and →, to look back.</p>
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
  return (
    <nav class="look-back row" aria-label="Looking back">
      <Button
        icon="previous"
        label="One turn back"
        repeats
        disabledReason={at === 0 ? 'This is the start.' : undefined}
        onClick={() => go(at - 1)}
      />
      <b role="status">{past.state.ply ? `Turn ${past.state.ply} of ${session.state.value.ply}` : 'The start'}</b>
      <Button icon="following" label="One turn on" repeats onClick={() => go(at + 1)} />
      <Button class="primary" onClick={() => go(timeline.length)}>
        {session.ourTurn.value ? 'Back to your turn' : 'Back to the game'}
      </Button>
    </nav>
  );
}
