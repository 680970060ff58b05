import { t } from '@lingui/core/macro';
import { useRef, useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { sideToMove } from '../../lib/chess/moves';
import { sideName } from '../../lib/chess/sides';
import { Button } from '../../lib/ui/Button';
import { setField } from '../../lib/ui/fields';
import { useLoad } from '../../lib/ui/hooks';
import { Diagram } from '../board/Diagram';
import { BoardEditor } from './BoardEditor';

/** Takes a position as it is pasted or set up, shows it, and says where it had to be mended. */
export function PositionField({ hidden }: { hidden?: boolean }) {
  const [[text, setText], [isEditing, setEditing]] = [useState(''), useState(false)];
  const field = useRef<HTMLInputElement>(null);
  const { value, error } = useLoad(async () => (text ? gameApi.position(text) : undefined), text);
  const position = error ? undefined : value;
  const use = (fen: string) => {
    setField(field.current, fen);
    setEditing(false);
  };
  return (
    <div class="wide stack tight" hidden={hidden}>
      <label>
        {t`Starting position (FEN, EPD or a lichess address)`}
        <input
          ref={field}
          name="fen"
          placeholder={t`The usual one`}
          spellcheck={false}
          autocapitalize="off"
          onInput={event => setText(event.currentTarget.value.trim())}
        />
      </label>
      <div class="row position-preview">
        {position && <Diagram fen={position.fen} />}
        <div class="stack tight">
          <small class="muted" aria-live="polite">
            {error
              ? messageOf(error)
              : position && [t`${sideName(sideToMove(position.fen))} to move.`, position.note].join(' ')}
          </small>
          <Button onClick={() => setEditing(true)}>{t`Set up a board`}</Button>
        </div>
      </div>
      {isEditing && <BoardEditor fen={position?.fen} onUse={use} onClose={() => setEditing(false)} />}
    </div>
  );
}
