/** For the person at the computer that the server runs on. */

import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { Clubs } from '../features/computer/Clubs';
import { Data } from '../features/computer/Data';
import { Devices } from '../features/computer/Devices';
import { useHost } from '../features/computer/useHost';
import { EventLoadError, StaleWarning } from '../features/event/EventLoadError';
import { useTitle } from '../lib/ui/hooks';
import { Page } from '../lib/ui/Page';
import '../features/event/event.css';
import './ComputerPage.css';

function Running({ onStopped }: { onStopped(): void }) {
  const { host, error } = useHost();
  if (!host) return <EventLoadError error={error} />;
  return (
    <Page class="event computer">
      <h1>{t`This computer`}</h1>
      <StaleWarning error={error} />
      <Devices host={host} />
      <div class="two-columns">
        <Clubs host={host} />
        <Data host={host} onStopped={onStopped} />
      </div>
    </Page>
  );
}

export default function ComputerPage() {
  const [hasStopped, setStopped] = useState(false);
  useTitle(t`This computer – Branchess`);
  if (!hasStopped) return <Running onStopped={() => setStopped(true)} />;
  return (
    <Page class="narrow">
      <section class="card stack">
        <h1>{t`Branchess has stopped`}</h1>
        <p>{t`You can close this page. To go on, double-click Branchess again.`}</p>
      </section>
    </Page>
  );
}
