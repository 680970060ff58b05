import { t } from '@lingui/core/macro';
import { LANGUAGES, switchLanguage } from '../language/choice';
import { i18n } from '../language/i18n';
import { Options } from './fields';
import { Icon } from './Icon';
import './LanguageMenu.css';

/** It shows a globe and no word, since it is for those who cannot read the page. */
export const LanguageMenu = () => (
  <span class="language-menu button bare">
    <Icon name="globe" />
    <select
      aria-label={t`Language`}
      title={t`Language`}
      value={i18n.locale}
      onChange={event => switchLanguage(event.currentTarget.value)}
    >
      <Options of={LANGUAGES} />
    </select>
  </span>
);
