import { t } from '@lingui/core/macro';
import { QrCode } from '../../lib/ui/QrCode';
import { whyStopped } from '../../state/game/ending';
import { hasCrowd } from '../../state/game/queries';
import type { TimelineEntry } from '../../state/game/timeline';
import { liveMarks } from '../../state/room/marks';
import type { Session } from '../../state/session/session';
import { BoardGrid } from '../board/BoardGrid';
import { RemarkLine, remarksOf } from '../commentary/Discussion';
import { TallyPanel } from '../crowd/TallyPanel';
import { VoterLink } from '../crowd/VoterLink';
import { ExpectedScore } from '../evaluation/ExpectedScore';
import { ScoreGraph } from '../evaluation/ScoreGraph';
import { useAllCoverage } from '../game/useAllCoverage';
import { Narration } from '../review/Narration';
import { useOrigins } from '../share/ShareLinks';
import './Hall.css';

export interface ScreenProps {
  session: Session;
  timeline: TimelineEntry[];
  embedded: boolean;
}

const MAX_REMARKS = 6;

/** The latest remarks, the expected score, and a link or QR code to the game. */
function Notes({ session, embedded }: ScreenProps) {
  const { id, state, setup } = session.view.value;
  const [origin] = useOrigins()?.origins ?? [];
  const evaluation = session.coverage.latest();
  useAllCoverage(session, Boolean(evaluation));
  return (
    <aside class="notes" aria-label={t`More about the game`}>
      <div class="remarks">
        {remarksOf(session, true)
          .slice(-MAX_REMARKS)
          .reverse()
          .map(remark => (
            <RemarkLine key={remark.key} remark={remark} />
          ))}
      </div>
      <div class="stack tight forecast">
        <ExpectedScore evaluation={evaluation} ply={state.ply} />
        {evaluation && <ScoreGraph evaluations={session.coverage.evaluations.value} />}
      </div>
      {embedded && (
        <a href={`/games/${id}/tree`} target="_blank" rel="noreferrer">
          {t`Open in Branchess`}
        </a>
      )}
      {hasCrowd(setup) && !embedded && <VoterLink id={id} />}
      {origin && !embedded && !hasCrowd(setup) && (
        <figure class="follow">
          <QrCode link={`${origin}/games/${id}`} />
          <figcaption>{t`Follow along on your phone`}</figcaption>
        </figure>
      )}
    </aside>
  );
}

export function Hall(props: ScreenProps) {
  const { session, timeline, embedded } = props;
  const { state, setup, progress } = session.view.value;
  return (
    <>
      <BoardGrid
        state={state}
        setup={setup}
        fixed={!embedded && !hasCrowd(setup)}
        evaluation={session.coverage.latest()}
        marksOf={branch => liveMarks(session, branch)}
      >
        {setup.crowd[state.to_move] && progress.phase === 'playing' ? (
          <TallyPanel session={session} />
        ) : (
          <Narration
            entry={timeline.at(-1) ?? { state }}
            setup={setup}
            result={progress.result}
            why={whyStopped(session.view.value)}
          />
        )}
      </BoardGrid>
      <Notes {...props} />
    </>
  );
}
