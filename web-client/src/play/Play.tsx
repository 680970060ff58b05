import { useState } from 'preact/hooks';
import type { Composer } from '../draft/composer';
import { opposite } from '../game/words';
import { dropFragment, fragment } from '../router';
import { useMedia } from '../ui/hooks';
import { Page } from '../ui/Page';
import { useCues } from './cues';
import { Guide } from './DraftCard';
import { useTurnKeys } from './keyboard';
import { Scoreboard } from './Scoreboard';
import { ShareDialog } from './ShareDialog';
import { SidePanel } from './SidePanel';
import { Stage } from './Stage';
import { StatusCard } from './StatusCard';
import { Tools } from './Tools';

/** Below this, one board is shown large and the rest as thumbnails. The style sheets go by the class that it sets. */
const SMALL_SCREEN = '(max-width: 859px), (max-height: 519px)';

export function Play({ composer }: { composer: Composer }) {
  const { session } = composer;
  const small = useMedia(SMALL_SCREEN);
  const [flipped, setFlipped] = useState(false);
  const [sharing, setSharing] = useState(fragment.value.has('share'));
  useCues(session);
  useTurnKeys(composer);

  const home = session.me.value?.side ?? 'white';
  const orientation = flipped ? opposite(home) : home;
  const share = () => setSharing(true);
  const stopSharing = () => {
    setSharing(false);
    dropFragment();
  };
  return (
    <Page
      class={`play ${small ? 'small' : 'large'}`}
      tools={<Tools session={session} onFlip={() => setFlipped(!flipped)} onShare={share} />}
    >
      <Scoreboard session={session} orientation={orientation} />
      {small && <Guide composer={composer} />}
      <Stage composer={composer} orientation={orientation} small={small} />
      <StatusCard composer={composer} small={small} onShare={share} />
      <SidePanel session={session} />
      {sharing && <ShareDialog session={session} onClose={stopSharing} />}
    </Page>
  );
}
