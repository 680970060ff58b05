/** An event on a projector: its games and its standings, a screenful at a time. */

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Bracket } from '../features/event/CrossTable';
import { EventLoadError } from '../features/event/EventLoadError';
import { TableCard } from '../features/event/LiveGrid';
import { Standings } from '../features/event/Standings';
import { usePublicEvent, useTables } from '../features/event/usePublicEvent';
import { useScreen } from '../features/screen/useScreen';
import { useOrigins } from '../features/share/ShareLinks';
import { query } from '../lib/router';
import { formatTime } from '../lib/time';
import { useTitle } from '../lib/ui/hooks';
import { QrCode } from '../lib/ui/QrCode';
import { useShrinkToFit } from '../lib/ui/useShrinkToFit';
import type { EventId, EventView, GameSummary } from '../protocol';
import { eventStatus, whyPaused } from '../state/event/text';
import { noticeText } from '../state/game/notices';
import { isRecent } from '../state/game/text';
import '../features/event/event.css';
import './ProjectorPage.css';

const SECONDS = 12;
const TABLES = 4;
const LINES = 16;
/** The most first-round places that fit a screen. */
const MAX_BRACKET_MATCHES = 8;

const chunks = <T,>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

/** Its text is as large as the room that the header leaves. */
function FittedCard({ event, children }: { event: EventView; children: VNode }) {
  return (
    <div class="card" ref={useShrinkToFit(event)}>
      {children}
    </div>
  );
}

function Notice({ text }: { text: string }) {
  return (
    <div class="warning" ref={useShrinkToFit(text)}>
      <p>{text}</p>
    </div>
  );
}

/** Two tables stand side by side until one has too many boards for half the width. */
const needsRows = (tables: GameSummary[]): boolean =>
  tables.length === 1 || (tables.length === 2 && tables.some(({ boards }) => boards.length > 3));

function slidesOf(event: EventView, allTables: GameSummary[]): VNode[] {
  const games = chunks(event.finished ? [] : allTables, TABLES).map((tables, index) => (
    <div key={`games-${index}`} class={`live-grid ${needsRows(tables) ? 'in-rows' : ''}`}>
      {tables.map(game => (
        <div key={game.id} class="card stack tight table-card">
          <TableCard game={game} />
        </div>
      ))}
    </div>
  ));
  const fits = event.bracket[0] && event.bracket[0].length <= MAX_BRACKET_MATCHES;
  const lists = fits
    ? [<Bracket key="bracket" event={event} />]
    : chunks(event.standings, LINES).map((lines, index) => <Standings key={index} standings={lines} />);
  return [
    ...games,
    ...lists.map((list, index) => (
      <FittedCard key={`list-${index}`} event={event}>
        {list}
      </FittedCard>
    )),
  ];
}

export default function ProjectorPage({ id }: { id: EventId }) {
  const { value: event, error } = usePublicEvent(id);
  const tables = useTables(id);
  const [origin] = useOrigins()?.origins ?? [];
  const [slide, setSlide] = useState(0);
  useScreen('hall');
  const title = event?.setup.name ?? t`Event`;
  useTitle(t`${title} – Branchess`);
  useEffect(() => {
    const timer = setInterval(
      () => setSlide(n => n + 1),
      1000 * Math.max(1, Number(query.value.get('seconds')) || SECONDS),
    );
    return () => clearInterval(timer);
  }, []);
  if (!event || !tables.value) return <EventLoadError error={error ?? tables.error} />;

  const slides = slidesOf(event, tables.value);
  const [round, latest] = [event.rounds.at(-1), event.announcements.at(-1)];
  const announcement = latest && isRecent(latest) && noticeText(latest);
  const notice = [whyPaused(event), announcement].filter(Boolean).join(' · ');
  const next =
    round?.deadline && !round.over
      ? t`deadline ${formatTime(round.deadline)}`
      : event.scheduled && t`next round at ${formatTime(event.scheduled)}`;
  return (
    <main class="projector">
      <header class="row">
        <div class="grows">
          <h1>{event.setup.name}</h1>
          <p class={event.finished ? 'winner' : ''}>
            {[error || tables.error ? t`Reconnecting…` : eventStatus(event), next].filter(Boolean).join(' · ')}
          </p>
          {notice && <Notice text={notice} />}
        </div>
        {origin && <QrCode link={`${origin}/events/${id}`} />}
      </header>
      {slides[slide % slides.length]}
    </main>
  );
}
