/** The team's five analysis boards, one of them large. */

import { fenAfter } from '../../lib/chess/moves';
import { colour, SIDES } from '../../lib/chess/sides';
import { notify } from '../../lib/toast';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import type { AnalysisBoard, Assessment, Side } from '../../protocol';
import type { Studio } from '../../state/analysis/analysisState';
import { ASSESSMENTS } from '../../state/analysis/variations';
import { liveBranches } from '../../state/game/queries';
import { recentMoves, STATUS } from '../../state/game/text';
import { drawer, drawnMarks } from '../../state/room/marks';
import { Diagram } from '../board/Diagram';
import { LineBoard } from '../board/LineBoard';
import { Watchers } from '../room/Avatar';
import { Variations } from './Variations';
import '../board/thumbnails.css';
import './AnalysisBoards.css';

interface Props {
  studio: Studio;
  orientation: Side;
}

const Shelf = ({ studio, orientation }: Props) => (
  <nav class="thumbnails" aria-label="Analysis boards">
    {[1, 2, 3, 4, 5].map(number => {
      const board = studio.boards.value.find(({ board }) => board === number);
      return (
        <button
          key={number}
          type="button"
          class="thumbnail"
          aria-label={`Analysis board ${number}`}
          aria-pressed={number === studio.number.value}
          onClick={() => studio.go({ board: number })}
        >
          <span class="caption">
            <span class="board-number analysis">A{number}</span>
            <Watchers session={studio.session} side={studio.side.value} board={number} analysis />
          </span>
          {board ? <Diagram fen={board.root.fen} orientation={orientation} /> : <span class="vacant">empty</span>}
        </button>
      );
    })}
  </nav>
);

function Loader({ studio }: { studio: Studio }) {
  const state = studio.session.state.value;
  const choose = (field: HTMLSelectElement) => {
    const branch = state.branches[Number(field.value) - 1];
    field.value = '';
    if (branch) studio.load(studio.spotOf(branch));
  };
  return (
    <select aria-label="Load a branch" onChange={event => choose(event.currentTarget)}>
      <option value="">Load a branch…</option>
      {[...liveBranches(state), ...state.branches.filter(({ status }) => status !== 'live')].map(branch => (
        <option key={branch.id} value={branch.id}>
          Board {branch.board}, {STATUS[branch.status].toLowerCase()}: {recentMoves(state, branch, 3) || 'the start'}
        </option>
      ))}
    </select>
  );
}

function Empty({ studio }: { studio: Studio }) {
  if (!studio.session.team.value) return <p class="card muted">The team has not used this board.</p>;
  return (
    <div class="card stack">
      <p>
        Analysis board {studio.number.value} is empty. Start it from a position of the game, and try moves with your
        team.
      </p>
      <div class="row wraps">
        {liveBranches(studio.session.state.value).map(branch => (
          <Button key={branch.id} class="primary" onClick={() => studio.load(studio.spotOf(branch))}>
            Load board {branch.board}
          </Button>
        ))}
      </div>
      <Loader studio={studio} />
    </div>
  );
}

/** What a member can do with the line on the board. */
function Actions({ studio, board: { root, nodes } }: { studio: Studio; board: AnalysisBoard }) {
  const { session, composer } = studio;
  const [heir, [first], node] = [studio.heir.value, studio.line.value, nodes[studio.node.value ?? -1]];
  const behind = heir && heir.fen !== root.fen;
  const noMove = node ? undefined : 'Play or choose a move first.';
  const propose = async () => {
    if (!heir || !first) return;
    const proposed = await composer.decide({ do: 'propose', idea: { kind: 'move', board: heir.board, move: first } });
    if (proposed) notify(`You have proposed ${first} on board ${heir.board}.`);
  };
  const notNow = heir ? (session.ourTurn.value ? undefined : 'It is not your team’s turn.') : 'This branch has ended.';
  return (
    <>
      <fieldset class="assessments" aria-label="Assessment">
        {(Object.entries(ASSESSMENTS) as [Assessment, string[]][]).map(([value, [sign, meaning]]) => (
          <Button
            key={value}
            label={meaning}
            pressed={node?.assessment === value}
            obstacle={noMove}
            onClick={() => studio.assess(node?.assessment === value ? null : value)}
          >
            {sign}
          </Button>
        ))}
      </fieldset>
      <div class="row">
        {behind ? (
          <Button class="primary grows" onClick={() => studio.load(studio.spotOf(heir))}>
            Catch up with board {heir.board}
          </Button>
        ) : (
          <Button class="primary grows" obstacle={noMove ?? notNow} onClick={propose}>
            Propose {first ?? 'a move'}
          </Button>
        )}
        <Button
          icon="delete"
          label="Delete this move and what follows"
          obstacle={noMove}
          onClick={() => studio.prune()}
        />
      </div>
      <Loader studio={studio} />
    </>
  );
}

export function StudyStage({ studio, orientation }: Props) {
  const { session } = studio;
  const [board, spot, line] = [studio.board.value, studio.spot.value, studio.line.value];
  const inTeam = Boolean(session.team.value);
  useKeys(({ key, target }) => {
    if (target instanceof Element && target.closest('input, select, dialog')) return;
    if (key === 'ArrowLeft') studio.back();
    if (key === 'ArrowRight') studio.forward();
  });
  const source = board && session.state.value.branches[board.root.branch - 1];
  return (
    <section class="stage study" aria-label="Analysis">
      <Shelf studio={studio} orientation={orientation} />
      {board && spot && fenAfter(board.root.fen, line) && (
        <LineBoard
          fen={board.root.fen}
          line={line}
          orientation={orientation}
          marks={drawnMarks(session, spot, studio.side.value)}
          onDraw={drawer(session, spot)}
          onPlay={inTeam ? san => studio.play(san) : undefined}
        />
      )}
      <div class="notes stack">
        {!inTeam && (
          <div class="row">
            {SIDES.map(side => (
              <Button
                key={side}
                class="grows"
                label={`${colour(side)}’s analysis`}
                pressed={side === studio.side.value}
                onClick={() => (studio.chosenSide.value = side)}
              >
                {colour(side)}’s
              </Button>
            ))}
          </div>
        )}
        {board ? (
          <div class="card stack">
            <div class="row">
              <span class="muted grows">From board {source?.board}</span>
              <Button icon="back" label="One move back" onClick={() => studio.back()} />
              <Button icon="next" label="One move on" onClick={() => studio.forward()} />
            </div>
            <Variations
              fen={board.root.fen}
              nodes={board.nodes}
              line={line}
              empty="Play moves for both sides. Your whole team sees them at once."
              authorOf={node => session.person(node.by)}
              onGo={line => studio.go({ line })}
            />
            {inTeam && <Actions studio={studio} board={board} />}
          </div>
        ) : (
          <Empty studio={studio} />
        )}
      </div>
    </section>
  );
}
