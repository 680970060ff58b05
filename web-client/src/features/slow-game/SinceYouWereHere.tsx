import { count, list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Missed } from '../../state/room/missed';
import './SinceYouWereHere.css';

interface Props {
  missed: Missed;
  /** Shows the boards after so many steps. */
  onLookBack(steps: number): void;
  onDismiss(): void;
}

export function SinceYouWereHere({ missed, onLookBack, onDismiss }: Props) {
  const { since, steps, turns, sentences, messages, writers, quotes } = missed;
  const from = writers.length > 3 ? `${writers.length} teammates` : list(writers);
  const totals = [turns > 0 && count(turns, 'turn'), messages > 0 && `${count(messages, 'message')} from ${from}`];
  return (
    <section class="since stack tight" aria-label="Since you were here">
      <p>
        <b>Since you were here:</b> {totals.filter(Boolean).join(', and ') || 'a ruling'}.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard. */}
      <ul tabIndex={0}>
        {sentences.map((sentence, index) => (
          <li key={index}>{sentence}.</li>
        ))}
        {quotes.map(({ line, name, text }) => (
          <li key={`line ${line}`} class="quote">
            <b>{name}</b> {text}
          </li>
        ))}
      </ul>
      <div class="row">
        {steps > 0 && <Button onClick={() => onLookBack(since.steps)}>Step through</Button>}
        <Button onClick={onDismiss}>OK</Button>
      </div>
    </section>
  );
}
