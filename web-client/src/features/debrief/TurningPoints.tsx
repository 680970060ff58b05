import { arrowsOf } from '../../lib/chess/boardDisplay';
import { figurine, numberedLine } from '../../lib/chess/notation';
import { count, list } from '../../lib/text';
import { Link } from '../../lib/ui/Page';
import type { GameId, Side, TeamDebrief, TurningPoint } from '../../protocol';
import { questionsFor } from '../../state/coach/findings';
import { entryKey, formatChips } from '../../state/coach/review';
import { describePosition } from '../../state/game/narration';
import { describeIdea } from '../../state/room/ideas';
import { Diagram } from '../board/Diagram';
import { markedArrows } from '../mistakes/arrows';
import { TeamHeading } from './Findings';
import './TurningPoints.css';

/** In characters, so that a team's debrief fits two pages. */
const LONGEST_QUOTE = 110;

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}

function Point({ id, side, point }: { id: GameId; side: Side; point: TurningPoint }) {
  const { turn, board, fen, played, marked, proposals, chat } = point;
  const others = played.filter(san => san !== marked?.move).flatMap(san => arrowsOf(fen, san, '#1b62b3'));
  return (
    <figure class="turning-point">
      <Diagram fen={fen} orientation={side} marks={[...others, ...(marked ? markedArrows(marked) : [])]} />
      <figcaption class="stack tight">
        <p class="visually-hidden">{describePosition(fen)}</p>
        <p>
          <Link to={`/games/${id}/${marked ? `review?at=${entryKey(marked)}` : `tree?turn=${turn}`}`}>
            <b>
              Turn {turn}, board {board}
            </b>
          </Link>
          : the team played {list(played.map(san => figurine(san) + (san === marked?.move ? marked.mark : '')))}
          {marked
            ? `, which cost ${formatChips(marked.cost)}. Better was ${numberedLine(fen, [marked.best, ...marked.after_best.slice(0, 2)])}.`
            : ', after a disagreement.'}
        </p>
        <ul aria-label="Proposals">
          {proposals.map(({ idea, by, votes, reason }) => (
            <li key={describeIdea(idea)}>
              <b>{idea.kind === 'move' ? figurine(idea.move) : describeIdea(idea)}</b> from {by}, {count(votes, 'vote')}
              {reason && (
                <>
                  : <q>{shortened(reason)}</q>
                </>
              )}
            </li>
          ))}
        </ul>
        {proposals.length === 0 && <p class="muted">Nobody proposed a move here.</p>}
        <ul class="muted" aria-label="Chat">
          {chat.map(({ name, text }, index) => (
            <li key={index}>
              {name}: <q>{shortened(text)}</q>
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}

/** With the questions to discuss. */
export function TurningPoints({ id, team }: { id: GameId; team: TeamDebrief }) {
  if (team.turns.every(({ decision }) => !decision)) return null;
  return (
    <section class="card stack" aria-label={`${team.name}: to talk about`}>
      <TeamHeading team={team} suffix=": to talk about" />
      {team.turning_points.length > 0 && <h3>Turning points</h3>}
      {team.turning_points.map(point => (
        <Point key={point.turn} id={id} side={team.side} point={point} />
      ))}
      <h3>Questions</h3>
      <ol class="questions">
        {questionsFor(team).map(question => (
          <li key={question}>{question}</li>
        ))}
      </ol>
    </section>
  );
}
