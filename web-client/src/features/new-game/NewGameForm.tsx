import { useState } from 'preact/hooks';
import { opposite } from '../../lib/chess/sides';
import { FormError, NumberField, Options } from '../../lib/ui/fields';
import { useChange, useRequest } from '../../lib/ui/hooks';
import type { Mode, NewGame, Side } from '../../protocol';
import { ownName } from '../../state/credentials/games';
import { MODE_NAMES } from '../../state/room/modes';
import { NameField } from '../join/NameField';
import { BroadcastFields, readBroadcast } from './BroadcastFields';
import { PositionField } from './PositionField';
import { type ImportedGame, startGame } from './start';

const ROLES: [Side | 'host', string][] = [
  ['white', 'Play White'],
  ['black', 'Play Black'],
  ['host', 'Host two teams'],
];

const LEVELS = ['Beginner', 'Casual', 'Club', 'Strong', 'Master'];

function read(form: HTMLFormElement, challenge?: Side): NewGame {
  const data = new FormData(form);
  const text = (name: string) => String(data.get(name) ?? '').trim();
  const minutes = Number(text('minutes'));
  const level = Number(text('level'));
  return {
    white: text('white'),
    black: text('black'),
    settings: { chips: Number(text('chips')), boards: Number(text('boards')), fen: text('fen') || null },
    clock: minutes ? { base_s: Math.round(minutes * 60), increment_s: Number(text('increment')) } : undefined,
    listed: data.has('listed'),
    ready_check: !level,
    mode: (text('mode') as Mode) || undefined,
    computer: challenge && level ? { side: opposite(challenge), level } : undefined,
    challenge,
    ...readBroadcast(data),
  };
}

interface Props {
  /** The highest computer level that this server offers. */
  levels: number;
  /** The computer's level, or 0 to play another team. */
  level: number;
  onLevel(level: number): void;
  imported?: ImportedGame;
}

export function NewGameForm({ levels, level, onLevel, imported }: Props) {
  const { names, settings } = imported?.resumes ?? {};
  const [role, setRole] = useState<Side | 'host'>('white');
  const [timed, setTimed] = useState(true);
  const request = useRequest();
  const challenge = role === 'host' ? undefined : role;
  useChange(level, () => level && role === 'host' && setRole('white'));

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const game = read(event.currentTarget as HTMLFormElement, challenge);
    request.run(() => startGame(game, ownName.value, imported));
  };
  return (
    <form class="new-game card stack" onSubmit={submit}>
      <h2>{imported?.title ?? 'New game'}</h2>
      <fieldset class="segments" aria-label="Your part">
        {ROLES.map(([value, text]) => (
          <label key={value}>
            <input type="radio" name="part" checked={role === value} onChange={() => setRole(value)} />
            {text}
          </label>
        ))}
      </fieldset>
      {challenge ? (
        <div class="fields">
          <NameField />
          <label>
            Opponents
            <select name="level" value={level} onChange={event => onLevel(Number(event.currentTarget.value))}>
              <option value={0}>Another team</option>
              {(levels ? LEVELS : []).map((name, i) => (
                <option key={name} value={i + 1} disabled={i >= levels}>
                  Computer {i + 1}: {i < levels ? name : 'needs Stockfish on the server'}
                </option>
              ))}
            </select>
          </label>
        </div>
      ) : (
        <>
          <p class="muted">You get a link for each team, the audience and the arbiter, and play for neither side.</p>
          <label>
            How the teams decide
            <select name="mode">
              <option value="">Each captain chooses</option>
              <Options of={MODE_NAMES} />
            </select>
          </label>
        </>
      )}
      <div class="fields">
        <label>
          White team
          <input name="white" placeholder="White" defaultValue={names?.white ?? ''} maxLength={80} />
        </label>
        <label>
          Black team
          <input name="black" placeholder="Black" defaultValue={names?.black ?? ''} maxLength={80} />
        </label>
        <NumberField
          label="Chips"
          name="chips"
          min={1}
          max={100}
          defaultValue={settings?.chips ?? 10}
          readOnly={Boolean(settings)}
          required
        />
        <NumberField
          label="Boards"
          name="boards"
          min={1}
          max={5}
          defaultValue={settings?.boards ?? 5}
          readOnly={Boolean(settings)}
          required
        />
        <label class="checkbox wide">
          <input type="checkbox" checked={timed} onChange={() => setTimed(!timed)} />
          Play with clocks
        </label>
        <label>
          Minutes a team
          <input
            name="minutes"
            type="number"
            min={0.1}
            max={43_200}
            step="any"
            defaultValue="30"
            required
            disabled={!timed}
          />
        </label>
        <label>
          Extra seconds a move
          <input name="increment" type="number" min={0} max={86_400} defaultValue="10" required disabled={!timed} />
        </label>
        <PositionField hidden={Boolean(imported)} />
        <label class="checkbox wide">
          <input type="checkbox" name="listed" defaultChecked />
          List it in the lobby, for anyone to watch
        </label>
        <BroadcastFields hosted={!challenge} />
      </div>
      <FormError text={request.error} />
      <button type="submit" class="button primary large" disabled={request.busy}>
        {challenge && level ? 'Start the game' : 'Create game'}
      </button>
    </form>
  );
}
