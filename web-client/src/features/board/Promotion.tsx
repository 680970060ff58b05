import { t } from '@lingui/core/macro';
import { roleToChar } from 'chessops/util';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LegalMove } from '../../lib/chess/moves';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import type { Side } from '../../protocol';
import { PieceImage } from './Diagram';
import './cover.css';
import './Promotion.css';

const NAMES: Record<string, string> = { queen: t`queen`, rook: t`rook`, bishop: t`bishop`, knight: t`knight` };

interface Props {
  side: Side;
  choices: LegalMove[];
  /** Gets the chosen move, or an empty list if cancelled. */
  onChoose(chosen: LegalMove[]): void;
}

/** Covers a board, and asks which piece a pawn is promoted to. */
export function Promotion({ side, choices, onChoose }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => group.current?.querySelector('button')?.focus(), []);
  useKeys(event => {
    const chosen = choices.filter(({ promotion }) => promotion && roleToChar(promotion) === event.key.toLowerCase());
    if ((!chosen.length && event.key !== 'Escape') || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onChoose(chosen);
  });
  return (
    <div class="cover">
      <fieldset class="promotion cg-wrap" ref={group} aria-label={t`Promote to which piece?`}>
        {choices.map(move => (
          <button
            key={move.san}
            type="button"
            aria-label={NAMES[move.promotion ?? 'queen']}
            onClick={() => onChoose([move])}
          >
            <PieceImage color={side} role={move.promotion ?? 'queen'} />
          </button>
        ))}
      </fieldset>
      <Button onClick={() => onChoose([])}>{t`Cancel`}</Button>
    </div>
  );
}
