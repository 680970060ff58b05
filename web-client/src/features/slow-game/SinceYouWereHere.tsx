import { plural, t } from '@lingui/core/macro';
import { sentences as asSentences, list } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import type { Missed } from '../../state/room/missed';
import './SinceYouWereHere.css';

interface Props {
  missed: Missed;
  /** Shows the boards after so many steps. */
  onLookBack(steps: number): void;
  onDismiss(): void;
}

function describeTotals({ turns, messages, writers }: Missed): string {
  const [people, names] = [writers.length, list(writers)];
  const first = plural(turns, { one: '# turn', other: '# turns' });
  if (messages === 0) return turns > 0 ? first : t`a ruling`;
  const second =
    people > 3
      ? t`${plural(messages, { one: '# message', other: '# messages' })} from ${plural(people, { one: '# teammate', other: '# teammates' })}`
      : t`${plural(messages, { one: '# message', other: '# messages' })} from ${names}`;
  return turns > 0 ? t`${first}, and ${second}` : second;
}

export function SinceYouWereHere({ missed, onLookBack, onDismiss }: Props) {
  const { since, steps, sentences, quotes } = missed;
  return (
    <section class="since stack tight" aria-label={t`Since you were here`}>
      <p>
        <b>{t`Since you were here:`}</b> {describeTotals(missed)}.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard. */}
      <ul tabIndex={0}>
        {sentences.map((sentence, index) => (
          <li key={index}>{asSentences(sentence)}</li>
        ))}
        {quotes.map(({ line, name, text }) => (
          <li key={`line.${line}`} class="quote">
            <b>{name}</b> {text}
          </li>
        ))}
      </ul>
      <div class="row">
        {steps > 0 && <Button onClick={() => onLookBack(since.steps)}>{t`Step through`}</Button>}
        <Button onClick={onDismiss}>{t`OK`}</Button>
      </div>
    </section>
  );
}
