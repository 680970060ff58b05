import type { ComponentChildren } from 'preact';
import { navigate } from '../../lib/router';
import { count, formatPoints, list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { useChange, useRequest } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import type { State } from '../../protocol';
import { hasDebrief } from '../../state/credentials/games';
import { scoreFromPlayingOn } from '../../state/draft/guide';
import { scorings, whyItEnded } from '../../state/game/ending';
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
            Next game of the match
          </Link>
        )}
        <Link to={session.isArbiter.value ? `${page}/desk` : page}>
          {session.isArbiter.value ? 'The control room' : 'Standings and other games'}
        </Link>
      </>
    );
  }
  if (session.solo) {
    return (
      <>
        <Button class="primary large" onClick={() => again.run(() => startSolo(false))}>
          Play again
        </Button>
        {again.error && <p class="error">{again.error}</p>}
        {session.guided.value && <Link to="/exercises">Go on to the exercises</Link>}
        <Link to="/">Create a game for two teams</Link>
      </>
    );
  }
  if (rematch) {
    return (
      <Button class="primary large" icon="next" onClick={() => navigate(`/games/${rematch}`)}>
        Go to the rematch
      </Button>
    );
  }
  if (progress.phase === 'aborted' && setup.open) {
    return (
      <p>
        This challenge is gone: a team left before the game began. <Link to="/">Go to the lobby</Link>
      </p>
    );
  }
  if (!session.isCaptain.value) return null;
  // The other captain's invite is listed until it has been used.
  if (progress.phase === 'aborted' && session.seats.value?.invites.challenge) {
    return (
      <p>
        Nobody took this challenge, and it is gone. <Link to="/">Create another game</Link>
      </p>
    );
  }
  const by = progress.offers.find(offer => offer.matter === 'rematch')?.by;
  const ours = by === session.side.value;
  return (
    <>
      {by && (
        <p role="status">
          {ours ? 'Waiting for the other captain.' : `${teamName(setup, by)} offers a rematch, with colours swapped.`}
        </p>
      )}
      {!ours && (
        <Button class="primary large" onClick={() => session.act({ type: 'agree', to: 'rematch' })}>
          {by ? 'Accept the rematch' : 'Offer a rematch'}
        </Button>
      )}
      {by && (
        <Button onClick={() => session.act({ type: 'decline', to: 'rematch' })}>{ours ? 'Withdraw' : 'Decline'}</Button>
      )}
    </>
  );
}

function PlayingOn({ state }: { state: State }) {
  const score = scoreFromPlayingOn(state);
  if (!score) return null;
  return (
    <p class="warning">
      Without the Selection, White would have played on and lost board 2, and the mate would have won only{' '}
      {count(score.white, 'chip')}:{' '}
      <b>
        {score.white} : {score.black}
      </b>
      , instead of {state.score.white} : {state.score.black}.
    </p>
  );
}

/** `children` are the branch tree, unless the page has it elsewhere. */
export function Result({ session, children }: { session: Session; children: ComponentChildren }) {
  const view = session.view.value;
  const [{ result }, { score }] = [view.progress, view.state];
  return (
    <>
      <h1>
        {result ? resultText(view.setup, result) : `${view.setup.event ? 'Called off' : 'Aborted'}, with no result`}
      </h1>
      {session.guided.value && <PlayingOn state={view.state} />}
      {view.state.over && (
        <div class="scrolls stack ending">
          <p>
            {result &&
              resultMark(result) &&
              `On the boards it was ${formatPoints(score.white)} : ${formatPoints(score.black)}. `}
            {whyItEnded(view)}
          </p>
          <ul aria-label="Where the points came from">
            {scorings(view).map(({ boards, points, cause }) => (
              <li key={points + cause}>
                <b>{points}</b> on board{boards.length > 1 && 's'} {list(boards)}: {cause}.
              </li>
            ))}
          </ul>
          {children}
        </div>
      )}
      <Rematch session={session} />
      {view.state.ply > 0 && (
        <p class="row wraps">
          <Link to={`/games/${view.id}/tree`}>Go through the game</Link>
          <Link to={`/games/${view.id}/review`}>Review</Link>
          {hasDebrief(view.id) && <Link to={`/games/${view.id}/debrief`}>Debrief</Link>}
          <Link to={`/games/${view.id}/sheet`}>Score sheet</Link>
        </p>
      )}
    </>
  );
}
