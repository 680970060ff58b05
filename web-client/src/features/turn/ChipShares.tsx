import { t } from '@lingui/core/macro';
import { useRef } from 'preact/hooks';
import { Stepper } from '../../lib/ui/Stepper';
import type { Select } from '../../protocol';
import { type Edit, setSelectShare } from '../../state/draft/edits';
import './ChipShares.css';

/** Shares out the chips of a Selection. */
export function ChipShares({ select, onEdit }: { select: Select; onEdit(edit: Edit): void }) {
  const touched = useRef<number[]>([]);
  const shares = Object.entries(select.to).map(([board, chips]) => ({ board: Number(board), chips }));
  const total = shares.reduce((sum, { chips }) => sum + chips, 0);
  const change = (board: number, chips: number) => {
    touched.current = [...touched.current.filter(other => other !== board), board];
    onEdit(setSelectShare(board, chips, touched.current));
  };
  if (shares.length < 2) return null;
  return (
    <div class="chip-shares">
      {shares.map(({ board, chips }) => (
        <div key={board} class="row">
          <span class="board-number">{board}</span>
          <Stepper
            label={t`chips for board ${board}`}
            value={chips}
            min={0}
            max={total}
            onChange={n => change(board, n)}
          />
          <b>+{chips}</b>
        </div>
      ))}
    </div>
  );
}
