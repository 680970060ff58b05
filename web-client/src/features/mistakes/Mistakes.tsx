/** A review's entries as a list, and the chosen one on its board. */

import { plural, t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIDES, sideName } from '../../lib/chess/sides';
import { query, setQuery } from '../../lib/router';
import { Button } from '../../lib/ui/Button';
import { useKeys } from '../../lib/ui/hooks';
import { Link } from '../../lib/ui/Page';
import { Tabs } from '../../lib/ui/Tabs';
import type { Review } from '../../protocol';
import {
  entryKey,
  entryTitle,
  evaluatorNames,
  formatChips,
  mistakesOf,
  type ReviewEntry,
} from '../../state/coach/review';
import { teamName } from '../../state/game/text';
import type { Session } from '../../state/session/session';
import { MoveCard } from './MoveCard';
import { OperationCard } from './OperationCard';
import './Mistakes.css';

const COSTLIEST = t({ message: 'Costliest', comment: 'A tab with the costliest mistakes first.' });
const CHIPS = t`Chips`;

function judgedBy({ evaluators }: Review): string {
  const names = evaluatorNames(evaluators);
  return evaluators.some(({ kind }) => kind === 'built_in')
    ? t`Judged by ${names}, which marks only clear mistakes.`
    : t`Judged by ${names}.`;
}

function List({ entries, chosen }: { entries: ReviewEntry[]; chosen?: ReviewEntry }) {
  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (box.current && row) box.current.scrollTop = row.offsetTop - box.current.clientHeight / 2;
  }, [chosen]);
  const show = (entry: ReviewEntry) => {
    setQuery('at', entryKey(entry));
    scrollTo(0, 0);
  };
  return (
    <ol class="scrolls entries" aria-label={t({ message: 'Entries', context: 'of a review' })} ref={box}>
      {entries.map(entry => (
        <li key={entryKey(entry)}>
          <button type="button" aria-current={entry === chosen} onClick={() => show(entry)}>
            <i class={`side-mark ${entry.side}`} role="img" aria-label={sideName(entry.side)} />
            <span class="muted">{t`Turn ${entry.ply + 1}`}</span>
            <b class="grows">{entryTitle(entry)}</b>
            {('mark' in entry || entry.judgement !== 'sound') && formatChips(entry.cost)}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Mistakes({ session, review }: { session: Session; review: Review }) {
  const { id, setup } = session.view.value;
  const mistakes = mistakesOf(review);
  const lists = new Map<string, ReviewEntry[]>([
    [COSTLIEST, mistakes],
    ...SIDES.map(side => [sideName(side), mistakes.filter(entry => entry.side === side)] as [string, ReviewEntry[]]),
    [CHIPS, review.operations],
  ]);
  const wanted = (entry: ReviewEntry) => entryKey(entry) === query.value.get('at');
  const [tab, setTab] = useState(() => [...lists].find(([, entries]) => entries.some(wanted))?.[0] ?? COSTLIEST);
  const [isTrying, setTrying] = useState(false);
  const entries = lists.get(tab) ?? [];
  const index = Math.max(0, entries.findIndex(wanted));
  const entry = entries[index];
  const go = (step: number) => {
    const next = entries[index + step];
    if (next) setQuery('at', entryKey(next));
  };
  useKeys(event => event.altKey || event.repeat || go({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? Number.NaN));

  const heading = entry && (
    <h1>
      {entryTitle(entry)}
      <small class="muted">
        {teamName(setup, entry.side)},{' '}
        <Link to={`/games/${id}/tree?turn=${entry.ply + 1}`}>{t`turn ${entry.ply + 1}`}</Link>
      </small>
    </h1>
  );
  const controls = (
    <div class="row">
      <Button class="primary grows" onClick={() => setTrying(!isTrying)}>
        {isTrying ? t`Show the answer` : t({ message: 'Try again', context: 'look for a better move' })}
      </Button>
      <Button
        icon="previous"
        label={t`The one before`}
        repeats
        disabledReason={index > 0 ? undefined : t`This is the first.`}
        onClick={() => go(-1)}
      />
      <Button
        icon="following"
        label={t`The next one`}
        repeats
        disabledReason={entries[index + 1] ? undefined : t`This is the last.`}
        onClick={() => go(1)}
      />
    </div>
  );
  const key = entry && `${entryKey(entry)} ${isTrying}`;
  const totals = SIDES.map(side => {
    const own = mistakes.filter(entry => entry.side === side);
    const [team, faults] = [teamName(setup, side), own.length];
    const chips = formatChips(own.reduce((sum, { cost }) => sum + cost, 0));
    return t`${team}: ${plural(faults, { one: '# fault', other: '# faults' })}, ${chips}.`;
  });
  return (
    <>
      {!entry && (
        <section class="card stack verdict">
          <h1>{t`Nothing to show`}</h1>
          <p>{tab === CHIPS ? t`No chips were moved, and none clearly should have been.` : t`No mistake was found.`}</p>
        </section>
      )}
      {entry && 'mark' in entry && (
        <MoveCard key={key} session={session} review={review} marked={entry} isTrying={isTrying} heading={heading}>
          {controls}
        </MoveCard>
      )}
      {entry && !('mark' in entry) && (
        <OperationCard key={key} judged={entry} isTrying={isTrying} heading={heading}>
          {controls}
        </OperationCard>
      )}
      <aside class="card stack list">
        <Tabs names={[...lists.keys()]} chosen={tab} onChoose={setTab} />
        <List entries={entries} chosen={entry} />
        <small class="muted">
          {totals.join(' ')} {review.evaluators.length > 0 && judgedBy(review)}
        </small>
      </aside>
    </>
  );
}
