import { roleToChar } from 'chessops/util';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Legal } from '../../lib/chess/moves';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import type { Side } from '../../protocol';
import { PieceImage } from './Diagram';
import './cover.css';
import './Promotion.css';

interface Props {
  side: Side;
  choices: Legal[];
  /** With the one move chosen, or with none. */
  onChoose(chosen: Legal[]): void;
}

/** Laid over a board, to ask what a pawn becomes. */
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
      <fieldset class="promotion cg-wrap" ref={group} aria-label="Promote to which piece?">
        {choices.map(move => (
          <button key={move.san} type="button" aria-label={move.promotion} onClick={() => onChoose([move])}>
            <PieceImage color={side} role={move.promotion ?? 'queen'} />
          </button>
        ))}
      </fieldset>
      <Button onClick={() => onChoose([])}>Cancel</Button>
    </div>
  );
}
