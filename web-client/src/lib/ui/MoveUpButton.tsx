import { t } from '@lingui/core/macro';
import { Button } from './Button';

/** Returns the items with the one at `index` moved up by one place. */
export const movedUp = <T,>(items: T[], index: number): T[] => [
  ...items.slice(0, index - 1),
  ...items.slice(index - 1, index + 1).reverse(),
  ...items.slice(index + 1),
];

export const MoveUpButton = ({ name, index, onMoveUp }: { name: string; index: number; onMoveUp(): void }) => (
  <Button
    icon="up"
    label={t`Move ${name} up`}
    disabledReason={index ? undefined : t`It is first.`}
    onClick={onMoveUp}
  />
);
