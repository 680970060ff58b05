/** Between rounds: pair, review, change by hand, and start. */

import { plural, t } from '@lingui/core/macro';
import { eventAdminApi } from '../../lib/api/eventAdmin';
import { formatTime, toLocalInputValue } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import { useRequest } from '../../lib/ui/hooks';
import type { Pairing, TeamId } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { describeRepeats } from '../../state/event/presets';
import { describeDraftWarning, eventTeamName } from '../../state/event/text';
import { walkoverMatches } from '../../state/event/walkovers';
import { noticeSentence } from '../../state/game/notices';
import { ChangeFormat } from './ChangeFormat';
import { announce } from './ControlRoom';
import './NextRound.css';

/** Returns the pairing with teams `a` and `b` swapped. */
function swapTeams({ matches, byes }: Pairing, a: TeamId, b: TeamId): Pairing {
  const swap = (team: TeamId) => (team === a ? b : team === b ? a : team);
  return { matches: matches.map(([first, second]) => [swap(first), swap(second)]), byes: byes.map(swap) };
}

function PairingEditor({ admin, pairing }: { admin: EventAdmin; pairing: Pairing }) {
  const { matches, byes } = pairing;
  const amend = (pairing: Pairing) => admin.act({ do: 'amend', pairing });
  const everyone = [...matches.flat(), ...byes].sort((a, b) => a - b);
  const place = (team: TeamId, label: string) => (
    <select
      aria-label={label}
      value={team}
      onChange={event => amend(swapTeams(pairing, team, Number(event.currentTarget.value)))}
    >
      {everyone.map(other => (
        <option key={other} value={other}>
          {eventTeamName(admin.event, other)}
        </option>
      ))}
    </select>
  );
  const [first, second, ...rest] = byes;
  // Which round a walkover falls in is known only once that round has opened.
  const mayHaveWalkover = (team: TeamId) =>
    walkoverMatches(admin.event, null).some(({ teams }) => teams.includes(team));
  return (
    <ul class="stack tight pairing-editor" aria-label={t`The draft`}>
      {matches.map(([white, black], index) => (
        <li key={index} class="row">
          <span class="board-number">{index + 1}</span>
          {place(white, t`White at table ${index + 1}`)}
          <Button
            icon="flip"
            label={t`Change colours at table ${index + 1}`}
            onClick={() => amend(swapTeams(pairing, white, black))}
          />
          {place(black, t`Black at table ${index + 1}`)}
          <Button
            icon="close"
            label={t`Give both teams at table ${index + 1} a bye`}
            onClick={() => amend({ matches: matches.filter((_, i) => i !== index), byes: [...byes, white, black] })}
          />
        </li>
      ))}
      {byes.map((team, index) => (
        <li key={`bye-${index}`} class="row">
          <span class="muted">{mayHaveWalkover(team) ? t`No match` : t`Bye`}</span>
          {place(team, t`Team ${index + 1} without a match`)}
          {index === 1 && first !== undefined && second !== undefined && (
            <Button onClick={() => amend({ matches: [...matches, [first, second]], byes: rest })}>
              {t`Pair these two`}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

function MissedStart({ admin }: { admin: EventAdmin }) {
  const { missed } = admin.view;
  if (missed === null) return null;
  const [time, cause] = [formatTime(missed), admin.lastNotice('miss_schedule', 'fail_to_open')];
  return (
    <p class="warning" role="status">
      <b>{t`The round did not start at ${time}.`}</b> {cause && noticeSentence(cause)}{' '}
      {admin.isOrganiser && t`Start it when the teams are here, or set a new time.`}
    </p>
  );
}

function describeAbsent(names: string[]): string {
  const teams = names.join(', ');
  return names.length > 6
    ? t`Nobody has joined yet from ${plural(names.length, { one: '# team', other: '# teams' })}. Their cards are under Teams.`
    : t`Nobody has joined yet from ${teams}. Their cards are under Teams.`;
}

export function NextRound({ admin }: { admin: EventAdmin }) {
  const { event, view, token } = admin;
  const [round, starting] = [event.rounds.length + 1, useRequest()];
  if (!admin.isOrganiser) {
    return (
      <>
        <MissedStart admin={admin} />
        <p class="card muted">{t`The organiser opens round ${round}.`}</p>
      </>
    );
  }

  const schedule = () =>
    admin.confirm(
      {
        title: t`Start round ${round} at a set time`,
        verb: t({ message: 'Set', context: 'verb' }),
        reversible: true,
        fields: [
          {
            label: t`When`,
            type: 'datetime-local',
            required: true,
            min: toLocalInputValue(view.now),
            value: toLocalInputValue(event.scheduled ?? view.now + 5 * 60_000),
          },
        ],
      },
      at => ({ do: 'schedule', at: new Date(at).getTime() }),
    );
  const end = () =>
    admin.confirmWithReason(
      {
        title: t`End the event after round ${round - 1}?`,
        text: t`No more rounds are played, and the standings decide. This cannot be undone.`,
        verb: t`End it`,
      },
      () => ({ do: 'end' }),
    );
  const absent = event.teams.filter(
    (team, id) => !team.withdrawn && !view.teams[id]?.members.some(member => member.claimed),
  );
  const entered = event.teams.filter(team => !team.withdrawn).length;
  const repeats = describeRepeats({ format: event.setup.scheme.format, rounds: event.planned_rounds }, entered);
  const tooFew = entered < 2 ? t`Enter at least two teams first, under Teams.` : undefined;
  return (
    <section class="card stack" aria-label={t`Round ${round}`}>
      <h2>{t`Round ${round}`}</h2>
      <MissedStart admin={admin} />
      {repeats && <p class="warning">{repeats}</p>}
      {absent.length > 0 && <p class="muted">{describeAbsent(absent.map(team => team.name))}</p>}
      {view.draft && <PairingEditor admin={admin} pairing={view.draft.pairing} />}
      {view.draft && (
        <small class="muted">{t`The team on the left has White first. Choose a team to change places with it.`}</small>
      )}
      {view.draft && event.walkovers.some(walkover => walkover.round === null) && (
        <small class="muted">{t`A team that was to meet a withdrawn team has no match, and wins by forfeit.`}</small>
      )}
      {view.draft?.concerns.map(describeDraftWarning).map(warning => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {event.scheduled && (
        <div class="request" role="status">
          <span>{t`It starts by itself at ${formatTime(event.scheduled)}.`}</span>
          <Button onClick={() => admin.act({ do: 'schedule', at: null })}>{t`Cancel that`}</Button>
        </div>
      )}
      <div class="row wraps">
        {view.draft && (
          <Button
            class="primary large"
            onClick={() => starting.run(() => admin.attempt(eventAdminApi.openRound(event.id, token, round)))}
          >
            {t`Start round ${round} now`}
          </Button>
        )}
        <Button
          class={view.draft ? '' : 'primary large'}
          disabledReason={tooFew}
          onClick={() => admin.act({ do: 'pair' })}
        >
          {view.draft ? t`Pair afresh` : t`Pair round ${round}`}
        </Button>
        <Button disabledReason={tooFew} onClick={schedule}>
          {t`Start at a set time`}
        </Button>
        <Button onClick={() => announce(admin)}>{t`Announce`}</Button>
        {round === 1 ? <ChangeFormat admin={admin} /> : <Button onClick={end}>{t`End the event now`}</Button>}
      </div>
    </section>
  );
}
