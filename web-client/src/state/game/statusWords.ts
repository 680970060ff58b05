import { t } from '@lingui/core/macro';
import type { Status } from '../../protocol';

/** As they read in the middle of a line. */
export const STATUS_WORDS: Record<Status, string> = {
  live: t`in play`,
  split: t`branched`,
  selected: t`selection`,
  checkmate: t`checkmate`,
  stalemate: t`stalemate`,
  insufficient_material: t`too little material`,
  repetition: t`repetition`,
  fifty_moves: t`fifty-move rule`,
  agreed: t`draw agreed`,
  resigned: t({ message: 'resigned', context: 'why a branch ended' }),
  timeout: t`out of time`,
  adjudicated: t`ruling`,
};
