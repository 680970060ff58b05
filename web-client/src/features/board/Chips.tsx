import './Chips.css';

/** Beyond this many, only the number grows. */
const DRAWN = 10;

export const Chips = ({ rating, most = DRAWN }: { rating: number; most?: number }) => (
  <span class="chips">
    <span class="discs" aria-hidden="true">
      {Array.from({ length: Math.min(rating, most) }, (_, i) => (
        <i key={i} class="chip" />
      ))}
    </span>
    <b>{rating}</b>
    <span class="unseen">{rating === 1 ? ' chip' : ' chips'}</span>
  </span>
);
