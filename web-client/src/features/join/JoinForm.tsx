import { plural, t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { readyText } from '../../lib/language/server';
import { dropFragment, navigate } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useChange, useLoadWithRetry, useRequest } from '../../lib/ui/hooks';
import { Link, Page } from '../../lib/ui/Page';
import type { GameView, InviteView, Setup } from '../../protocol';
import { saveEvent } from '../../state/credentials/events';
import { gameCredentials, join, ownName } from '../../state/credentials/games';
import { formatTimeControl, teamName } from '../../state/game/text';
import { NameField } from './NameField';
import { askToJoinTitle, joinTitle } from './text';

function describeInvite({ role, side, name, shares_seat }: InviteView, setup: Setup): [title: string, text: string] {
  if (name && shares_seat) return [t`Play as ${name} here too`, t`The seat keeps working on the other device.`];
  if (name) return [t`Move ${name}’s seat here`, t`The device that has it now will only watch.`];
  if (role === 'applicant' && side)
    return [askToJoinTitle(setup, side), t`The room is closed, so the captain must let you in.`];
  if (!side) {
    return role === 'arbiter'
      ? [
          t`Join as the arbiter`,
          t`You can start and pause the game, take a turn back and rule on a branch. Both teams see that you are here.`,
        ]
      : [
          t`Join the audience`,
          t`You see both teams’ rooms, so keep your screen out of their sight. Both teams see that you are here.`,
        ];
  }
  const part =
    role === 'captain' ? t`You are the first here, so you will be the captain.` : t`Your captain is already here.`;
  const plays = side === 'white' ? t`You play White.` : t`You play Black.`;
  return [joinTitle(setup, side), `${plays} ${part}`];
}

export function JoinForm({ view: { id, setup, progress }, invite }: { view: GameView; invite: string }) {
  const checked = useLoadWithRetry(() => gameApi.invite(id, invite), invite);
  const request = useRequest();
  const { seats, invites } = gameCredentials(id);
  // Opening one's own challenge link would use it up.
  const isOwnChallenge = invites?.challenge !== undefined && [invites.challenge, 'challenge'].includes(invite);
  const isGone =
    setup.challenge && progress.phase === 'aborted' && (checked.error || checked.value?.role === 'captain');
  const problem = isGone
    ? t`This challenge is gone: its game was aborted. Ask for a new link.`
    : isOwnChallenge
      ? t`This link is for the other team’s captain, and works once. Send it to them.`
      : checked.error
        ? messageOf(checked.error)
        : undefined;

  // A seat in an event's team is taken at the event, so that it lasts from round to round.
  const teamPage = setup.event && checked.value?.side ? `/events/${setup.event.id}/team#invite=${invite}` : undefined;
  useChange(teamPage, page => page && navigate(page, { replace: true }));

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    request.run(async () => {
      const { token, place } = await join(id, invite, ownName.value);
      if (setup.event && place === 'audience')
        saveEvent(setup.event.id, { name: setup.event.name, audience: { token, invite } });
      dropFragment();
    });
  };
  const [title, text] = checked.value && !problem && !teamPage ? describeInvite(checked.value, setup) : [];
  const [white, black, { chips }] = [teamName(setup, 'white'), teamName(setup, 'black'), setup.settings];
  return (
    <Page class="narrow">
      <form class="card stack" onSubmit={submit}>
        <p class="muted">
          {t`${white} against ${black}`} · {plural(chips, { one: '# chip', other: '# chips' })} ·{' '}
          {formatTimeControl(setup)}
          {setup.scenario && ` · ${readyText(setup.scenario.title)}`}
        </p>
        <h1>{problem ? t`This invite cannot be used` : (title ?? t`Checking the invite…`)}</h1>
        <p>{problem ?? text}</p>
        {title && checked.value?.side && invites && !setup.challenge && (
          <p class="warning">
            {t`You are this game’s host. A player sees only their own team’s link, so hand the others out first.`}
          </p>
        )}
        {title && setup.showcase && (
          <p class="warning">
            {t`This is a showcase game. The public gets the teams’ chat and proposals and the commentary, with names, ${plural(setup.showcase, { one: '# turn', other: '# turns' })} late.`}
          </p>
        )}
        {title && !checked.value?.name && <NameField />}
        <FormError text={request.error} />
        {title && (
          <button type="submit" class="button primary large" disabled={request.busy}>
            {t`Join`}
          </button>
        )}
        {problem && setup.open && <Link to="/">{t`Go to the lobby`}</Link>}
        <Button class="link" onClick={dropFragment}>
          {seats.length ? t`Back to your seat` : t`Just watch`}
        </Button>
      </form>
    </Page>
  );
}
