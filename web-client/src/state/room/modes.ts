import type { Mode, NewGame } from '../../protocol';

export const MODES: Record<Mode, { name: string; text: string }> = {
  captain: { name: 'Captain', text: 'Everyone advises. The captain drafts the turn and sends it.' },
  vote: {
    name: 'Vote',
    text: 'The most votes pick each move. Chips and draws need a majority, and resigning two thirds.',
  },
  boards: {
    name: 'Boards',
    text: 'Each member has boards of their own, and the captain has the chips. The turn goes when all are ready.',
  },
  anyone: { name: 'Anyone', text: 'Anyone may change the draft and send it.' },
};

export const MODE_NAMES = Object.fromEntries(Object.entries(MODES).map(([mode, { name }]) => [mode, name]));

/** What an organiser can fix for both teams. */
export const FIXED_MODES = { '': 'Each captain chooses', ...MODE_NAMES, blind: 'Vote, blind at first' };

export const readFixedMode = (chosen: string): Pick<NewGame, 'mode' | 'blind_votes'> =>
  chosen === 'blind' ? { mode: 'vote', blind_votes: true } : { mode: (chosen as Mode) || undefined };
