import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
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
import { asksToMove, eventTeamName, formatTeamCode } from '../../state/event/text';
import { Members } from '../event/Members';
import { TeamsInput } from '../event-setup/TeamsInput';
import { ShareLinks } from '../share/ShareLinks';
import '../event/LiveGrid.css';

const MOST_NAMED = 3;
const NAME_FIELD = { label: t({ message: 'Name', context: 'of a person' }), required: true, maxLength: 80 };

function memberItems(
  admin: EventAdmin,
  { seat, name, captain, claimed, applicant }: EventMember,
): (MenuItem | false)[] {
  return [
    !captain &&
      !applicant && {
        text: t`Make captain`,
        run: () =>
          admin.confirmWithReason(
            { title: t`Make ${name} the captain?`, verb: t`Make captain`, reversible: true },
            () => ({
              do: 'captain',
              seat,
            }),
          ),
      },
    admin.isOrganiser &&
      claimed &&
      !applicant && {
        text: t`Free the seat`,
        hint: t`If the wrong person has claimed it.`,
        run: () =>
          admin.confirm(
            {
              title: t`Free ${name}’s seat?`,
              text: t`Whoever has it is put out, and it can be claimed again.`,
              verb: t`Free it`,
            },
            () => ({ do: 'revoke', link: { of: 'person', seat } }),
          ),
      },
    {
      text: applicant ? t`Turn away` : t`Remove`,
      run: () =>
        admin.confirmWithReason({ title: t`Remove ${name} from the event?`, verb: t`Remove` }, () => ({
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
    item(t`Link and QR code`, onShare),
    item(t`Add a member`, () =>
      admin.confirm(
        { title: t`Add a member to ${name}`, verb: t`Add`, reversible: true, fields: [NAME_FIELD] },
        name => ({
          do: 'add_member',
          team,
          name,
        }),
      ),
    ),
    item(t`Rename`, () =>
      admin.confirm(
        {
          title: t`Rename ${name}`,
          verb: t`Rename`,
          reversible: true,
          fields: [{ ...NAME_FIELD, label: t({ message: 'Name', context: 'of a team' }), value: name }],
        },
        name => ({
          do: 'rename_team',
          team,
          name,
        }),
      ),
    ),
    item(t`Revoke its link and code`, () =>
      admin.confirm(
        {
          title: t`Revoke ${name}’s link?`,
          text: t`Its card stops working, and it gets a new one. Members who have joined stay.`,
          verb: t`Revoke`,
        },
        () => ({ do: 'revoke', link: { of: 'team', team } }),
      ),
    ),
    item(t({ message: 'Withdraw', context: 'take a team out of an event' }), () =>
      admin.confirmWithReason(
        {
          title: t`Withdraw ${name}?`,
          text: started
            ? t`It forfeits a match under way, and is paired no more. This cannot be undone.`
            : t`It leaves the list.`,
          verb: t({ message: 'Withdraw', context: 'take a team out of an event' }),
        },
        () => ({ do: 'withdraw', team }),
      ),
    ),
  ];
}

function describeApplication(member: EventMember, team: string, members: EventMember[]): string {
  const { name } = member;
  return asksToMove(member, members)
    ? t`${name} (${team}) asks to move the seat to a new device.`
    : t`${name} (${team}) asks to join.`;
}

/** Those who wait for approval, in any team. */
export function Applicants({ admin }: { admin: EventAdmin }) {
  const waiting = admin.view.teams.flatMap(({ members }, team) =>
    members
      .filter(member => member.applicant)
      .map(member => ({
        seat: member.seat,
        name: member.name,
        text: describeApplication(member, eventTeamName(admin.event, team), members),
      })),
  );
  if (waiting.length === 0) return null;
  return (
    <div class="request" role="status">
      <span>
        {waiting.length > MOST_NAMED
          ? plural(waiting.length, {
              one: '# person asks to be let in. They are listed under Teams.',
              other: '# people ask to be let in. They are listed under Teams.',
            })
          : waiting.map(({ text }) => text).join(' ')}
      </span>
      <Button class="primary" onClick={() => admin.act({ do: 'admit', seats: waiting.map(({ seat }) => seat) })}>
        {waiting.length > 1 ? t`Let all in` : t`Let in`}
      </Button>
      {waiting.length <= MOST_NAMED &&
        waiting.map(({ seat, name }) => (
          <Button key={seat} onClick={() => admin.act({ do: 'remove', seat })}>
            {waiting.length > 1 ? t`Turn ${name} away` : t`Turn away`}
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
    <Dialog title={t`Add teams`} class="share" onClose={onClose}>
      <TeamsInput entries={entries} onChange={setEntries} keptAs={`text-to-add.${admin.event.id}`} />
      <FormError text={error} />
      {teams.length > 0 && (
        <Button class="primary large" onClick={enter}>
          {plural(teams.length, { one: 'Enter # team', other: 'Enter # teams' })}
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
            {t`Print the team cards`}
          </Link>
          <Button onClick={() => setAdding(true)}>{t`Add teams`}</Button>
        </div>
      )}
      {view.teams.length === 0 && (
        <p class="muted">{t`No team has entered. Add some, or open registration under Links.`}</p>
      )}
      <div class="live-grid">
        {view.teams.map(({ members, code }, team) => {
          const { name = '', withdrawn } = event.teams[team] ?? {};
          if (withdrawn && event.rounds.length === 0) return null;
          return (
            <section key={team} class="card stack tight" aria-label={name}>
              <div class="row">
                <h2 class="grows">{name}</h2>
                <span class="muted">{withdrawn ? t`withdrawn` : code && formatTeamCode(code)}</span>
                {isOrganiser && !withdrawn && (
                  <Menu label={t`More for ${name}`} items={teamItems(admin, team, () => share(team))} />
                )}
              </div>
              {members.length === 0 && <p class="muted">{t`Anyone with its link may join.`}</p>}
              <Members
                members={members}
                tools={member => (
                  <>
                    {member.applicant && (
                      <Button onClick={() => admin.act({ do: 'admit', seats: [member.seat] })}>{t`Let in`}</Button>
                    )}
                    <Menu label={t`More for ${member.name}`} items={memberItems(admin, member)} />
                  </>
                )}
              />
            </section>
          );
        })}
      </div>
      {adding && <AddTeams admin={admin} onClose={() => setAdding(false)} />}
      {shared !== undefined && code && (
        <Dialog title={t`A team’s link`} class="share" onClose={() => share(undefined)}>
          <ShareLinks
            links={[
              {
                title: eventTeamName(event, shared),
                text: t`For this team only. Its code is ${formatTeamCode(code)}.`,
                path: `/events/${event.id}/team#invite=${invite}`,
              },
            ]}
          />
        </Dialog>
      )}
    </>
  );
}
