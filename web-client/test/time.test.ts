import { expect, test } from 'vitest';
import { arrangeTable } from '../src/features/board/layout';
import { layOutTree } from '../src/features/review/treeLayout';
import { eventLength, PRESETS, roundsFor } from '../src/state/event/presets';
import { minutesForAGame } from '../src/state/event/schedule';
import { longestMinutes, paceFor } from '../src/state/game/pace';
import { passedStraightBack, quickPasses } from '../src/state/game/passes';
import { describeNeed, describeTurnsLeft } from '../src/state/game/standing';
import { withBoards } from '../src/state/scenarios/scenarios';
import { replay } from './server';

test('whatever time people have, the settings fit it and are within the server’s ranges', () => {
  for (let minutes = 2; minutes < 600_000; minutes *= 1.07) {
    const { clock, turn_limit } = paceFor(minutes);
    expect(longestMinutes(clock, turn_limit)).toBeLessThanOrEqual(minutes);
    expect(turn_limit >= 3 && turn_limit <= 500 && clock.per_turn_s <= 7 * 86_400).toBe(true);
  }
  expect([paceFor(1), paceFor(-5), paceFor(Number.NaN)]).toEqual([undefined, undefined, undefined]);
});

test('the manual’s table of times is what the form gives', () => {
  const rows = [5, 10, 20, 45, 90]
    .map(paceFor)
    .map(pace => [pace.clock.per_turn_s, pace.turn_limit, pace.boards].join());
  expect(rows).toEqual(['20,7,2', '30,9,3', '45,13,3', '60,22,5', '90,29,5']);
});

test('an event fits its time, and a lesson’s game has 20 minutes with at least 30 s a turn', () => {
  const fitted = (event, minutes, teams) =>
    paceFor(minutesForAGame(minutes, roundsFor(event, teams), event.games_per_match ?? 1));
  const { event, time } = PRESETS['A lesson'];
  const { clock, turn_limit } = fitted(event, time.minutes, 7);
  expect(clock.per_turn_s).toBeGreaterThanOrEqual(30);
  expect(longestMinutes(clock, turn_limit)).toBeLessThanOrEqual(20);
  for (const format of ['match', 'swiss', 'knockout', 'round_robin']) {
    const event = { format, games_per_match: 3 };
    expect(eventLength({ ...event, ...fitted(event, 240, 9) }, 9)).toBeLessThanOrEqual(240);
  }
});

test('what a team needs is the least that wins', () => {
  const needs = (white, black, live) => {
    const state = { score: { white, black }, branches: [{ status: 'live', rating: live }] };
    return ['white', 'black'].map(side => describeNeed(state, side));
  };
  expect(needs(0, 0, 10)).toEqual(['needs 5½', 'needs 5½']);
  expect(needs(0, 5, 10)).toEqual(['needs 8', 'needs 3']);
  expect(needs(5, 0, 5)).toEqual(['needs ½', 'can only draw']);
  expect(needs(6.5, 0.5, 3)).toEqual(['cannot be caught', 'cannot win']);
  const left = ply => describeTurnsLeft({ turn_limit: 2, imported_turns: 3 }, { ply });
  expect([3, 4, 5, 6, 7].map(left)).toEqual(['2 turns left', '2 turns left', 'last turn', 'last turn', undefined]);
});

/** A Branching, and then a turn for each Pass, given as "12" for board 1 to board 2. */
function timelineWith(...passes) {
  const log = [
    { turn: { moves: { 1: 'e4' }, split: { board: 1, move: 'd4', rating: 5 } } },
    ...passes.map((pass, i) => {
      const san = ['a6', 'a3', 'b6', 'b3', 'h6'][i];
      return { turn: { moves: { 1: san, 2: san }, pass: pass && { from: +pass[0], to: +pass[1] } } };
    }),
  ];
  const states = replay([[], ...log.map((_, n) => log.slice(0, n + 1))].map(log => ({ log })));
  return states.map((state, n) => ({ state, step: n ? { entry: log[n - 1], changes: state } : undefined }));
}

test('a Pass that is passed straight back is paired once, and the last two can be repeated', () => {
  const timeline = timelineWith('12', '21', '12', undefined, '21');
  expect([...passedStraightBack(timeline)]).toEqual([2]);
  const { transfers } = layOutTree(timeline, { width: 100, height: 100, columns: 10, gap: 5 });
  expect(transfers.map(({ kind }) => kind)).toEqual(['returned', 'pass', 'pass']);
  expect(quickPasses(timelineWith('12', '21'))).toEqual([{ kind: 'back', from: 1, to: 2 }]);
  expect(quickPasses(timelineWith('12', '12')).map(({ kind, from }) => kind + from)).toEqual(['back2', 'again1']);
  expect(quickPasses(timelineWith('12', undefined, undefined))).toEqual([]);
});

test('a scenario gets the boards that are asked for, but never fewer than it has used', () => {
  const { step } = timelineWith().at(-1);
  const record = { format: 1, settings: {}, log: [step.entry] };
  const records = [withBoards(record, 1, true), withBoards(record, 2, false), withBoards(record, 4, false)];
  expect(records.map(({ settings }) => settings.boards)).toEqual([2, 3, 4]);
  expect(replay(records).map(({ error }) => error)).toEqual([undefined, undefined, undefined]);
});

test('one to five boards stay inside any window, use most of its height, and any can be made large', () => {
  const [bars, gap] = [69, 13.5];
  for (const [width, height] of [
    [650, 555],
    [715, 720],
    [990, 602],
    [990, 720],
    [1440, 1020],
    [2100, 1380],
  ]) {
    for (const count of [1, 2, 3, 4, 5]) {
      const [usual, enlarged] = [false, true].map(large => arrangeTable(count, { width, height }, bars, gap, large));
      for (const { side, rows, large = 0, ...layout } of [usual, enlarged]) {
        const used = Math.max(rows * (side + bars), large + bars);
        expect([layout.width <= width, used <= height, used > 0.6 * height], `${count} in ${width}`).toEqual([
          true,
          true,
          true,
        ]);
      }
      if (count > 1) expect(enlarged.large, `${count} in ${width}`).toBeGreaterThan(enlarged.side);
    }
  }
});
