import { t } from '@lingui/core/macro';
import type { NewGame } from '../../protocol';

export function readBroadcast(data: FormData): Pick<NewGame, 'delay_s' | 'showcase'> {
  return { delay_s: Number(data.get('delay')), showcase: Number(data.get('showcase')) || undefined };
}

/** The broadcast delay and, if the game is `hosted`, the showcase setting. */
export const BroadcastFields = ({ hosted }: { hosted: boolean }) => (
  <details class="wide">
    <summary>{t`Broadcasting`}</summary>
    <div class="fields">
      <label class="wide">
        {t`Seconds by which the public sees everything late`}
        <input name="delay" type="number" min={0} max={3600} placeholder={t`No delay`} />
      </label>
      {hosted && (
        <label class="wide">
          {t`Showcase: turns after which the public also gets the teams’ discussion, the commentary and the evaluation`}
          <input name="showcase" type="number" min={2} max={100} placeholder={t`Never`} />
        </label>
      )}
    </div>
  </details>
);
