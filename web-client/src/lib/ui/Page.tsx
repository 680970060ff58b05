import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { pendingConfirmation } from '../confirm';
import { navigate, path } from '../router';
import { toast } from '../toast';
import { Button } from './Button';
import { ConfirmDialog } from './ConfirmDialog';
import { LanguageMenu } from './LanguageMenu';
import { switchTheme } from './theme';
import './Page.css';

// A question belongs to the page that asked it.
path.subscribe(() => (pendingConfirmation.value = undefined));

/** A link within the site, followed without loading the page again. */
export function Link({ to, class: kind, children }: { to: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={to} class={kind} onClick={follow}>
      {children}
    </a>
  );
}

interface Props {
  class: string;
  style?: Record<string, string>;
  /** For the right of the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export const Page = ({ class: kind, style, tools, children }: Props) => (
  <>
    <header class="top-bar">
      <Link to="/" class="brand">
        <img src="/icon.svg" alt="" width={24} height={24} />
        {/* untranslated: the name of the program. */}
        <span>Branchess</span>
      </Link>
      {tools}
      <LanguageMenu />
      {!tools && <Button icon="theme" label={t`Switch between light and dark`} onClick={switchTheme} />}
    </header>
    <main class={kind} style={style}>
      {children}
    </main>
    <div class="toast" role="status">
      {toast.value && <p>{toast.value}</p>}
    </div>
    <ConfirmDialog />
  </>
);

/** A page with a title and one message. */
export const MessagePage = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <Page class="narrow">
    <section class="card stack">
      <h1>{title}</h1>
      <p>{children}</p>
      <Link to="/">{t`Go to the lobby`}</Link>
    </section>
  </Page>
);
