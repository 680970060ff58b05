import { useMemo, useState } from 'preact/hooks';
import { AnalysisBoards } from '../features/analysis/AnalysisBoards';
import { Announcer } from '../features/game/Announcer';
import { useGameAlerts } from '../features/game/useGameAlerts';
import { useLookBack } from '../features/play/lookBack';
import { PlayTools } from '../features/play/PlayTools';
import { Requests } from '../features/play/Requests';
import { SidePanel } from '../features/play/SidePanel';
import { StatusCard } from '../features/play/StatusCard';
import { LookBackBar } from '../features/play/Turns';
import { Tree } from '../features/review/Tree';
import { StopFollowing } from '../features/room/StopFollowing';
import { Scoreboard } from '../features/score/Scoreboard';
import { OwnSeatDialog, ShareDialog } from '../features/share/ShareDialog';
import { usePushRenewal } from '../features/slow-game/PushSwitch';
import { SinceYouWereHere } from '../features/slow-game/SinceYouWereHere';
import { useMissed } from '../features/slow-game/useMissed';
import { GameBoards } from '../features/turn/GameBoards';
import { Guide } from '../features/turn/Guide';
import { useTurnKeys } from '../features/turn/keyboard';
import { ProposalDialog } from '../features/turn/ProposalDialog';
import { useTable } from '../features/turn/tableLayout';
import { opposite } from '../lib/chess/sides';
import { dropFragment, fragment } from '../lib/router';
import { SMALL_SCREEN } from '../lib/ui/breakpoints';
import { useChange, useClosable, useMedia } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import type { GameView } from '../protocol';
import { AnalysisState } from '../state/analysis/analysisState';
import { currentSeat } from '../state/credentials/games';
import { DraftEditor } from '../state/draft/editor';
import { panesOf } from '../state/draft/preview';
import { hasEnded } from '../state/game/queries';
import { Session } from '../state/session/session';
import './PlayPage.css';

/** Only those who may see coverage during play ask for it, so that the engine does not run needlessly. */
function wantsCoverage({ id, setup }: GameView): boolean {
  const place = currentSeat(id)?.place;
  return place ? place === 'audience' || place === 'arbiter' : setup.showcase !== null;
}

export default function PlayPage({ view }: { view: GameView }) {
  const session = useClosable(() => new Session(view, { coverage: wantsCoverage(view) }));
  const editor = useClosable(() => new DraftEditor(session));
  const analysis = useClosable(() => new AnalysisState(editor));
  const small = useMedia(SMALL_SCREEN);
  const [flipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<'share' | 'seat' | undefined>(fragment.value.has('share') ? 'share' : undefined);
  const [requestsHeight, setRequestsHeight] = useState(0);
  useGameAlerts(session);
  usePushRenewal(session);
  // On a small screen the result comes first.
  useChange(
    hasEnded(session.view.value),
    ended => ended && !document.activeElement?.matches('input') && scrollTo(0, 0),
  );
  const isAnalysing = analysis.open.value;
  const lookBack = useLookBack(session, !isAnalysing);
  const past = isAnalysing ? undefined : lookBack.past?.state;
  useTurnKeys(editor, !isAnalysing && !past);
  useChange(lookBack.past && lookBack.at, at => at !== undefined && isAnalysing && analysis.go({ open: false }));

  const pastPanes = useMemo(() => past && panesOf({ state: past, boards: view.setup.settings.boards }, {}), [past]);
  const panes = pastPanes ?? editor.panes.value;
  const { ref: tableSpace, table } = useTable(panes);
  const panelWidth = small || isAnalysing ? 0 : table.spare;

  // The branch tree takes whichever place is left over. Failing one, it is shown with the result, if there was a Branching.
  const { timeline, at, go } = lookBack;
  const tree = useMemo(
    () => timeline.length > 1 && <Tree timeline={timeline} setup={view.setup} isNarrow at={at} onGo={go} />,
    [timeline, at],
  );
  const hasTreeInCell = !small && !isAnalysing && table.layout?.hasSpareCell;
  const hasTreeAtSide = !hasTreeInCell && panelWidth > 0;

  const [missed, dismiss] = useMissed(session, timeline);
  const backToNow = () => {
    dismiss();
    go(timeline.length);
  };
  const news = missed && <SinceYouWereHere missed={missed} onLookBack={go} onDismiss={backToNow} />;

  const home = session.me.value?.side ?? 'white';
  const orientation = flipped ? opposite(home) : home;
  const preparing = editor.proposalForm.value;
  const closeDialog = () => {
    setDialog(undefined);
    dropFragment();
  };
  return (
    <Page
      class={`play ${small ? 'small' : 'large'} ${panelWidth ? 'three-columns' : ''}`}
      style={{ '--panel-width': `${panelWidth}px`, '--requests-height': `${requestsHeight}px` }}
      tools={
        <PlayTools
          analysis={analysis}
          small={small}
          lookBack={lookBack}
          onFlip={() => setFlipped(!flipped)}
          onOpen={setDialog}
        />
      }
    >
      <div class="table-space" ref={tableSpace} />
      <Scoreboard session={session} orientation={orientation} />
      {small && <Requests session={session} onHeight={setRequestsHeight} />}
      {small && news}
      {small && <Guide editor={editor} />}
      {isAnalysing ? (
        <AnalysisBoards analysis={analysis} orientation={orientation} />
      ) : (
        <GameBoards
          editor={editor}
          orientation={orientation}
          panes={panes}
          past={past}
          table={small ? undefined : table}
        >
          {tree}
        </GameBoards>
      )}
      <StatusCard
        analysis={analysis}
        small={small}
        lookBack={lookBack}
        tree={!hasTreeInCell && !hasTreeAtSide && session.state.value.branches.length > 1 && tree}
        news={!small && news}
        onShare={() => setDialog('share')}
      />
      <SidePanel analysis={analysis} orientation={orientation} lookBack={lookBack} isTall={panelWidth > 0} />
      {hasTreeAtSide && <div class="side-tree">{tree}</div>}
      {past && <LookBackBar session={session} lookBack={lookBack} />}
      <StopFollowing analysis={analysis} />
      <Announcer
        step={session.recentSteps.value.steps.at(-1)}
        state={session.state.value}
        setup={view.setup}
        result={session.view.value.progress.result}
      />
      {preparing && <ProposalDialog editor={editor} {...preparing} />}
      {dialog === 'share' && <ShareDialog session={session} onClose={closeDialog} />}
      {dialog === 'seat' && <OwnSeatDialog session={session} onClose={closeDialog} />}
    </Page>
  );
}
