/** What a game starts from, as part of a form for a game or an event. */

import { t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { NumberField } from '../../lib/ui/fields';
import type { NewGame, Settings } from '../../protocol';
import type { Pace } from '../../state/game/pace';
import { findScenario, withBoards } from '../../state/scenarios/scenarios';
import { PositionField } from './PositionField';

type GameRules = Pick<NewGame, 'settings' | 'scenario' | 'clock' | 'turn_limit' | 'stop_when_decided'>;

/** The rules that the fields give, with the scenario or the position that they have shown. */
export async function readGameRules(data: FormData, { boards: fitting = 5, ...pace }: Pace): Promise<GameRules> {
  const text = (name: string) => String(data.get(name) ?? '').trim();
  const [chips, boards] = [Number(text('chips')), Number(text('boards')) || fitting];
  const rules = { ...pace, stop_when_decided: data.has('stop') };
  if (text('scenario')) {
    const scenario = await findScenario(text('scenario'));
    return { ...rules, scenario: { ...scenario, record: withBoards(scenario.record, boards, text('boards') !== '') } };
  }
  return { ...rules, settings: { chips, boards, fen: text('fen') ? (await gameApi.position(text('fen'))).fen : null } };
}

interface Props {
  /** A scenario has its own chips and position. */
  hasScenario?: boolean;
  /** The position comes from a file. */
  isImported?: boolean;
  /** Those of an adjourned game, which cannot change. */
  fixed?: Settings;
}

export const StartFields = ({ hasScenario, isImported, fixed }: Props) => (
  <>
    <div hidden={hasScenario}>
      <NumberField
        label={t`Chips`}
        name="chips"
        min={1}
        max={100}
        defaultValue={fixed?.chips ?? 10}
        readOnly={Boolean(fixed) || hasScenario}
        required
      />
    </div>
    <NumberField
      label={t`Boards`}
      name="boards"
      min={1}
      max={5}
      defaultValue={fixed?.boards}
      placeholder={t`To fit the time`}
      readOnly={Boolean(fixed)}
    />
    <PositionField hidden={hasScenario || isImported} />
    <label class="checkbox wide">
      <input type="checkbox" name="stop" />
      {t`Stop as soon as a team cannot be caught`}
    </label>
  </>
);
