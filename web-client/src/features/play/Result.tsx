import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { navigate } from '../../lib/router';
import { formatPoints, list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { useChange, useRequest } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import { withParts } from '../../lib/ui/withParts';
import type { State } from '../../protocol';
import { hasDebrief } from '../../state/credentials/games';
import { scoreFromPlayingOn } from '../../state/draft/guide';
import { type Scoring, scorings, whyItEnded } from '../../state/game/ending';
import { resultMark, resultText } from '../../state/game/result';
import { teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { startSolo } from '../new-game/start';
import './Result.css';

function Rematch({ session }: { session: Session }) {
  const { setup, progress } = session.view.value;
  const { rematch } = progress;
  const again = useRequest();
  useChange(rematch, next => next && session.me.value && !setup.event && navigate(`/games/${next}`));

  if (setup.event) {
    const page = `/events/${setup.event.id}`;
    return (
      <>
        {rematch && (
          <Link to={`/games/${rematch}`} class="button primary large">
            {t`Next game of the match`}
          </Link>
        )}
        <Link to={session.isArbiter.value ? `${page}/desk` : page}>
          {session.isArbiter.value ? t`The control room` : t`Standings and other games`}
        </Link>
      </>
    );
  }
  if (session.solo) {
    return (
      <>
        <Button class="primary large" onClick={() => again.run(() => startSolo(false))}>
          {t`Play again`}
        </Button>
        {again.error && <p class="error">{again.error}</p>}
        {session.guided.value && <Link to="/exercises">{t`Go on to the exercises`}</Link>}
        <Link to="/">{t`Create a game for two teams`}</Link>
      </>
    );
  }
  if (rematch) {
    return (
      <Button class="primary large" icon="next" onClick={() => navigate(`/games/${rematch}`)}>
        {t`Go to the rematch`}
      </Button>
    );
  }
  if (progress.phase === 'aborted' && setup.open) {
    return (
      <p>
        {t`This challenge is gone: a team left before the game began.`} <Link to="/">{t`Go to the lobby`}</Link>
      </p>
    );
  }
  if (!session.isCaptain.value) return null;
  // The other captain's invite is listed until it has been used.
  if (progress.phase === 'aborted' && session.seats.value?.invites.challenge) {
    return (
      <p>
        {t`Nobody took this challenge, and it is gone.`} <Link to="/">{t`Create another game`}</Link>
      </p>
    );
  }
  const by = progress.offers.find(offer => offer.matter === 'rematch')?.by;
  const team = by && teamName(setup, by);
  const ours = by === session.side.value;
  return (
    <>
      {team && (
        <p role="status">
          {ours ? t`Waiting for the other captain.` : t`${team} offers a rematch, with colours swapped.`}
        </p>
      )}
      {!ours && (
        <Button class="primary large" onClick={() => session.act({ type: 'agree', to: 'rematch' })}>
          {by ? t`Accept the rematch` : t`Offer a rematch`}
        </Button>
      )}
      {by && (
        <Button onClick={() => session.act({ type: 'decline', to: 'rematch' })}>
          {ours ? t({ message: 'Withdraw', context: 'an offer' }) : t`Decline`}
        </Button>
      )}
    </>
  );
}

function PlayingOn({ state }: { state: State }) {
  const score = scoreFromPlayingOn(state);
  if (!score) return null;
  const [chips, actual] = [score.white, `${state.score.white} : ${state.score.black}`];
  return (
    <p class="warning">
      {withParts(
        { otherwise: <b>{`${score.white} : ${score.black}`}</b> },
        ({ otherwise }) =>
          t`Without the Selection, White would have played on and lost board 2, and the mate would have won only ${plural(chips, { one: '# chip', other: '# chips' })}: ${otherwise}, instead of ${actual}.`,
      )}
    </p>
  );
}

function describeScoring(scoring: Scoring) {
  const [boards, cause] = [list(scoring.boards), scoring.cause];
  return withParts({ points: <b>{scoring.points}</b> }, ({ points }) =>
    scoring.boards.length > 1
      ? t`${points} on boards ${boards}: ${cause}.`
      : t`${points} on board ${boards}: ${cause}.`,
  );
}

/** `children` are the branch tree, unless the page has it elsewhere. */
export function Result({ session, children }: { session: Session; children: ComponentChildren }) {
  const view = session.view.value;
  const [{ result }, { score }] = [view.progress, view.state];
  const boardScore = `${formatPoints(score.white)} : ${formatPoints(score.black)}`;
  return (
    <>
      <h1>
        {result
          ? resultText(view.setup, result)
          : view.setup.event
            ? t`Called off, with no result`
            : t`Aborted, with no result`}
      </h1>
      {session.guided.value && <PlayingOn state={view.state} />}
      {view.state.over && (
        <div class="scrolls stack ending">
          <p>
            {result && resultMark(result) && t`On the boards it was ${boardScore}.`} {whyItEnded(view)}
          </p>
          <ul aria-label={t`Where the points came from`}>
            {scorings(view).map(scoring => (
              <li key={scoring.points + scoring.cause}>{describeScoring(scoring)}</li>
            ))}
          </ul>
          {children}
        </div>
      )}
      <Rematch session={session} />
      {view.state.ply > 0 && (
        <p class="row wraps">
          <Link to={`/games/${view.id}/tree`}>{t`Go through the game`}</Link>
          <Link to={`/games/${view.id}/review`}>{t`Review`}</Link>
          {hasDebrief(view.id) && <Link to={`/games/${view.id}/debrief`}>{t`Debrief`}</Link>}
          <Link to={`/games/${view.id}/sheet`}>{t`Score sheet`}</Link>
        </p>
      )}
    </>
  );
}
