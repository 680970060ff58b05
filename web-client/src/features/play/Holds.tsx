/** What keeps a game from going on, and who can lift it. */

import { t } from '@lingui/core/macro';
import { useMemo } from 'preact/hooks';
import { formatWait } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import { useNow } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import type { Hold } from '../../protocol';
import { teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { Agree, offerOf } from './Agree';

const TITLES: Record<Hold, string> = {
  round: t`The round is paused`,
  arbiter: t`Paused by the arbiter`,
  captains: t`Paused by the captains`,
  outage: t`Paused for a lost connection`,
};

export const holdsTitle = ([first, ...others]: Hold[]): string =>
  first && others.length === 0 ? TITLES[first] : t`Paused`;

export function Holds({ session }: { session: Session }) {
  const { setup, state, progress } = session.view.value;
  const { holds, phase } = progress;
  const asked = offerOf(session, 'resume');
  const resumesAt = useMemo(() => performance.now() + (progress.resumes_in_ms ?? 0), [progress]);
  const seconds = Math.max(0, Math.ceil((resumesAt - useNow(Boolean(asked))) / 1000));
  const [team, left] = [teamName(setup, state.to_move), formatWait(seconds)];
  const asker = asked && teamName(setup, asked.by);
  const texts: Record<Hold, string> = {
    round: t`All the round’s games wait until the organiser or an arbiter resumes the round.`,
    arbiter: t`This game waits until the arbiter resumes it.`,
    captains: asker
      ? t`${asker} asked to resume. The captains’ pause ends in ${left}, or when both are ready.`
      : t`The captains’ pause lasts until one of them asks to resume.`,
    outage: setup.event
      ? t`The server could not be reached, so the clocks stand. They go on by themselves when ${team} is back.`
      : t`The server could not be reached, so the clocks stand. They go on by themselves when either team is back.`,
  };
  const isArbiter = session.isArbiter.value;
  return (
    <>
      {holds.map(hold => (
        <p key={hold} class={phase === 'waiting' ? 'warning' : undefined}>
          {phase === 'waiting' && <b>{TITLES[hold]}. </b>}
          {texts[hold]}
        </p>
      ))}
      {isArbiter && holds.some(hold => hold !== 'round') && (
        <Button class="primary large" onClick={() => session.act({ type: 'rule', step: { do: 'resume' } })}>
          {t`Resume`}
        </Button>
      )}
      {isArbiter && holds.includes('round') && setup.event && (
        <Link to={`/events/${setup.event.id}/desk`}>{t`Resume the round in the control room`}</Link>
      )}
      {phase === 'paused' && holds.includes('captains') && <Agree session={session} to="resume" text={t`Resume`} />}
    </>
  );
}
