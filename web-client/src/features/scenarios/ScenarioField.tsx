import { t } from '@lingui/core/macro';
import { INITIAL_FEN } from 'chessops/fen';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../lib/api/request';
import { sideName } from '../../lib/chess/sides';
import { confirmFirst } from '../../lib/confirm';
import { readyText } from '../../lib/language/server';
import { formatPoints } from '../../lib/text';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { setField } from '../../lib/ui/fields';
import { useLoadWithRetry } from '../../lib/ui/hooks';
import type { BoardSummary, ScenarioView } from '../../protocol';
import { forgetScenario, readyScenarios, savedScenarios } from '../../state/scenarios/scenarios';
import { Chips } from '../board/Chips';
import { Diagram } from '../board/Diagram';
import './ScenarioField.css';

const USUAL = { title: t`The usual position`, boards: [{ board: 1, rating: 10, fen: INITIAL_FEN }] };

const Picture = ({ boards }: { boards: BoardSummary[] }) => (
  <span class={`scenario-picture ${boards.length > 1 ? 'several' : ''}`}>
    {boards.map(({ board, fen, last_move }) => (
      <Diagram key={board} fen={fen} lastMove={last_move} />
    ))}
    {boards.length > 1 && (
      <span class="scenario-chips">
        {boards.map(({ board, rating }) => (
          <Chips key={board} rating={rating} most={4} />
        ))}
      </span>
    )}
  </span>
);

function describe({ scenario, to_move, score: { white, black } }: ScenarioView): string {
  const [side, score] = [sideName(to_move), `${formatPoints(white)} : ${formatPoints(black)}`];
  const start = white + black > 0 ? t`${side} moves first, at ${score}.` : t`${side} moves first.`;
  return `${readyText(scenario.text)} ${start}`;
}

function Choice({ view, isChosen, onChoose }: { view?: ScenarioView; isChosen: boolean; onChoose(): void }) {
  const id = view?.scenario.title ?? '';
  const title = readyText(id) || USUAL.title;
  const forget = () =>
    confirmFirst({ title: t`Delete “${title}”?`, verb: t`Delete the scenario`, run: () => forgetScenario(id) });
  return (
    <li>
      <button type="button" aria-label={title} aria-pressed={isChosen} onClick={onChoose}>
        <Picture boards={(view ?? USUAL).boards} />
        <b>{title}</b>
        <small class="muted">{view ? describe(view) : t`Or one of your own, under the options.`}</small>
      </button>
      {view && savedScenarios.value.includes(view) && (
        <Button icon="delete" label={t`Delete ${title}`} onClick={forget} />
      )}
    </li>
  );
}

/** Its value, under the name `scenario`, is a title, or nothing for the position in the form's `data`. */
export function ScenarioField({ first = '', data }: { first?: string; data?: FormData }) {
  const [[title, setTitle], [isOpen, setOpen]] = [useState(first), useState(false)];
  const field = useRef<HTMLInputElement>(null);
  const isWanted = isOpen || title !== '';
  const ready = useLoadWithRetry(async () => (isWanted ? readyScenarios() : []), isWanted);
  const isNamed = (title: string) => (view: ScenarioView) => view.scenario.title === title;
  const saved = savedScenarios.value;
  const all = [...saved, ...(ready.value ?? []).filter(({ scenario }) => !saved.some(isNamed(scenario.title)))];
  const choose = (value: string) => {
    setField(field.current, value);
    setOpen(false);
  };
  return (
    <>
      <input
        ref={field}
        type="hidden"
        name="scenario"
        value={title}
        onInput={event => setTitle(event.currentTarget.value)}
      />
      <button type="button" class="scenario-field" onClick={() => setOpen(true)}>
        <Diagram fen={(all.find(isNamed(title)) ?? USUAL).boards[0]?.fen ?? INITIAL_FEN} />
        <span>
          <small class="muted">{t`Start from`}</small>{' '}
          <b>{readyText(title) || (data?.get('fen') ? t`Your own position` : USUAL.title)}</b>
        </span>
      </button>
      {isOpen && (
        <Dialog title={t`Start from`} class="scenarios" onClose={() => setOpen(false)}>
          {Boolean(ready.error) && <p class="error">{messageOf(ready.error)}</p>}
          <ul>
            {[undefined, ...all].map(view => {
              const value = view?.scenario.title ?? '';
              return <Choice key={value} view={view} isChosen={value === title} onChoose={() => choose(value)} />;
            })}
          </ul>
        </Dialog>
      )}
    </>
  );
}
