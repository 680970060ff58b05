/** For one of a crowd: making a move is voting for it. */

import { t } from '@lingui/core/macro';
import { ChipVotes } from '../features/crowd/ChipVotes';
import { VoteBoard } from '../features/crowd/VoteBoard';
import { Announcer } from '../features/game/Announcer';
import { ConnectionStatus } from '../features/game/ConnectionStatus';
import { youPlay } from '../features/join/text';
import { Scoreboard } from '../features/score/Scoreboard';
import { useNextGame } from '../features/screen/useNextGame';
import { navigate } from '../lib/router';
import { Button } from '../lib/ui/Button';
import { useChange, useClosable, useTitle } from '../lib/ui/hooks';
import { Link, MessagePage, Page } from '../lib/ui/Page';
import type { GameView } from '../protocol';
import { describeBacked } from '../state/crowd/backed';
import { Ballot } from '../state/crowd/ballot';
import { whyItEnded } from '../state/game/ending';
import { hasCrowd, hasEnded, liveBranches } from '../state/game/queries';
import { resultText } from '../state/game/result';
import { describeTally } from '../state/game/tally';
import { gameTitle, teamName } from '../state/game/text';
import { Session } from '../state/session/session';
import './VotePage.css';

function title({ session, isOpen, unvoted }: Ballot): string {
  const { setup, state, progress } = session.view.value;
  if (progress.result) return resultText(setup, progress.result);
  if (progress.phase === 'aborted') return t`The game was called off`;
  if (progress.phase !== 'playing') return progress.phase === 'paused' ? t`The game is paused` : t`About to start`;
  const team = teamName(setup, state.to_move);
  if (!isOpen.value) return t`${team} to move`;
  if (session.connection.value === 'offline') return t`Votes wait for the connection`;
  const missing = unvoted.value;
  if (!missing) return t`You have voted, and can change it`;
  return liveBranches(state).length > 1 ? t`Make a move on board ${missing} to vote` : t`Make a move to vote`;
}

/** The tally while a crowd votes, and afterwards what has become of this voter's moves. */
function news({ session, votes, isOpen, side }: Ballot): string {
  const view = session.view.value;
  const past = votes.value && votes.value.ply < view.state.ply ? votes.value : undefined;
  const fates = past?.ideas.flatMap(idea =>
    idea.kind === 'move' ? describeBacked(view.state, past.side, past.ply, idea.board, idea.move) : [],
  );
  if (view.progress.result) return [whyItEnded(view), ...(fates ?? [])].join(' ');
  const part =
    side.value === 'white'
      ? t`You play White with everyone here, and vote on each move.`
      : t`You play Black with everyone here, and vote on each move.`;
  const waiting = hasEnded(view) ? '' : part;
  return fates?.join(' ') || (isOpen.value ? describeTally(view, session.tally.value) : waiting);
}

function Voting({ view }: { view: GameView }) {
  const session = useClosable(() => new Session(view, { coverage: false, screen: { hall: false } }));
  const ballot = useClosable(() => new Ballot(session));
  const { id, setup, state, progress } = session.view.value;
  useTitle(t`${gameTitle(setup)} – Branchess`);
  useNextGame(progress.rematch, next => navigate(`/games/${next}/vote`));
  useChange(ballot.unvoted.value, board =>
    document.querySelector(`[data-board="${board}"]`)?.scrollIntoView({ block: 'nearest', behavior: 'smooth' }),
  );
  const hasTwoCrowds = setup.crowd.white && setup.crowd.black && !hasEnded(session.view.value);
  return (
    <Page class="voting small" tools={<ConnectionStatus session={session} />}>
      <Scoreboard session={session} orientation={ballot.side.value} />
      <section class="card" aria-label={t`Turn`}>
        <h1>{title(ballot)}</h1>
        <p class={hasEnded(session.view.value) ? 'muted' : 'muted news'}>{news(ballot)}</p>
        {hasTwoCrowds && (
          <div class="row own-side">
            <i class={`side-mark ${ballot.side.value}`} /> <b>{youPlay(ballot.side.value)}</b>
            <Button
              disabledReason={ballot.ideas.value.length > 0 ? t`You have voted in this turn.` : undefined}
              onClick={() => ballot.changeSides()}
            >
              {t`Change sides`}
            </Button>
          </div>
        )}
      </section>
      <div class="vote-boards">
        {liveBranches(state).map(branch => (
          <VoteBoard key={branch.board} ballot={ballot} branch={branch} />
        ))}
      </div>
      <ChipVotes ballot={ballot} />
      {hasEnded(session.view.value) && <Link to={`/games/${id}/tree`}>{t`Look back at the game`}</Link>}
      <Announcer step={session.recentSteps.value.steps.at(-1)} state={state} setup={setup} result={progress.result} />
    </Page>
  );
}

export default function VotePage({ view }: { view: GameView }) {
  if (hasCrowd(view.setup)) return <Voting view={view} />;
  return <MessagePage title={t`No crowd plays here`}>{t`This game is between two teams.`}</MessagePage>;
}
