import { useEffect, useRef } from 'preact/hooks';
import { Icon } from './Icon';
import './Menu.css';

export interface MenuItem {
  text: string;
  /** Why it cannot be chosen now. */
  disabledReason?: string;
  hint?: string;
  run(): void;
}

export function Menu({
  label,
  items,
  class: kind = '',
}: {
  label: string;
  items: (MenuItem | false)[];
  class?: string;
}) {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute('open');

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerdown', ({ target }) => menu.current?.contains(target as Node) || close(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
    return () => listening.abort();
  }, []);

  const choose = ({ disabledReason, run }: MenuItem) => {
    if (disabledReason) return;
    close();
    run();
  };
  return (
    <details class={`menu ${kind}`} ref={menu}>
      <summary class="button bare" aria-label={label} title={label}>
        <Icon name="more" />
      </summary>
      <div class="menu-items">
        {items.map(
          item =>
            item && (
              <button
                key={item.text}
                type="button"
                aria-disabled={Boolean(item.disabledReason)}
                onClick={() => choose(item)}
              >
                {item.text}
                {(item.disabledReason ?? item.hint) && <small>{item.disabledReason ?? item.hint}</small>}
              </button>
            ),
        )}
      </div>
    </details>
  );
}
