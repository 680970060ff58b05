import type { Session } from '../game/session';
import { colour, headline, points, SIDES, STATUS, share, teamName } from '../game/words';
import { carryOver, currentSeat, hasDebrief, sitIn } from '../keyring';
import { startAlone } from '../lobby/start';
import type { GameId, State } from '../protocol';
import { navigate } from '../router';
import { Button } from '../ui/Button';
import { useChange, useRequest } from '../ui/hooks';
import { Link } from '../ui/Page';

export function goToRematch(from: GameId, to: GameId, page = ''): void {
  const seat = currentSeat(from);
  carryOver(from, to);
  if (seat) sitIn(to, seat);
  navigate(`/games/${to}${page}`);
}

export function Sums({ state }: { state: State }) {
  const scored = state.branches
    .filter(branch => branch.result)
    .sort((a, b) => (a.ended_ply ?? 0) - (b.ended_ply ?? 0) || a.board - b.board);
  return (
    <table class="sums" aria-label="Rating times result for each branch">
      <thead>
        <tr>
          <th>Board</th>
          {SIDES.map(side => (
            <th key={side}>{colour(side)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scored.map(({ id, board, status, rating, result }) => (
          <tr key={id}>
            <th scope="row">
              <span class="board-number">{board}</span> {STATUS[status]}
            </th>
            {SIDES.map(side => {
              const part = result ? share(result, side) : 0;
              return (
                <td key={side} class={part ? '' : 'muted'}>
                  {rating} × {points(part)} = <b>{points(rating * part)}</b>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {SIDES.map(side => (
            <td key={side}>{points(state.score[side])}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Rematch({ session }: { session: Session }) {
  const { id, setup, progress } = session.view.value;
  const { rematch } = progress;
  const again = useRequest();
  useChange(rematch, next => next && session.me.value && !setup.event && goToRematch(id, next));

  if (setup.event) {
    const page = `/events/${setup.event.id}`;
    return (
      <>
        {session.team.value && <p class="muted">Stay here: you are taken to your next game when it opens.</p>}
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
  if (session.alone) {
    return (
      <>
        <Button class="primary large" onClick={() => again.run(() => startAlone(false))}>
          Play again
        </Button>
        {again.error && <p class="error">{again.error}</p>}
        <Link to="/">Create a game for two teams</Link>
      </>
    );
  }
  if (rematch) {
    return (
      <Button class="primary large" icon="next" onClick={() => goToRematch(id, rematch)}>
        Go to the rematch
      </Button>
    );
  }
  if (!session.isCaptain.value) return null;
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

export function Result({ session }: { session: Session }) {
  const view = session.view.value;
  return (
    <>
      <h1>
        {view.state.over
          ? headline(view.setup, view.state)
          : view.setup.event
            ? 'Called off by a forfeit'
            : 'Aborted, with no result'}
      </h1>
      {view.state.over && (
        <div class="scrolls">
          <Sums state={view.state} />
        </div>
      )}
      <Rematch session={session} />
      {view.state.ply > 0 && (
        <p class="row wraps">
          <Link to={`/games/${view.id}/tree`}>Go through the game</Link>
          {hasDebrief(view.id) && <Link to={`/games/${view.id}/debrief`}>Debrief</Link>}
          <Link to={`/games/${view.id}/sheet`}>Score sheet</Link>
        </p>
      )}
    </>
  );
}
