import { useState } from 'preact/hooks';
import { count } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { Link } from '../../lib/ui/Page';
import type { EventMember, RosterTeam, TeamId } from '../../protocol';
import type { Office } from '../../state/event/admin';
import { nameIn, request, spelled } from '../../state/event/text';
import { Members } from '../event/Members';
import { TeamsInput } from '../event-setup/TeamsInput';
import { Links } from '../share/ShareLinks';
import '../event/LiveGrid.css';

const NAME = { label: 'Name', required: true, maxLength: 80 };

function memberItems(office: Office, { seat, name, captain, claimed, applicant }: EventMember): (MenuItem | false)[] {
  return [
    !captain &&
      !applicant && {
        text: 'Make captain',
        run: () =>
          office.askWhy({ title: `Make ${name} the captain?`, verb: 'Make captain', mild: true }, () => ({
            do: 'captain',
            seat,
          })),
      },
    office.isOrganiser &&
      claimed &&
      !applicant && {
        text: 'Free the seat',
        hint: 'If the wrong person has claimed it.',
        run: () =>
          office.ask(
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
        office.askWhy({ title: `Remove ${name} from the event?`, verb: 'Remove' }, () => ({ do: 'remove', seat })),
    },
  ];
}

function teamItems(office: Office, team: TeamId, onShare: () => void): MenuItem[] {
  const name = nameIn(office.event, team);
  const started = office.event.rounds.length > 0;
  const item = (text: string, run: () => void) => ({ text, run });
  return [
    item('Link and QR code', onShare),
    item('Add a member', () =>
      office.ask({ title: `Add a member to ${name}`, verb: 'Add', mild: true, fields: [NAME] }, name => ({
        do: 'add_member',
        team,
        name,
      })),
    ),
    item('Rename', () =>
      office.ask({ title: `Rename ${name}`, verb: 'Rename', mild: true, fields: [{ ...NAME, value: name }] }, name => ({
        do: 'rename_team',
        team,
        name,
      })),
    ),
    item('Revoke its link and code', () =>
      office.ask(
        {
          title: `Revoke ${name}’s link?`,
          text: 'Its card stops working, and it gets a new one. Members who have joined stay.',
          verb: 'Revoke',
        },
        () => ({ do: 'revoke', link: { of: 'team', team } }),
      ),
    ),
    item('Withdraw', () =>
      office.askWhy(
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
export function Applicants({ office }: { office: Office }) {
  const waiting = office.desk.teams.flatMap(({ members }, team) =>
    members
      .filter(member => member.applicant)
      .map(member => ({
        seat: member.seat,
        text: `${member.name} (${nameIn(office.event, team)}) ${request(member, members)}`,
      })),
  );
  if (waiting.length === 0) return null;
  return (
    <div class="request" role="status">
      <span>
        {waiting.length > 3
          ? `${waiting.length} people ask to be let in. They are listed under Teams`
          : waiting.map(({ text }) => text).join('. ')}
        .
      </span>
      <Button class="primary" onClick={() => office.act({ do: 'admit', seats: waiting.map(({ seat }) => seat) })}>
        {waiting.length > 1 ? 'Let all in' : 'Let in'}
      </Button>
    </div>
  );
}

function AddTeams({ office, onClose }: { office: Office; onClose(): void }) {
  const [teams, setTeams] = useState<RosterTeam[]>([]);
  return (
    <Dialog title="Add teams" class="share" onClose={onClose}>
      <TeamsInput teams={teams} onChange={setTeams} />
      {teams.length > 0 && (
        <Button class="primary large" onClick={() => office.act({ do: 'add_teams', teams }).then(onClose)}>
          Enter {count(teams.length, 'team')}
        </Button>
      )}
    </Dialog>
  );
}

export function Teams({ office }: { office: Office }) {
  const { event, desk, isOrganiser } = office;
  const [adding, setAdding] = useState(false);
  const [shared, share] = useState<TeamId>();
  const { invite, code } = desk.teams[shared ?? -1] ?? {};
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
      {desk.teams.length === 0 && <p class="muted">No team has entered. Add some, or open registration under Links.</p>}
      <div class="live-grid">
        {desk.teams.map(({ members, code }, team) => {
          const { name = '', withdrawn } = event.teams[team] ?? {};
          if (withdrawn && event.rounds.length === 0) return null;
          return (
            <section key={team} class="card stack tight" aria-label={name}>
              <div class="row">
                <h2 class="grows">{name}</h2>
                <span class="muted">{withdrawn ? 'withdrawn' : code && spelled(code)}</span>
                {isOrganiser && !withdrawn && (
                  <Menu label={`More for ${name}`} items={teamItems(office, team, () => share(team))} />
                )}
              </div>
              {members.length === 0 && <p class="muted">Anyone with its link may join.</p>}
              <Members
                members={members}
                tools={member => (
                  <>
                    {member.applicant && (
                      <Button onClick={() => office.act({ do: 'admit', seats: [member.seat] })}>Let in</Button>
                    )}
                    <Menu label={`More for ${member.name}`} items={memberItems(office, member)} />
                  </>
                )}
              />
            </section>
          );
        })}
      </div>
      {adding && <AddTeams office={office} onClose={() => setAdding(false)} />}
      {shared !== undefined && code && (
        <Dialog title="A team’s link" class="share" onClose={() => share(undefined)}>
          <Links
            ways={[
              {
                title: nameIn(event, shared),
                text: `For this team only. Its code is ${spelled(code)}.`,
                path: `/events/${event.id}/team#invite=${invite}`,
              },
            ]}
          />
        </Dialog>
      )}
    </>
  );
}
