import { plural } from '@lingui/core/macro';
import './Chips.css';

/** The most discs that are drawn. The number beside them is always exact. */
const MAX_DISCS = 10;

export const Chips = ({ rating, most = MAX_DISCS }: { rating: number; most?: number }) => (
  <span class="chips">
    <span class="discs" aria-hidden="true">
      {Array.from({ length: Math.min(rating, most) }, (_, i) => (
        <i key={i} class="chip" />
      ))}
    </span>
    <b>{rating}</b>
    <span class="visually-hidden"> {plural(rating, { one: 'chip', other: 'chips' })}</span>
  </span>
);
