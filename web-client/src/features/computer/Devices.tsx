/** Letting other devices in, and seeing them arrive. */

import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import { hostApi } from '../../lib/api/host';
import { tabStorage } from '../../lib/storage';
import { Button } from '../../lib/ui/Button';
import { FormError } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import type { HostChoices } from '../../protocol';
import { LargeAddress } from '../share/LargeAddress';
import { WANTS_DEVICES } from '../share/LetDevicesIn';
import type { Host } from './useHost';

/** By then a phone that could connect has done so. */
const PATIENCE = 20_000;

const WhatToTry = ({ isOpen }: { isOpen: boolean }) => (
  <details open={isOpen}>
    <summary>{t`If no device gets in`}</summary>
    <ol class="stack tight">
      <li>{t`Put the phone on the same Wi-Fi as this computer, and switch its mobile data and any VPN off.`}</li>
      <li>{t`If this computer asks whether Branchess may use the network, allow it. Otherwise allow it in the firewall’s settings.`}</li>
      <li>{t`Type the address with http://, not https://. If this computer has several addresses, try the next.`}</li>
      <li>{t`Many school and guest networks keep devices apart. Then join everyone to a hotspot or a spare router: it needs no internet.`}</li>
    </ol>
  </details>
);

function Arrivals({ view: { origins, named_origin, devices } }: Host) {
  const [chosen, choose] = useState<string>();
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  const origin = origins.find(other => other === chosen) ?? origins[0];
  const status = (
    <p role="status" class={devices > 0 ? 'success' : 'muted'}>
      {devices > 0
        ? plural(devices, { one: '✓ # device has got in.', other: '✓ # devices have got in.' })
        : t`Waiting for the first device…`}
    </p>
  );
  return (
    <>
      {origin ? (
        <LargeAddress origin={origin} named={named_origin}>
          {status}
        </LargeAddress>
      ) : (
        <>
          <p class="warning">{t`This computer is on no network. Join the room’s Wi-Fi, or switch a hotspot on: the address then appears here.`}</p>
          {devices > 0 && status}
        </>
      )}
      {origins.length > 1 && (
        <div class="row wraps">
          <span class="muted">{t`This computer’s addresses:`}</span>
          {origins.map(other => (
            <Button key={other} pressed={other === origin} onClick={() => choose(other)}>
              {new URL(other).hostname}
            </Button>
          ))}
        </div>
      )}
      <WhatToTry isOpen={hasWaited && devices === 0} />
    </>
  );
}

export function Devices({ host }: { host: Host }) {
  const { choices } = host.view;
  const request = useRequest();
  const choose = (change: Partial<HostChoices>) =>
    request.run(() => hostApi.choose(host.key, { ...choices, ...change }).finally(host.refresh));
  useEffect(() => {
    if (tabStorage.get(WANTS_DEVICES)) choose({ devices_may_connect: true });
    tabStorage.set(WANTS_DEVICES, undefined);
  }, []);
  return (
    <section class="card stack" aria-label={t`Other devices`}>
      {choices.devices_may_connect ? (
        <>
          <Arrivals {...host} />
          <div class="row wraps">
            <label class="checkbox grows">
              <input
                type="checkbox"
                checked={choices.devices_may_create}
                onChange={event => choose({ devices_may_create: event.currentTarget.checked })}
              />
              {t`Other devices may start their own games and events`}
            </label>
            <Button onClick={() => choose({ devices_may_connect: false })}>{t`Shut other devices out`}</Button>
          </div>
        </>
      ) : (
        <>
          <p>{t`Only this computer can connect. Phones and tablets on the same network can too, once you let them in. It needs no internet.`}</p>
          <Button class="primary large" icon="invite" onClick={() => choose({ devices_may_connect: true })}>
            {t`Let other devices in`}
          </Button>
        </>
      )}
      <FormError text={request.error} />
    </section>
  );
}
