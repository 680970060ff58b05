import { t } from '@lingui/core/macro';
import { withParts } from '../../lib/ui/withParts';
import type { DraftEditor } from '../../state/draft/editor';
import { undo } from '../../state/draft/edits';
import { LESSONS } from '../../state/draft/guide';
import './Guide.css';

export function Guide({ editor }: { editor: DraftEditor }) {
  const lesson = editor.lesson.value;
  if (!lesson) return null;
  const { text = t`Good. Now send the turn.`, slip } = editor.guideStep.value ?? {};
  const [number, total, title] = [editor.session.state.value.ply + 1, LESSONS.length, lesson.title];
  const undoButton = slip && (
    <button type="button" class="undo-slip" onClick={() => editor.edit(undo(slip))}>
      {t({ message: 'undo that', comment: 'A button, after “Not quite:”.' })}
    </button>
  );
  return (
    <p class="guide" role="status">
      <b>{t`${number} of ${total}: ${title}.`}</b>{' '}
      {slip && <>{withParts({ undoThat: undoButton }, ({ undoThat }) => t`Not quite: ${undoThat}.`)} </>}
      {text}{' '}
      <button type="button" onClick={() => editor.session.leaveGuide()}>
        {t`Leave the guide`}
      </button>
    </p>
  );
}
