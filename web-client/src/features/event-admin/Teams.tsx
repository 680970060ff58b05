import { useState } from 'preact/hooks';
import { count } from '../../lib/text';
import { toast } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { FormError } from '../../lib/ui/fields';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { Link } from '../../lib/ui/Page';
import { useKept } from '../../lib/ui/useKept';
import type { EventMember, TeamId } from '../../protocol';
import type { EventAdmin } from '../../state/event/admin';
import { NO_ENTRIES } from '../../state/event/roster';
import { describeApplication, eventTeamName, formatTeamCode } from '../../state/event/text';
import { Members } from '../event/Members';
import { TeamsInput } from '../event-setup/TeamsInput';
import { ShareLinks } from '../share/ShareLinks';
import '../event/LiveGrid.css';

const MOST_NAMED = 3;
const NAME_FIELD = { label: 'Name', required: true, maxLength: 80 };

function memberItems(
  admin: EventAdmin,
  { seat, name, captain, claimed, applicant }: EventMember,
): (MenuItem | false)[] {
  return [
    !captain &&
      !applicant && {
        text: 'Make captain',
        run: () =>
          admin.confirmWithReason(
            { title: `Make ${name} the captain?`, verb: 'Make captain', reversible: true },
            () => ({
              do: 'captain',
              seat,
            }),
          ),
      },
    admin.isOrganiser &&
      claimed &&
      !applicant && {
        text: 'Free the seat',
        hint: 'If the wrong person has claimed it.',
        run: () =>
          admin.confirm(
            {
              title: `Free ${name}’s seat?`,
              text: 'Whoever has it is put out, and it can be claimed again.',
              verb: 'Free it',
            },
            () => ({ do: 'revoke', link: { of: 'person', seat } }),
          ),
      },
    {
      text: applicant ? 'Turn away' : 'Remove',
      run: () =>
        admin.confirmWithReason({ title: `Remove ${name} from the event?`, verb: 'Remove' }, () => ({
          do: 'remove',
          seat,
        })),
    },
  ];
}

function teamItems(admin: EventAdmin, team: TeamId, onShare: () => void): MenuItem[] {
  const name = eventTeamName(admin.event, team);
  const started = admin.event.rounds.length > 0;
  const item = (text: string, run: () => void) => ({ text, run });
  return [
    item('Link and QR code', onShare),
    item('Add a member', () =>
      admin.confirm(
        { title: `Add a member to ${name}`, verb: 'Add', reversible: true, fields: [NAME_FIELD] },
        name => ({
          do: 'add_member',
          team,
          name,
        }),
      ),
    ),
    item('Rename', () =>
      admin.confirm(
        { title: `Rename ${name}`, verb: 'Rename', reversible: true, fields: [{ ...NAME_FIELD, value: name }] },
        name => ({
          do: 'rename_team',
          team,
          name,
        }),
      ),
    ),
    item('Revoke its link and code', () =>
      admin.confirm(
        {
          title: `Revoke ${name}’s link?`,
          text: 'Its card stops working, and it gets a new one. Members who have joined stay.',
          verb: 'Revoke',
        },
        () => ({ do: 'revoke', link: { of: 'team', team } }),
      ),
    ),
    item('Withdraw', () =>
      admin.confirmWithReason(
        {
          title: `Withdraw ${name}?`,
          text: started
            ? 'It forfeits a match under way, and is paired no more. This cannot be undone.'
            : 'It leaves the list.',
          verb: 'Withdraw',
        },
        () => ({ do: 'withdraw', team }),
      ),
    ),
  ];
}

/** Those who wait for approval, in any team. */
export function Applicants({ admin }: { admin: EventAdmin }) {
  const waiting = admin.view.teams.flatMap(({ members }, team) =>
    members
      .filter(member => member.applicant)
      .map(member => ({
        seat: member.seat,
        name: member.name,
        text: `${member.name} (${eventTeamName(admin.event, team)}) ${describeApplication(member, members)}`,
      })),
  );
  if (waiting.length === 0) return null;
  return (
    <div class="request" role="status">
      <span>
        {waiting.length > MOST_NAMED
          ? `${waiting.length} people ask to be let in. They are listed under Teams`
          : waiting.map(({ text }) => text).join('. ')}
        .
      </span>
      <Button class="primary" onClick={() => admin.act({ do: 'admit', seats: waiting.map(({ seat }) => seat) })}>
        {waiting.length > 1 ? 'Let all in' : 'Let in'}
      </Button>
      {waiting.length <= MOST_NAMED &&
        waiting.map(({ seat, name }) => (
          <Button key={seat} onClick={() => admin.act({ do: 'remove', seat })}>
            {waiting.length > 1 ? `Turn ${name} away` : 'Turn away'}
          </Button>
        ))}
    </div>
  );
}

function AddTeams({ admin, onClose }: { admin: EventAdmin; onClose(): void }) {
  const [entries, setEntries] = useKept(`entries-to-add.${admin.event.id}`, NO_ENTRIES);
  const { teams } = entries;
  const [error, setError] = useState<string>();
  const enter = async () => {
    if (!(await admin.act({ do: 'add_teams', teams }))) return setError(toast.value);
    setEntries(NO_ENTRIES);
    onClose();
  };
  return (
    <Dialog title="Add teams" class="share" onClose={onClose}>
      <TeamsInput entries={entries} onChange={setEntries} keptAs={`text-to-add.${admin.event.id}`} />
      <FormError text={error} />
      {teams.length > 0 && (
        <Button class="primary large" onClick={enter}>
          Enter {count(teams.length, 'team')}
        </Button>
      )}
    </Dialog>
  );
}

export function Teams({ admin }: { admin: EventAdmin }) {
  const { event, view, isOrganiser } = admin;
  const [adding, setAdding] = useState(false);
  const [shared, share] = useState<TeamId>();
  const { invite, code } = view.teams[shared ?? -1] ?? {};
  return (
    <>
      {isOrganiser && (
        <div class="row wraps">
          <Link to={`/events/${event.id}/cards`} class="button primary">
            Print the team cards
          </Link>
          <Button onClick={() => setAdding(true)}>Add teams</Button>
        </div>
      )}
      {view.teams.length === 0 && <p class="muted">No team has entered. Add some, or open registration under Links.</p>}
      <div class="live-grid">
        {view.teams.map(({ members, code }, team) => {
          const { name = '', withdrawn } = event.teams[team] ?? {};
          if (withdrawn && event.rounds.length === 0) return null;
          return (
            <section key={team} class="card stack tight" aria-label={name}>
              <div class="row">
                <h2 class="grows">{name}</h2>
                <span class="muted">{withdrawn ? 'withdrawn' : code && formatTeamCode(code)}</span>
                {isOrganiser && !withdrawn && (
                  <Menu label={`More for ${name}`} items={teamItems(admin, team, () => share(team))} />
                )}
              </div>
              {members.length === 0 && <p class="muted">Anyone with its link may join.</p>}
              <Members
                members={members}
                tools={member => (
                  <>
                    {member.applicant && (
                      <Button onClick={() => admin.act({ do: 'admit', seats: [member.seat] })}>Let in</Button>
                    )}
                    <Menu label={`More for ${member.name}`} items={memberItems(admin, member)} />
                  </>
                )}
              />
            </section>
          );
        })}
      </div>
      {adding && <AddTeams admin={admin} onClose={() => setAdding(false)} />}
      {shared !== undefined && code && (
        <Dialog title="A team’s link" class="share" onClose={() => share(undefined)}>
          <ShareLinks
            links={[
              {
                title: eventTeamName(event, shared),
                text: `For this team only. Its code is ${formatTeamCode(code)}.`,
                path: `/events/${event.id}/team#invite=${invite}`,
              },
            ]}
          />
        </Dialog>
      )}
    </>
  );
}
