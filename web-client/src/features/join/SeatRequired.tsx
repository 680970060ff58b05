import { t } from '@lingui/core/macro';
import { Link, Page } from '../../lib/ui/Page';
import type { GameId } from '../../protocol';
import { gameCredentials } from '../../state/credentials/games';

interface Props {
  id: GameId;
  title: string;
  /** Whom the page is for. */
  text: string;
  /** The invite that the game's host is offered, to get in. */
  hostRole: 'audience' | 'arbiter';
}

/** Replaces a page that needs a seat, for a visitor who has none. */
export function SeatRequired({ id, title, text, hostRole }: Props) {
  const invite = gameCredentials(id).invites?.[hostRole];
  return (
    <Page class="narrow">
      <section class="card stack">
        <h1>{title}</h1>
        <p>{text}</p>
        {invite && (
          <Link to={`${location.pathname}#invite=${invite}`} class="button primary large">
            {hostRole === 'arbiter' ? t`Go in as the arbiter` : t`Go in as the audience`}
          </Link>
        )}
        <Link to={`/games/${id}`}>{t`Back to the game`}</Link>
      </section>
    </Page>
  );
}
