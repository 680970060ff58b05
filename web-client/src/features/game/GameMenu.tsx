import { useState } from 'preact/hooks';
import { fullScreen, toggleFullScreen } from '../../lib/ui/fullScreen';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { switchTheme } from '../../lib/ui/theme';
import { AppearanceDialog } from '../board/AppearanceDialog';

/** A page's own items, and then those that every page with boards has. */
export function GameMenu({ items }: { items: (MenuItem | false)[] }) {
  const [appearanceOpen, setAppearanceOpen] = useState(false);
  return (
    <>
      <Menu
        label="Game menu"
        items={[
          ...items,
          { text: 'Board and pieces', run: () => setAppearanceOpen(true) },
          { text: fullScreen.value ? 'Leave full screen' : 'Full screen', run: toggleFullScreen },
          { text: 'Switch between light and dark', run: switchTheme },
        ]}
      />
      {appearanceOpen && <AppearanceDialog onClose={() => setAppearanceOpen(false)} />}
    </>
  );
}
