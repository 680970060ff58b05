import { useState } from 'preact/hooks';
import { Composer } from '../draft/composer';
import { Announcer } from '../game/Announcer';
import { Session } from '../game/session';
import { opposite } from '../game/words';
import { currentSeat } from '../keyring';
import type { GameView } from '../protocol';
import { ProposalDialog } from '../room/ProposalDialog';
import { nameOf } from '../room/people';
import { dropFragment, fragment } from '../router';
import { StudyStage } from '../study/StudyStage';
import { Studio } from '../study/studio';
import { Button } from '../ui/Button';
import { useChange, useMedia, useOwned } from '../ui/hooks';
import { Page } from '../ui/Page';
import { useCues } from './cues';
import { Guide } from './DraftCard';
import { useTurnKeys } from './keyboard';
import { Scoreboard } from './Scoreboard';
import { MoveSeatDialog, ShareDialog } from './ShareDialog';
import { SidePanel } from './SidePanel';
import { Stage } from './Stage';
import { StatusCard } from './StatusCard';
import { Tools } from './Tools';

/** Below this, one board is shown large and the rest as thumbnails. The style sheets go by the class that it sets. */
export const SMALL_SCREEN = '(max-width: 959px), (max-height: 599px)';

function Following({ studio }: { studio: Studio }) {
  const leader = studio.session.person(studio.following.value);
  // On a phone the boards are above the list of people.
  useChange(leader?.seat, seat => seat !== undefined && scrollTo(0, 0));
  if (!leader) return null;
  return (
    <Button class="following" icon="close" onClick={() => studio.follow(undefined)}>
      Stop following {nameOf(leader)}
    </Button>
  );
}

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
