import { QrCode } from '../../lib/ui/QrCode';
import type { Moment } from '../../state/game/timeline';
import { liveMarks } from '../../state/room/marks';
import type { Session } from '../../state/session/session';
import { BoardWall } from '../board/BoardGrid';
import { remarksOf, Said } from '../commentary/Discussion';
import { Expected } from '../evaluation/ExpectedScore';
import { ScoreGraph } from '../evaluation/ScoreGraph';
import { Story } from '../review/Narration';
import { useOrigins } from '../share/ShareLinks';
import './Hall.css';

export interface Props {
  session: Session;
  moments: Moment[];
  embedded: boolean;
}

const REMARKS = 6;

/** Whatever this screen may show beyond the boards, and the way to follow along. */
function Notes({ session, embedded }: Props) {
  const { id, state } = session.view.value;
  const [origin] = useOrigins() ?? [];
  const evaluation = session.coverage.latest();
  return (
    <aside class="notes" aria-label="More about the game">
      <div class="remarks">
        {remarksOf(session, true)
          .slice(-REMARKS)
          .reverse()
          .map(remark => (
            <Said key={remark.key} remark={remark} />
          ))}
      </div>
      <div class="stack tight outlook">
        <Expected session={session} evaluation={evaluation} ply={state.ply} />
        {evaluation && <ScoreGraph evaluations={session.coverage.evaluations.value} />}
      </div>
      {embedded && (
        <a href={`/games/${id}/tree`} target="_blank" rel="noreferrer">
          Open in Branchess
        </a>
      )}
      {origin && !embedded && (
        <figure class="follow">
          <QrCode link={`${origin}/games/${id}`} />
          <figcaption>Follow along on your phone</figcaption>
        </figure>
      )}
    </aside>
  );
}

export function Hall(props: Props) {
  const { session, moments, embedded } = props;
  const { state, setup } = session.view.value;
  return (
    <>
      <BoardWall
        state={state}
        boards={setup.settings.boards}
        fixed={!embedded}
        evaluation={session.coverage.latest()}
        marksOf={branch => liveMarks(session, branch)}
      >
        <Story moment={moments.at(-1) ?? { state }} setup={setup} />
      </BoardWall>
      <Notes {...props} />
    </>
  );
}
