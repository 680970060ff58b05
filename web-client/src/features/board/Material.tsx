import { t } from '@lingui/core/macro';
import { materialLead } from '../../lib/chess/material';
import { sideName } from '../../lib/chess/sides';

/** Who has more material on a board, and how much. */
export function Material({ fen }: { fen: string }) {
  const lead = materialLead(fen);
  const side = lead > 0 ? 'white' : 'black';
  const words = lead ? t`${sideName(side)} is ${Math.abs(lead)} up in material` : t`Material is level`;
  return (
    <span class="material" role="img" aria-label={words} title={words}>
      {lead ? <i class={`side-mark ${side}`} /> : '♙'}
      {lead ? `+${Math.abs(lead)}` : '='}
    </span>
  );
}
