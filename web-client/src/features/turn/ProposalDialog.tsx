/** The form for the two proposals that cannot be made on the board: a Branching and a Selection. */

import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { legalMoves } from '../../lib/chess/moves';
import { figurine } from '../../lib/chess/notation';
import { toast } from '../../lib/toast';
import { Dialog } from '../../lib/ui/Dialog';
import { Stepper } from '../../lib/ui/Stepper';
import type { Branch, Idea } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { apply, endBranch } from '../../state/draft/edits';
import type { DraftContext } from '../../state/draft/preview';
import { liveBranches } from '../../state/game/queries';
import { ChipShares } from './ChipShares';

type Of<Kind> = Extract<Idea, { kind: Kind }>;

function SplitFields({ branch, idea, onChange }: { branch: Branch; idea: Of<'split'>; onChange(idea: Idea): void }) {
  const moves = legalMoves(branch.fen)
    .map(({ san }) => san)
    .sort();
  const field = (which: 'first' | 'second', label: string) => (
    <label>
      {label}
      <select
        required
        value={idea[which]}
        onChange={event => onChange({ ...idea, [which]: event.currentTarget.value })}
      >
        <option value="">{t`Choose…`}</option>
        {moves.map(san => (
          <option key={san} value={san} disabled={san === idea[which === 'first' ? 'second' : 'first']}>
            {figurine(san)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="fields">
      {field('first', t`First move, ${plural(branch.rating - idea.rating, { one: '# chip', other: '# chips' })}`)}
      {field('second', t`Second move, ${plural(idea.rating, { one: '# chip', other: '# chips' })}`)}
      <div class="wide">
        <Stepper
          label={t`chips for the second move`}
          value={idea.rating}
          min={1}
          max={branch.rating - 1}
          onChange={rating => onChange({ ...idea, rating })}
        />
      </div>
    </div>
  );
}

function SelectFields({
  context,
  idea,
  onChange,
}: {
  context: DraftContext;
  idea: Of<'select'>;
  onChange(idea: Idea): void;
}) {
  const { board, to } = idea;
  return (
    <>
      <p>{t`The opponents score this branch, and you play for its chips again on your other boards.`}</p>
      <ChipShares
        select={idea}
        onEdit={edit => onChange({ ...idea, ...apply(context, { select: { board, to } }, edit).select })}
      />
    </>
  );
}

export function ProposalDialog({
  editor,
  kind,
  board,
}: {
  editor: DraftEditor;
  kind: 'split' | 'select';
  board: number;
}) {
  const context = editor.context.value;
  const branch = liveBranches(context.state).find(live => live.board === board);
  const [reason, setReason] = useState('');
  const [error, setError] = useState<string>();
  const [idea, setIdea] = useState<Idea>(() => {
    if (kind === 'select') return { kind, board, to: apply(context, {}, endBranch(board, 'select')).select?.to ?? {} };
    const proposed = editor.session.roomToMove.value?.proposals.map(({ idea }) => idea) ?? [];
    const [first = '', second = ''] = proposed.flatMap(idea =>
      idea.kind === 'move' && idea.board === board ? [idea.move] : [],
    );
    return { kind, board, first, second, rating: Math.floor((branch?.rating ?? 2) / 2) };
  });
  if (!branch) return null;

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (await editor.decide({ do: 'propose', idea, reason: reason || undefined })) editor.cancelPending();
    else setError(toast.value);
  };
  return (
    <Dialog
      title={kind === 'split' ? t`Propose a Branching on board ${board}` : t`Propose a Selection of board ${board}`}
      onClose={() => editor.cancelPending()}
    >
      <form class="stack" onSubmit={submit}>
        {idea.kind === 'split' && <SplitFields branch={branch} idea={idea} onChange={setIdea} />}
        {idea.kind === 'select' && <SelectFields context={context} idea={idea} onChange={setIdea} />}
        <label>
          {t`Your reason, if you like`}
          <input maxLength={200} value={reason} onInput={event => setReason(event.currentTarget.value)} />
        </label>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        <button type="submit" class="button primary large">
          {t`Propose`}
        </button>
      </form>
    </Dialog>
  );
}
