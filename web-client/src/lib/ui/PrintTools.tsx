import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { Button } from './Button';
import { Link } from './Page';
import './printable.css';

/** The top bar of a page that is for printing. */
export const PrintTools = ({ back, to, children }: { back: string; to: string; children?: ComponentChildren }) => (
  <nav class="tools" aria-label={t`Printing`}>
    <Link to={to} class="button back">
      {back}
    </Link>
    <Button class="primary" icon="print" onClick={() => print()}>
      {t`Print`}
    </Button>
    {children}
  </nav>
);
