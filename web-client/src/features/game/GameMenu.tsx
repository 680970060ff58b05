import { signal } from '@preact/signals';
import { fullScreen, toggleFullScreen } from '../../lib/ui/fullScreen';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { switchTheme } from '../../lib/ui/theme';
import { AppearanceDialog } from '../board/AppearanceDialog';

const appearanceOpen = signal(false);

/** A page's own items, and then those that every page with boards has. */
export const GameMenu = ({ items }: { items: (MenuItem | false)[] }) => (
  <>
    <Menu
      label="Game menu"
      items={[
        ...items,
        { text: 'Board and pieces', run: () => (appearanceOpen.value = true) },
        { text: fullScreen.value ? 'Leave full screen' : 'Full screen', run: toggleFullScreen },
        { text: 'Switch between light and dark', run: switchTheme },
      ]}
    />
    {appearanceOpen.value && <AppearanceDialog onClose={() => (appearanceOpen.value = false)} />}
  </>
);
