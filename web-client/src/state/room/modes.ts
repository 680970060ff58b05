import { t } from '@lingui/core/macro';
import type { Mode, NewGame } from '../../protocol';

export const MODES: Record<Mode, { name: string; text: string }> = {
  captain: { name: t`Captain`, text: t`Everyone advises. The captain drafts the turn and sends it.` },
  vote: {
    name: t({ message: 'Vote', context: 'how a team decides' }),
    text: t`The most votes pick each move. Chips and draws need a majority, and resigning two thirds.`,
  },
  boards: {
    name: t`Boards`,
    text: t`Each member has boards of their own, and the captain has the chips. The turn goes when all are ready.`,
  },
  anyone: {
    name: t({ message: 'Anyone', context: 'how a team decides' }),
    text: t`Anyone may change the draft and send it.`,
  },
};

export const MODE_NAMES = Object.fromEntries(Object.entries(MODES).map(([mode, { name }]) => [mode, name]));

/** What an organiser can fix for both teams. */
export const FIXED_MODES = { '': t`Each captain chooses`, ...MODE_NAMES, blind: t`Vote, blind at first` };

export const readFixedMode = (chosen: string): Pick<NewGame, 'mode' | 'blind_votes'> =>
  chosen === 'blind' ? { mode: 'vote', blind_votes: true } : { mode: (chosen as Mode) || undefined };
