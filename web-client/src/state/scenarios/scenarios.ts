/** The starts that can be chosen: the server's, and those that were saved in this browser. */

import { t } from '@lingui/core/macro';
import { gameApi } from '../../lib/api/games';
import { readyText } from '../../lib/language/server';
import { preference } from '../../lib/storage';
import type { GameRecord, Scenario, ScenarioView, Setup } from '../../protocol';
import { liveBranches } from '../game/queries';
import type { TimelineEntry } from '../game/timeline';

/** The server's limit. */
export const MOST_TURNS = 400;
const MOST_BOARDS = 5;

/** The latest first. */
export const savedScenarios = preference<ScenarioView[]>('scenarios', []);

let ready: Promise<ScenarioView[]> | undefined;

export function readyScenarios(): Promise<ScenarioView[]> {
  ready ??= gameApi.scenarios();
  ready.catch(() => (ready = undefined));
  return ready;
}

/** A title finds one. A saved one comes before a ready one. */
export async function findScenario(title: string): Promise<Scenario> {
  const named = ({ scenario }: ScenarioView) => scenario.title === title;
  const found = savedScenarios.value.find(named) ?? (await readyScenarios()).find(named);
  if (!found) throw new Error(t`The scenario “${readyText(title)}” is gone. Choose another start.`);
  return found.scenario;
}

/** The game as it stood after the last turn of `timeline`. */
export function scenarioOf(timeline: TimelineEntry[], { settings }: Setup, title: string, text: string): ScenarioView {
  const end = timeline.findIndex(({ state }) => state.ply === timeline.at(-1)?.state.ply);
  const { state } = timeline[end] as TimelineEntry;
  const log = timeline.slice(0, end + 1).flatMap(({ step }) => step?.entry ?? []);
  const boards = liveBranches(state).map(({ board, rating, fen, last_move }) => ({
    board,
    rating,
    fen,
    last_move: last_move ?? undefined,
  }));
  return {
    scenario: { title, text, record: { format: 1, settings, log } },
    to_move: state.to_move,
    score: state.score,
    boards,
  };
}

export function forgetScenario(title: string): void {
  savedScenarios.value = savedScenarios.value.filter(({ scenario }) => scenario.title !== title);
}

/** The record with so many boards, or as many as it has used. Unless the number `isFixed`, one more is left free. */
export function withBoards(record: GameRecord, wanted: number, isFixed: boolean): GameRecord {
  const splits = record.log.filter(entry => 'turn' in entry && entry.turn.split).length;
  const used = Math.min(record.settings?.boards ?? MOST_BOARDS, splits + 1);
  const boards = Math.min(MOST_BOARDS, Math.max(wanted, used + Number(!isFixed)));
  return { ...record, settings: { ...record.settings, boards } };
}
