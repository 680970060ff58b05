import { Link, Page } from '../../lib/ui/Page';
import type { GameId } from '../../protocol';
import { keysOf } from '../../state/credentials/games';

interface Props {
  id: GameId;
  title: string;
  /** Whom the page is for. */
  text: string;
  /** The seat that a host may take to get in. */
  door: 'audience' | 'arbiter';
}

/** In place of a page that needs a seat. */
export function Admission({ id, title, text, door }: Props) {
  const invite = keysOf(id).invites?.[door];
  return (
    <Page class="narrow">
      <section class="card stack">
        <h1>{title}</h1>
        <p>{text}</p>
        {invite && (
          <Link to={`${location.pathname}#invite=${invite}`} class="button primary large">
            Go in as the {door}
          </Link>
        )}
        <Link to={`/games/${id}`}>Back to the game</Link>
      </section>
    </Page>
  );
}
