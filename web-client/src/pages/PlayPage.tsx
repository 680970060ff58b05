import { useState } from 'preact/hooks';
import { StudyStage } from '../features/analysis/AnalysisBoards';
import { Announcer } from '../features/game/Announcer';
import { useCues } from '../features/game/useGameAlerts';
import { Tools } from '../features/play/PlayTools';
import { SidePanel } from '../features/play/SidePanel';
import { StatusCard } from '../features/play/StatusCard';
import { Following } from '../features/room/StopFollowing';
import { Scoreboard } from '../features/score/Scoreboard';
import { MoveSeatDialog, ShareDialog } from '../features/share/ShareDialog';
import { Stage } from '../features/turn/GameBoards';
import { Guide } from '../features/turn/Guide';
import { useTurnKeys } from '../features/turn/keyboard';
import { ProposalDialog } from '../features/turn/ProposalDialog';
import { opposite } from '../lib/chess/sides';
import { dropFragment, fragment } from '../lib/router';
import { SMALL_SCREEN } from '../lib/ui/breakpoints';
import { useMedia, useOwned } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import type { GameView } from '../protocol';
import { Studio } from '../state/analysis/analysisState';
import { currentSeat } from '../state/credentials/games';
import { Composer } from '../state/draft/editor';
import { Session } from '../state/session/session';
import './PlayPage.css';

/** Only those who may have coverage during play ask for it, so that no engine works for nobody. */
function wantsCoverage({ id, setup }: GameView): boolean {
  const place = currentSeat(id)?.place;
  return place ? place === 'audience' || place === 'arbiter' : setup.showcase !== null;
}

export function PlayPage({ view }: { view: GameView }) {
  const session = useOwned(() => new Session(view, { coverage: wantsCoverage(view) }));
  const composer = useOwned(() => new Composer(session));
  const studio = useOwned(() => new Studio(composer));
  const small = useMedia(SMALL_SCREEN);
  const [flipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<'share' | 'move' | undefined>(fragment.value.has('share') ? 'share' : undefined);
  useCues(session);
  useTurnKeys(composer, !studio.open.value);

  const home = session.me.value?.side ?? 'white';
  const orientation = flipped ? opposite(home) : home;
  const preparing = composer.preparing.value;
  const closeDialog = () => {
    setDialog(undefined);
    dropFragment();
  };
  return (
    <Page
      class={`play ${small ? 'small' : 'large'}`}
      tools={<Tools studio={studio} small={small} onFlip={() => setFlipped(!flipped)} onOpen={setDialog} />}
    >
      <Scoreboard session={session} orientation={orientation} />
      {small && <Guide composer={composer} />}
      {studio.open.value ? (
        <StudyStage studio={studio} orientation={orientation} />
      ) : (
        <Stage composer={composer} orientation={orientation} small={small} />
      )}
      <StatusCard studio={studio} small={small} onShare={() => setDialog('share')} />
      <SidePanel studio={studio} orientation={orientation} />
      <Following studio={studio} />
      <Announcer step={session.tail.value.steps.at(-1)} state={session.state.value} />
      {preparing && <ProposalDialog composer={composer} {...preparing} />}
      {dialog === 'share' && <ShareDialog session={session} onClose={closeDialog} />}
      {dialog === 'move' && <MoveSeatDialog session={session} onClose={closeDialog} />}
    </Page>
  );
}
