/** Words for taking a side. A team without a name goes by its side, which other languages inflect. */

import { t } from '@lingui/core/macro';
import type { Setup, Side } from '../../protocol';
import { teamName } from '../../state/game/text';

const isNameless = ({ names, programs }: Setup, side: Side) => !names[side] && !programs[side];

export const youPlay = (side: Side): string => (side === 'white' ? t`You play White` : t`You play Black`);

export function joinTitle(setup: Setup, side: Side): string {
  if (isNameless(setup, side)) return side === 'white' ? t`Join White` : t`Join Black`;
  return t`Join ${teamName(setup, side)}`;
}

export function askToJoinTitle(setup: Setup, side: Side): string {
  if (isNameless(setup, side)) return side === 'white' ? t`Ask to join White` : t`Ask to join Black`;
  return t`Ask to join ${teamName(setup, side)}`;
}
