import { t } from '@lingui/core/macro';
import type { Side } from '../../protocol';

export const SIDES: Side[] = ['white', 'black'];

export const opposite = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const sideName = (side: Side): string => (side === 'white' ? t`White` : t`Black`);
