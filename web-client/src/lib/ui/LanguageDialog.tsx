import { t } from '@lingui/core/macro';
import { LANGUAGES, switchLanguage } from '../language/choice';
import { i18n } from '../language/i18n';
import { Button } from './Button';
import { Dialog } from './Dialog';

/** For where the top bar has no room for `LanguageMenu`. */
export const LanguageDialog = ({ onClose }: { onClose(): void }) => (
  <Dialog title={t`Language`} onClose={onClose}>
    {Object.entries(LANGUAGES).map(([language, name]) => (
      <Button
        key={language}
        pressed={language === i18n.locale}
        onClick={() => (language === i18n.locale ? onClose() : switchLanguage(language))}
      >
        <span lang={language}>{name}</span>
      </Button>
    ))}
  </Dialog>
);
