/** Between rounds: pair, review, change by hand, and start. */

import { eventAdminApi } from '../../lib/api/eventAdmin';
import { formatTime, toLocalInputValue } from '../../lib/time';
import { Button } from '../../lib/ui/Button';
import { useRequest } from '../../lib/ui/hooks';
import type { Pairing, TeamId } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { describeRepeats } from '../../state/event/presets';
import { eventTeamName } from '../../state/event/text';
import { walkoverMatches } from '../../state/event/walkovers';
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
    <ul class="stack tight pairing-editor" aria-label="The draft">
      {matches.map(([white, black], index) => (
        <li key={index} class="row">
          <span class="board-number">{index + 1}</span>
          {place(white, `White at table ${index + 1}`)}
          <Button
            icon="flip"
            label={`Change colours at table ${index + 1}`}
            onClick={() => amend(swapTeams(pairing, white, black))}
          />
          {place(black, `Black at table ${index + 1}`)}
          <Button
            icon="close"
            label={`Give both teams at table ${index + 1} a bye`}
            onClick={() => amend({ matches: matches.filter((_, i) => i !== index), byes: [...byes, white, black] })}
          />
        </li>
      ))}
      {byes.map((team, index) => (
        <li key={`bye ${index}`} class="row">
          <span class="muted">{mayHaveWalkover(team) ? 'No\u00a0match' : 'Bye'}</span>
          {place(team, `Team ${index + 1} without a match`)}
          {index === 1 && first !== undefined && second !== undefined && (
            <Button onClick={() => amend({ matches: [...matches, [first, second]], byes: rest })}>
              Pair these two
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
  return (
    <p class="warning" role="status">
      <b>The round did not start at {formatTime(missed)}.</b>{' '}
      {admin.lastNotice('miss_schedule', 'fail_to_open')?.message}{' '}
      {admin.isOrganiser && 'Start it when the teams are here, or set a new time.'}
    </p>
  );
}

export function NextRound({ admin }: { admin: EventAdmin }) {
  const { event, view, token } = admin;
  const [number, starting] = [event.rounds.length + 1, useRequest()];
  if (!admin.isOrganiser) {
    return (
      <>
        <MissedStart admin={admin} />
        <p class="card muted">The organiser opens round {number}.</p>
      </>
    );
  }

  const schedule = () =>
    admin.confirm(
      {
        title: `Start round ${number} at a set time`,
        verb: 'Set',
        reversible: true,
        fields: [
          {
            label: 'When',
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
        title: `End the event after round ${number - 1}?`,
        text: 'No more rounds are played, and the standings decide. This cannot be undone.',
        verb: 'End it',
      },
      () => ({ do: 'end' }),
    );
  const absent = event.teams.filter(
    (team, id) => !team.withdrawn && !view.teams[id]?.members.some(member => member.claimed),
  );
  const entered = event.teams.filter(team => !team.withdrawn).length;
  const repeats = describeRepeats({ format: event.setup.scheme.format, rounds: event.planned_rounds }, entered);
  const tooFew = entered < 2 ? 'Enter at least two teams first, under Teams.' : undefined;
  return (
    <section class="card stack" aria-label={`Round ${number}`}>
      <h2>Round {number}</h2>
      <MissedStart admin={admin} />
      {repeats && <p class="warning">{repeats}</p>}
      {absent.length > 0 && (
        <p class="muted">
          Nobody has joined yet from{' '}
          {absent.length > 6 ? `${absent.length} teams` : absent.map(team => team.name).join(', ')}. Their cards are
          under Teams.
        </p>
      )}
      {view.draft && <PairingEditor admin={admin} pairing={view.draft.pairing} />}
      {view.draft && (
        <small class="muted">The team on the left has White first. Choose a team to change places with it.</small>
      )}
      {view.draft && event.walkovers.some(({ round }) => round === null) && (
        <small class="muted">A team that was to meet a withdrawn team has no match, and wins by forfeit.</small>
      )}
      {view.draft?.warnings.map(warning => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {event.scheduled && (
        <div class="request" role="status">
          <span>It starts by itself at {formatTime(event.scheduled)}.</span>
          <Button onClick={() => admin.act({ do: 'schedule', at: null })}>Cancel that</Button>
        </div>
      )}
      <div class="row wraps">
        {view.draft && (
          <Button
            class="primary large"
            onClick={() => starting.run(() => admin.attempt(eventAdminApi.openRound(event.id, token, number)))}
          >
            Start round {number} now
          </Button>
        )}
        <Button
          class={view.draft ? '' : 'primary large'}
          disabledReason={tooFew}
          onClick={() => admin.act({ do: 'pair' })}
        >
          {view.draft ? 'Pair afresh' : `Pair round ${number}`}
        </Button>
        <Button disabledReason={tooFew} onClick={schedule}>
          Start at a set time
        </Button>
        <Button onClick={() => announce(admin)}>Announce</Button>
        {number === 1 ? <ChangeFormat admin={admin} /> : <Button onClick={end}>End the event now</Button>}
      </div>
    </section>
  );
}
