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

/** A list of one link, or an empty list without the invite. */
const inviteLink = (page: string, invite: string | undefined, title: string, text: string): ShareLink[] =>
  invite ? [{ title, text, path: `${page}#invite=${invite}` }] : [];

function inviteLinks({ id, setup }: GameView, invites: Invites): ShareLink[] {
  const page = `/games/${id}`;
  const forTeam =
    setup.challenge || setup.event
      ? 'For your teammates only.'
      : 'For this team only. The first to join is its captain.';
  const voters = {
    title: 'The crowd',
    text: 'Anyone may vote. The hall and the overlay show this too.',
    path: `${page}/vote`,
  };
  return [
    ...(hasCrowd(setup) ? [voters] : []),
    ...inviteLink(page, invites.challenge, 'The other captain', 'Works once. They get their own link for their team.'),
    ...SIDES.flatMap(side =>
      inviteLink(
        setup.event ? `/events/${setup.event.id}/team` : page,
        invites[side],
        setup.names[side] ? `${teamName(setup, side)} (${sideName(side)})` : `${sideName(side)} team`,
        forTeam,
      ),
    ),
    ...inviteLink(page, invites.audience, 'Audience', 'Sees both teams’ rooms. Keep it from the players.'),
    ...inviteLink(page, invites.arbiter, 'Arbiter', 'Sees both rooms, pauses, takes back and rules.'),
    ...(hasCrowd(setup) ? [] : [{ title: 'Spectators', text: 'Anyone may watch the boards.', path: page }]),
  ];
}

export function screenLinks({ id, setup, coverage }: GameView, { audience }: Invites): ShareLink[] {
  const [page, match] = [`/games/${id}`, `/games/${setup.earlier[0] ?? id}`];
  return [
    { title: 'Hall', text: `For a projector. ${describeScreen(coverage.hall)}`, path: `${match}/hall` },
    {
      title: 'Overlay',
      text: `A transparent browser source for a stream. It lasts the whole match. ${describeScreen(coverage.public, ['evaluation'])}`,
      path: `${match}/overlay`,
    },
    {
      title: 'Embed',
      text: `For another website. Copy gives the HTML. ${describeScreen(coverage.public)}`,
      path: `${page}/embed`,
      wrap: link => `<iframe src="${link}" title="Business Chess" width="960" height="600"></iframe>`,
    },
    ...inviteLink(`${page}/desk`, audience, 'Commentator’s desk', 'Steers the overlay.'),
    ...inviteLink(`${match}/hall`, audience, 'Audience’s hall', describeScreen(coverage.audience)),
    ...inviteLink(
      `${match}/overlay`,
      audience,
      'Audience’s overlay',
      `${describeScreen(coverage.audience, ['discussion', 'evaluation'])} It has the desk’s analysis board too, so delay your stream.`,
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
  const [tab, setTab] = useState('People');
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
    <Dialog title="Invite and share" class="share" onClose={onClose}>
      <Tabs names={['People', 'Screens']} chosen={tab} onChoose={setTab} />
      <ShareLinks key={tab} links={(tab === 'People' ? inviteLinks : screenLinks)(view, invites)} />
      {askable.length > 0 && (
        <div class="row wraps">
          <span class="muted">If the other captain agrees:</span>
          {askable.map(to => (
            <Button key={to} onClick={() => ask(to)}>
              Ask for an {to}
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
  const text = 'Open this on your other device, within 15 minutes. Show it to nobody else.';
  return (
    <Dialog title="My seat on another device" class="share" onClose={onClose}>
      <label class="checkbox">
        <input type="checkbox" checked={!keep} onChange={() => setKeep(!keep)} />
        Move it: this device and any other will only watch
      </label>
      {offered.value?.keep === keep && invite && (
        <ShareLinks links={inviteLink(`/games/${session.view.value.id}`, invite, 'Your seat', text)} />
      )}
      {Boolean(offered.error) && <p class="error">{messageOf(offered.error)}</p>}
    </Dialog>
  );
}
