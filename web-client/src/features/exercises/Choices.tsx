import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import './Choices.css';

interface Props {
  texts: string[];
  chosen?: number;
  /** With it, the `notes` are shown too. */
  answer?: number;
  notes: ComponentChildren[];
  onChoose?(index: number): void;
}

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

/** Lettered, so that a class can vote by a show of hands. */
export const Choices = ({ texts, chosen, answer, notes, onChoose }: Props) => (
  <div class="choices">
    {texts.map((text, index) => (
      <button
        key={text}
        type="button"
        class={index === answer ? 'is-answer' : ''}
        aria-pressed={index === chosen}
        disabled={!onChoose}
        onClick={() => onChoose?.(index)}
      >
        <i>{letterOf(index)}</i>
        <span>
          {text}
          {index === answer && <b class="success"> ✓ {t({ message: 'best', context: 'the best choice' })}</b>}
          {answer !== undefined && <small>{notes[index]}</small>}
        </span>
      </button>
    ))}
  </div>
);
