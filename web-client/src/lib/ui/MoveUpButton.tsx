import { Button } from './Button';

/** The items with the one at `index` put before its neighbour. */
export const raised = <T,>(items: T[], index: number): T[] => [
  ...items.slice(0, index - 1),
  ...items.slice(index - 1, index + 1).reverse(),
  ...items.slice(index + 1),
];

export const RaiseButton = ({ name, index, onRaise }: { name: string; index: number; onRaise(): void }) => (
  <Button icon="up" label={`Move ${name} up`} obstacle={index ? undefined : 'It is first.'} onClick={onRaise} />
);
