/** A new game, as a form. The fields keep their own values, and `readGame` gathers them. */

import { t } from '@lingui/core/macro';
import { messageOf } from '../../lib/api/request';
import { opposite, SIDES, sideName } from '../../lib/chess/sides';
import { formatMinutes, formatTime } from '../../lib/time';
import { SelectField } from '../../lib/ui/fields';
import type { NewGame, Side } from '../../protocol';
import { ownName } from '../../state/credentials/games';
import { longestMinutes } from '../../state/game/pace';
import { formatTimeControl } from '../../state/game/text';
import { FIXED_MODES, readFixedMode } from '../../state/room/modes';
import { BroadcastFields, readBroadcast } from './BroadcastFields';
import { readGameRules, StartFields } from './StartFields';
import type { ImportedGame } from './start';
import { readPace } from './TimeFields';

export type Opponents = 'friend' | 'computer' | 'strangers' | 'crowd';

const PARTS = { white: t`Play White`, black: t`Play Black`, host: t`Host two teams` };
const VOTERS = { '': t`in one place: 600 voters to a network`, 5: t`at home: 5 voters to a network` };
const LEVELS = [t`Beginner`, t`Casual`, t({ message: 'Club', context: 'computer’s level' }), t`Strong`, t`Master`];

export async function readGame(data: FormData, opponents: Opponents): Promise<NewGame> {
  const text = (name: string) => String(data.get(name) ?? '').trim();
  const isHost = text('part') === 'host' && (opponents === 'friend' || opponents === 'crowd');
  const side: Side = text('part') === 'black' ? 'black' : 'white';
  const { delay_s, showcase } = readBroadcast(data);
  // "Me against the crowd" goes on screen under one's own name.
  const nameOf = (team: Side) =>
    text(team) || (opponents === 'crowd' && !isHost && team === side ? ownName.value.trim() : '');
  return {
    ...(await readGameRules(data, readPace(data))),
    white: nameOf('white'),
    black: nameOf('black'),
    listed: data.has('listed') || opponents === 'strangers',
    ready_check: opponents !== 'computer' && opponents !== 'crowd',
    challenge: isHost ? undefined : side,
    open: opponents === 'strangers',
    open_to_programs: data.has('programs'),
    computer: opponents === 'computer' ? { side: opposite(side), level: Number(text('level')) || 1 } : undefined,
    crowd: opponents === 'crowd' ? SIDES.filter(one => isHost || one !== side) : undefined,
    voters_per_address: Number(text('voters')) || undefined,
    adviser: data.has('adviser'),
    delay_s,
    ...(isHost && { ...readFixedMode(text('mode')), showcase }),
  };
}

/** What the time fields come to. */
export function PaceNote({ data }: { data?: FormData }) {
  const text = () => {
    const { clock, turn_limit } = readPace(data ?? new FormData());
    const minutes = longestMinutes(clock, turn_limit);
    const control = formatTimeControl({ time_control: clock ?? null, turn_limit: turn_limit ?? null });
    if (!minutes) return t`${control}. There is no telling when it ends.`;
    const [length, end] = [formatMinutes(Math.ceil(minutes)), formatTime(Date.now() + 60_000 * minutes)];
    return t`${control}. At most ${length} once the clocks run: from now, until ${end}.`;
  };
  try {
    return <small class="muted pace-note">{text()}</small>;
  } catch (error) {
    return <small class="error pace-note">{messageOf(error)}</small>;
  }
}

interface Props {
  data?: FormData;
  /** The highest computer level that this server offers. */
  levels: number;
  imported?: ImportedGame;
}

/** All but the time and the scenario. */
export function GameOptions({ data, levels, imported }: Props) {
  const { names, settings } = imported?.resumes ?? {};
  const isHost = data?.get('part') === 'host';
  return (
    <div class="fields">
      <fieldset class="segments wide" aria-label={t`Your part`}>
        {Object.entries(PARTS).map(([value, text]) => (
          <label key={value}>
            <input type="radio" name="part" value={value} defaultChecked={value === 'white'} />
            {text}
          </label>
        ))}
      </fieldset>
      {isHost && (
        <div class="wide stack tight">
          <p class="muted">{t`You get a link for each team, the audience and the arbiter, and play for neither side.`}</p>
          <SelectField label={t`How the teams decide`} name="mode" of={FIXED_MODES} first="" />
        </div>
      )}
      <label class="wide" hidden={levels === 0}>
        {t`The computer’s level`}
        <select name="level">
          {LEVELS.map((name, i) => (
            <option key={name} value={i + 1} disabled={i > 0 && i >= levels}>
              {i + 1}: {i === 0 || i < levels ? name : t`needs Stockfish on the server`}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t`White team`}
        <input name="white" placeholder={sideName('white')} defaultValue={names?.white ?? ''} maxLength={80} />
      </label>
      <label>
        {t`Black team`}
        <input name="black" placeholder={sideName('black')} defaultValue={names?.black ?? ''} maxLength={80} />
      </label>
      <StartFields hasScenario={Boolean(data?.get('scenario'))} isImported={Boolean(imported)} fixed={settings} />
      <label class="checkbox wide">
        <input type="checkbox" name="adviser" />
        {t`An adviser for both teams: three playable moves, in plain words`}
      </label>
      <label class="checkbox wide">
        <input type="checkbox" name="listed" defaultChecked />
        {t`List it in the lobby, for anyone to watch`}
      </label>
      <label class="checkbox wide" hidden={isHost || Boolean(imported)}>
        <input type="checkbox" name="programs" />
        {t`When finding opponents, a program will do`}
      </label>
      {!imported && (
        <div class="wide">
          <SelectField
            label={t({ message: 'A crowd is', comment: 'Before a choice of “in one place” and “at home”.' })}
            name="voters"
            of={VOTERS}
            first=""
          />
        </div>
      )}
      <BroadcastFields hosted={isHost} />
    </div>
  );
}
