import { useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { messageOf } from '../../lib/api/request';
import { useLoad } from '../../lib/ui/hooks';
import type { NewGame } from '../../protocol';

/** A request from a form with this field, with the position that the field has shown. */
export async function withPosition<T extends Pick<NewGame, 'settings'>>(request: T): Promise<T> {
  const { settings } = request;
  if (!settings?.fen) return request;
  return { ...request, settings: { ...settings, fen: (await gameApi.position(settings.fen)).fen } };
}

/** Takes a position as it is pasted, and says where that had to be mended. */
export function PositionField({ hidden }: { hidden?: boolean }) {
  const [text, setText] = useState('');
  const { value, error } = useLoad(async () => (text ? (await gameApi.position(text)).note : null), text);
  return (
    <div class="wide" hidden={hidden}>
      <label>
        Starting position (FEN, EPD or a lichess address)
        <input
          name="fen"
          placeholder="The usual one"
          spellcheck={false}
          autocapitalize="off"
          onInput={event => setText(event.currentTarget.value.trim())}
        />
      </label>
      <small class="muted" aria-live="polite">
        {error ? messageOf(error) : value}
      </small>
    </div>
  );
}
