import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const BINARY = process.env.BRANCHESS_BINARY ?? '../target/debug/branchess';

/** What the real binary makes of each record: its state, or `{ error }`. */
export function replay(records) {
  const input = records.map(record => JSON.stringify({ format: 1, ...record })).join('\n');
  const { stdout, error } = spawnSync(BINARY, ['replay', '-', '--json'], { input, maxBuffer: 1 << 28 });
  if (error) throw error;
  return String(stdout)
    .trim()
    .split('\n')
    .map(line => JSON.parse(line));
}

/** Every turn of the legal rule cases, with the states before and after it. */
export function turnsOfTheCases() {
  const cases = ['named', 'random']
    .flatMap(name => readFileSync(`../rules/tests/cases/rules-${name}.jsonl`, 'utf8').trim().split('\n'))
    .map(line => JSON.parse(line))
    .filter(({ expect }) => !expect.error);

  return cases.flatMap(({ name, record }) => {
    const prefixes = Array.from({ length: record.log.length + 1 }, (_, n) => ({
      ...record,
      log: record.log.slice(0, n),
    }));
    const states = replay(prefixes);
    return record.log.flatMap(({ turn }, n) => {
      const context = { state: states[n], boards: record.settings?.boards ?? 5 };
      return turn ? [{ name, turn, context, before: prefixes[n], after: states[n + 1] }] : [];
    });
  });
}
