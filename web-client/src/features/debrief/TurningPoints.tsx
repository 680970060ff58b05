import { plural, t } from '@lingui/core/macro';
import { arrowsOf } from '../../lib/chess/boardDisplay';
import { figurine, numberedLine } from '../../lib/chess/notation';
import { list } from '../../lib/text';
import { Link } from '../../lib/ui/Page';
import { withParts } from '../../lib/ui/withParts';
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

function describePoint({ fen, played, marked }: TurningPoint, turnAndBoard: string): string {
  const moves = list(played.map(san => figurine(san) + (san === marked?.move ? marked.mark : '')));
  if (!marked) return t`${turnAndBoard}: the team played ${moves}, after a disagreement.`;
  const cost = formatChips(marked.cost);
  const better = numberedLine(fen, [marked.best, ...marked.after_best.slice(0, 2)]);
  return t`${turnAndBoard}: the team played ${moves}, which cost ${cost}. Better was ${better}.`;
}

function Point({ id, side, point }: { id: GameId; side: Side; point: TurningPoint }) {
  const { turn, board, fen, played, marked, proposals, chat } = point;
  const others = played.filter(san => san !== marked?.move).flatMap(san => arrowsOf(fen, san, '#1b62b3'));
  const link = (
    <Link to={`/games/${id}/${marked ? `review?at=${entryKey(marked)}` : `tree?turn=${turn}`}`}>
      <b>{t`Turn ${turn}, board ${board}`}</b>
    </Link>
  );
  return (
    <figure class="turning-point">
      <Diagram fen={fen} orientation={side} marks={[...others, ...(marked ? markedArrows(marked) : [])]} />
      <figcaption class="stack tight">
        <p class="visually-hidden">{describePosition(fen)}</p>
        <p>{withParts({ link }, ({ link }) => describePoint(point, link))}</p>
        <ul aria-label={t`Proposals`}>
          {proposals.map(({ idea, by, votes, reason }) => (
            <li key={describeIdea(idea)}>
              {withParts(
                { proposal: <b>{idea.kind === 'move' ? figurine(idea.move) : describeIdea(idea)}</b> },
                ({ proposal }) => t`${proposal} from ${by}, ${plural(votes, { one: '# vote', other: '# votes' })}`,
              )}
              {reason && (
                <>
                  : <q>{shortened(reason)}</q>
                </>
              )}
            </li>
          ))}
        </ul>
        {proposals.length === 0 && <p class="muted">{t`Nobody proposed a move here.`}</p>}
        <ul class="muted" aria-label={t`Chat`}>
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
  const title = t`${team.name}: to talk about`;
  return (
    <section class="card stack" aria-label={title}>
      <TeamHeading side={team.side} title={title} />
      {team.turning_points.length > 0 && <h3>{t`Turning points`}</h3>}
      {team.turning_points.map(point => (
        <Point key={point.turn} id={id} side={team.side} point={point} />
      ))}
      <h3>{t`Questions`}</h3>
      <ol class="questions">
        {questionsFor(team).map(question => (
          <li key={question}>{question}</li>
        ))}
      </ol>
    </section>
  );
}
