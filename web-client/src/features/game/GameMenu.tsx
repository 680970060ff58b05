import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { LANGUAGES } from '../../lib/language/choice';
import { fullScreen, toggleFullScreen } from '../../lib/ui/fullScreen';
import { LanguageDialog } from '../../lib/ui/LanguageDialog';
import { Menu, type MenuItem } from '../../lib/ui/Menu';
import { switchTheme } from '../../lib/ui/theme';
import { AppearanceDialog } from '../board/AppearanceDialog';

/** A page's own items, and then those that every page with boards has. */
export function GameMenu({ items }: { items: (MenuItem | false)[] }) {
  const [dialog, setDialog] = useState<'appearance' | 'language'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <Menu
        label={t`Game menu`}
        items={[
          ...items,
          { text: t`Board and pieces`, run: () => setDialog('appearance') },
          { text: fullScreen.value ? t`Leave full screen` : t`Full screen`, run: toggleFullScreen },
          { text: t`Switch between light and dark`, run: switchTheme },
          { text: t`Language…`, hint: Object.values(LANGUAGES).join(' · '), run: () => setDialog('language') },
        ]}
      />
      {dialog === 'appearance' && <AppearanceDialog onClose={close} />}
      {dialog === 'language' && <LanguageDialog onClose={close} />}
    </>
  );
}
