import type { ComponentChildren } from 'preact';
import { showToast } from '../toast';
import { Icon, type IconName } from './Icon';
import './Button.css';

interface Props {
  onClick(): void;
  class?: string;
  icon?: IconName;
  /** Names a button that has no text. */
  label?: string;
  /** Why it cannot be used now. It stays focusable and says so when pressed, since a phone has no hover. */
  disabledReason?: string;
  /** For a button that is on or off. */
  pressed?: boolean;
  /** It is meant to be pressed several times in a row. Otherwise `presses.ts` makes a double press count once. */
  repeats?: boolean;
  children?: ComponentChildren;
}

export const Button = ({
  onClick,
  icon,
  label,
  disabledReason,
  pressed,
  repeats,
  children,
  class: kind = '',
}: Props) => (
  <button
    type="button"
    class={`button ${kind} ${children ? '' : 'bare'}`}
    aria-label={label}
    aria-pressed={pressed}
    aria-disabled={Boolean(disabledReason)}
    data-repeats={repeats || undefined}
    title={disabledReason ?? label}
    onClick={() => (disabledReason ? showToast(disabledReason) : onClick())}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
