import type { ComponentChildren } from 'preact';
import './Tabs.css';

interface Props {
  names: string[];
  chosen?: string;
  onChoose(name: string): void;
  /** Beside a tab's name. */
  badge?(name: string): ComponentChildren;
}

export const Tabs = ({ names, chosen, onChoose, badge }: Props) => (
  <div class="tabs">
    {names.map(name => (
      <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
        {name}
        {badge?.(name)}
      </button>
    ))}
  </div>
);
