import { compileMessage } from '@lingui/message-utils/compileMessage';
import { afterEach, expect, test, vi } from 'vitest';
import { i18n } from '../src/lib/language/i18n';
import { serverMessage } from '../src/lib/language/server';
import { formatDecimal, formatFixed, formatPercent, signed } from '../src/lib/text';
import { formatDate, formatDateTime } from '../src/lib/time';
import { noticeText } from '../src/state/game/notices';

function speak(locale, catalogue = {}) {
  const messages = Object.fromEntries(Object.entries(catalogue).map(([id, text]) => [id, compileMessage(text)]));
  i18n.loadAndActivate({ locale, messages });
}

afterEach(() => {
  speak('en');
  vi.restoreAllMocks();
});

const NAMES = ['\\x41', '\\u0041', 'a\\', '{name}', '{', '#1', "'{x}'", '$&'];

test.each(NAMES)('the name %s stays as typed', name => {
  const notice = { author: { is: 'person', name }, deed: { did: 'remove', name }, reason: name };
  expect(noticeText(notice)).toBe(`${name} removed ${name}. Reason: ${name}`);
});

test.each(NAMES)('the name %s stays as typed within a plural', name => {
  speak('en', { gives: '{n, plural, one {{name} gives # chip} other {{name} gives # chips}}' });
  expect(i18n._('gives', { n: 2, name })).toBe(`${name} gives 2 chips`);
});

test('a refusal is translated with those within it, and an unknown one keeps its English', () => {
  speak('es', {
    'server.in_log_entry': 'Entrada {entry}: {refusal}',
    'server.bad_move_on_board': 'En el tablero {board}, «{text}» {cause}.',
    'server.illegal': 'no es una jugada legal',
  });
  const refusal = { kind: 'bad_move_on_board', board: 2, text: '\\x41', cause: 'illegal' };
  expect(serverMessage({ kind: 'in_log_entry', entry: 7, refusal, message: '' })).toBe(
    'Entrada 7: En el tablero 2, «\\x41» no es una jugada legal.',
  );
  expect(serverMessage({ kind: 'newer', message: 'Not now.' })).toBe('Not now.');
});

test('numbers are written as the language writes them, without grouping', () => {
  const numbers = () => [formatDecimal(12345.678), formatFixed(2, 1), signed(-0.25, 2), signed(-0.001, 2)];
  expect([...numbers(), formatPercent(1 / 3)]).toEqual(['12345.68', '2.0', '−0.25', '0.00', '33%']);
  speak('ru');
  expect(numbers()).toEqual(['12345,68', '2,0', '−0,25', '0,00']);
});

test('dates are numeric where the browser does not know the language', () => {
  speak('hy');
  vi.spyOn(Intl.DateTimeFormat, 'supportedLocalesOf').mockReturnValue([]);
  const at = new Date(2025, 2, 7, 15, 4).getTime();
  expect([formatDate(at), formatDateTime(at)]).toEqual(['07.03.2025', '07.03.2025, 15:04']);
});

test.each([
  [{ did: 'call', text: null }, 'The organiser: Please come.'],
  [{ did: 'set_clock', side: 'black', ms: 65_900 }, "The organiser set Black's clock to 1:05."],
  [
    { did: 'correct', teams: { white: 'Ants', black: 'Bees' }, score: { white: 0.5, black: 9.5 } },
    'The organiser corrected Ants v Bees to ½ : 9½.',
  ],
  [
    { did: 'forfeit', round: 2, teams: ['Ants', 'Bees'], forfeited: [false, true] },
    'The organiser ruled that Bees forfeits to Ants in round 2.',
  ],
  [{ did: 'end_early', round: 3 }, 'The organiser ended the event after round 3.'],
  [{ did: 'worded', text: 'did it' }, 'The organiser did it.'],
])('a notice reads as the server’s English does: %j', (deed, sentence) => {
  expect(noticeText({ author: { is: 'organiser' }, deed })).toBe(sentence);
});
