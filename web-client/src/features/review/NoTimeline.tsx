import { t } from '@lingui/core/macro';
import { Page } from '../../lib/ui/Page';
import { GameLoadError } from '../join/GameLoader';

/** Stands in for a page whose game's history has not arrived. */
export const NoTimeline = ({ error }: { error: unknown }) =>
  error ? (
    <GameLoadError error={error} />
  ) : (
    <Page class="narrow">
      <p class="muted">{t`Loading the moves…`}</p>
    </Page>
  );
