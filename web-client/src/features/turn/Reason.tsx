/** A proposal's reason, which its author can add and change. */

import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useKept } from '../../lib/ui/useKept';
import type { Proposal } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { keyOf } from '../../state/room/ideas';
import { nameOf } from '../../state/room/people';

interface Props {
  editor: DraftEditor;
  proposal: Proposal;
  mine: boolean;
}

export function Reason({ editor, proposal: { idea, reason, by, votes }, mine }: Props) {
  const { id, state } = editor.session.view.value;
  // The field is open while there is a text.
  const [text, setText] = useKept<string | undefined>(`reason.${id}.${state.ply}.${keyOf(idea)}`, undefined);
  const field = useRef<HTMLInputElement>(null);
  const wasJustOpened = useRef(false);
  useLayoutEffect(() => {
    if (wasJustOpened.current) field.current?.focus();
    wasJustOpened.current = false;
  });

  const open = () => {
    wasJustOpened.current = true;
    setText(reason ?? '');
  };
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (text === (reason ?? '') || (await editor.decide({ do: 'propose', idea, reason: text }))) setText(undefined);
  };
  if (mine && text !== undefined) {
    return (
      <form onSubmit={submit}>
        <input
          ref={field}
          aria-label={t`Your reason`}
          placeholder={t`Why? Press Enter`}
          maxLength={200}
          enterKeyHint="done"
          value={text}
          onInput={event => setText(event.currentTarget.value)}
          onKeyDown={event => event.key === 'Escape' && setText(undefined)}
        />
      </form>
    );
  }
  return (
    <>
      {mine && (
        <button type="button" class="add-reason" onClick={open}>
          {reason ? t`edit the reason` : t`add a reason`}
        </button>
      )}
      {reason && (
        <span class="reason">
          {votes[0] !== by && `${nameOf(editor.session.person(by))}: `}
          <q>{reason}</q>
        </span>
      )}
    </>
  );
}
