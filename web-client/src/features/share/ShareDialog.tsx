import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { messageOf } from '../../lib/api/request';
import { SIDES, sideName } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { useChange, useLoad } from '../../lib/ui/hooks';
import { Tabs } from '../../lib/ui/Tabs';
import type { GameView, Invites } from '../../protocol';
import { gameCredentials } from '../../state/credentials/games';
import { describeScreen } from '../../state/game/coverageText';
import { hasCrowd } from '../../state/game/queries';
import { teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { type ShareLink, ShareLinks } from './ShareLinks';

const PEOPLE = t`People`;

/** A list of one link, or an empty list without the invite. */
const inviteLink = (page: string, invite: string | undefined, title: string, text: string): ShareLink[] =>
  invite ? [{ title, text, path: `${page}#invite=${invite}` }] : [];

function inviteLinks({ id, setup }: GameView, invites: Invites): ShareLink[] {
  const page = `/games/${id}`;
  const forTeam =
    setup.challenge || setup.event
      ? t`For your teammates only.`
      : t`For this team only. The first to join is its captain.`;
  const voters = {
    title: t`The crowd`,
    text: t`Anyone may vote. The hall and the overlay show this too.`,
    path: `${page}/vote`,
  };
  return [
    ...(hasCrowd(setup) ? [voters] : []),
    ...inviteLink(
      page,
      invites.challenge,
      t`The other captain`,
      t`Works once. They get their own link for their team.`,
    ),
    ...SIDES.flatMap(side =>
      inviteLink(
        setup.event ? `/events/${setup.event.id}/team` : page,
        invites[side],
        setup.names[side]
          ? `${teamName(setup, side)} (${sideName(side)})`
          : side === 'white'
            ? t`White team`
            : t`Black team`,
        forTeam,
      ),
    ),
    ...inviteLink(page, invites.audience, t`Audience`, t`Sees both teams’ rooms. Keep it from the players.`),
    ...inviteLink(page, invites.arbiter, t`Arbiter`, t`Sees both rooms, pauses, takes back and rules.`),
    ...(hasCrowd(setup) ? [] : [{ title: t`Spectators`, text: t`Anyone may watch the boards.`, path: page }]),
  ];
}

export function screenLinks({ id, setup, coverage }: GameView, { audience }: Invites): ShareLink[] {
  const [page, match] = [`/games/${id}`, `/games/${setup.earlier[0] ?? id}`];
  return [
    { title: t`Hall`, text: [t`For a projector.`, describeScreen(coverage.hall)].join(' '), path: `${match}/hall` },
    {
      title: t`Overlay`,
      text: [
        t`A transparent browser source for a stream. It lasts the whole match.`,
        describeScreen(coverage.public, ['evaluation']),
      ].join(' '),
      path: `${match}/overlay`,
    },
    {
      title: t({ message: 'Embed', comment: 'The game as a frame on another website.' }),
      text: [t`For another website. Copy gives the HTML.`, describeScreen(coverage.public)].join(' '),
      path: `${page}/embed`,
      // untranslated: HTML.
      wrap: link => `<iframe src="${link}" title="${t`Business Chess`}" width="960" height="600"></iframe>`,
    },
    ...inviteLink(`${page}/desk`, audience, t`Commentator’s desk`, t`Steers the overlay.`),
    ...inviteLink(`${match}/hall`, audience, t`Audience’s hall`, describeScreen(coverage.audience)),
    ...inviteLink(
      `${match}/overlay`,
      audience,
      t`Audience’s overlay`,
      [
        describeScreen(coverage.audience, ['discussion', 'evaluation']),
        t`It has the desk’s analysis board too, so delay your stream.`,
      ].join(' '),
    ),
  ];
}

interface Props {
  session: Session;
  onClose(): void;
}

export function ShareDialog({ session, onClose }: Props) {
  const view = session.view.value;
  const { id, setup } = view;
  const [tab, setTab] = useState(PEOPLE);
  // Whoever has a seat gets the links that go with it, and no others.
  const invites = session.seats.value?.invites ?? (setup.challenge ? {} : gameCredentials(id).invites) ?? {};
  const askable =
    setup.challenge && session.isCaptain.value ? (['audience', 'arbiter'] as const).filter(to => !invites[to]) : [];
  const ask = async (to: 'audience' | 'arbiter') => {
    await session.act({ type: 'agree', to });
    onClose();
  };
  if (session.isSigningIn) return null;
  return (
    <Dialog title={t`Invite and share`} class="share" onClose={onClose}>
      <Tabs names={[PEOPLE, t`Screens`]} chosen={tab} onChoose={setTab} />
      <ShareLinks key={tab} links={(tab === PEOPLE ? inviteLinks : screenLinks)(view, invites)} />
      {askable.length > 0 && (
        <div class="row wraps">
          <span class="muted">{t`If the other captain agrees:`}</span>
          {askable.map(to => (
            <Button key={to} onClick={() => ask(to)}>
              {to === 'arbiter' ? t`Ask for an arbiter` : t`Ask for an audience`}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}

export function OwnSeatDialog({ session, onClose }: Props) {
  const [keep, setKeep] = useState(true);
  const offered = useLoad(() => session.send({ type: 'move_seat', keep }).then(() => ({ keep })), keep);
  const invite = session.seats.value?.invites.own_seat;
  useChange(invite, now => now || onClose());
  const text = t`Open this on your other device, within 15 minutes. Show it to nobody else.`;
  return (
    <Dialog title={t`My seat on another device`} class="share" onClose={onClose}>
      <label class="checkbox">
        <input type="checkbox" checked={!keep} onChange={() => setKeep(!keep)} />
        {t`Move it: this device and any other will only watch`}
      </label>
      {offered.value?.keep === keep && invite && (
        <ShareLinks links={inviteLink(`/games/${session.view.value.id}`, invite, t`Your seat`, text)} />
      )}
      {Boolean(offered.error) && <p class="error">{messageOf(offered.error)}</p>}
    </Dialog>
  );
}
