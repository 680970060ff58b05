/** Passing in one tap. */

import { t } from '@lingui/core/macro';
import { Button } from '../../lib/ui/Button';
import type { Pass } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { draftBranches } from '../../state/draft/preview';
import { whyNotPass } from '../../state/draft/whyNot';
import { quickPasses, samePass } from '../../state/game/passes';
import type { TimelineEntry } from '../../state/game/timeline';
import './Passing.css';

const isDrafted = (editor: DraftEditor, pass: Pass) => samePass(editor.draft.value.pass, pass);

function toggle(editor: DraftEditor, { from, to }: Pass): void {
  if (editor.canDraft.value && isDrafted(editor, { from, to })) editor.edit(undo({ kind: 'pass', board: from }));
  else editor.suggest({ kind: 'pass', from, to });
}

/** For fingers: a button for each board that this one can pass a chip to. */
export function PassTo({ editor, board }: { editor: DraftEditor; board: number }) {
  const [context, draft] = [editor.context.value, editor.draft.value];
  const others = draftBranches(context, draft).filter(other => other.board !== board);
  if (others.length === 0) return null;
  return (
    <span class="pass-to">
      <span class="muted">
        {t({ message: 'Pass to', comment: 'Before buttons with the numbers of boards. Keep it short.' })}
      </span>
      {others.map(({ board: to }) => (
        <Button
          key={to}
          label={t`Pass a chip from board ${board} to board ${to}`}
          pressed={isDrafted(editor, { from: board, to })}
          disabledReason={whyNotPass(context, draft, board)}
          onClick={() => toggle(editor, { from: board, to })}
        >
          {to}
        </Button>
      ))}
    </span>
  );
}

/** Passes the opponents' chip back, or the team's own again. */
export function QuickPasses({ editor, timeline }: { editor: DraftEditor; timeline: TimelineEntry[] }) {
  const [context, draft] = [editor.context.value, editor.draft.value];
  const staying = draftBranches(context, draft).flatMap(({ board, isChild }) => (isChild ? [] : [board]));
  const passes = quickPasses(timeline).filter(
    ({ from, to }) => staying.includes(from) && staying.includes(to) && !whyNotPass(context, draft, from),
  );
  if (passes.length === 0 || !editor.editable.value || timeline.at(-1)?.state.ply !== context.state.ply) return null;
  return (
    <div class="row wraps quick-passes">
      {passes.map(pass => (
        <Button key={pass.kind} icon="pass" pressed={isDrafted(editor, pass)} onClick={() => toggle(editor, pass)}>
          {pass.kind === 'back' ? t`Pass back: ${pass.from} → ${pass.to}` : t`Pass again: ${pass.from} → ${pass.to}`}
        </Button>
      ))}
    </div>
  );
}
