/** A proposal's reason, which its author can add and change. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Proposal } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';

interface Props {
  editor: DraftEditor;
  proposal: Proposal;
}

function ReasonField({ editor, proposal: { idea, reason }, onClose }: Props & { onClose(): void }) {
  const [text, setText] = useState(reason ?? '');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (!text.trim() || (await editor.decide({ do: 'propose', idea, reason: text }))) onClose();
  };
  return (
    <form onSubmit={submit}>
      <input
        ref={field}
        aria-label="Your reason"
        placeholder="Why? Press Enter"
        maxLength={200}
        enterKeyHint="done"
        value={text}
        onInput={event => setText(event.currentTarget.value)}
        onKeyDown={event => event.key === 'Escape' && onClose()}
      />
    </form>
  );
}

export function Reason({ editor, proposal, mine }: Props & { mine: boolean }) {
  const [writing, setWriting] = useState(false);
  if (writing && mine) return <ReasonField editor={editor} proposal={proposal} onClose={() => setWriting(false)} />;
  return (
    <>
      {mine && (
        <button type="button" class="add-reason" onClick={() => setWriting(true)}>
          {proposal.reason ? 'edit the reason' : 'add a reason'}
        </button>
      )}
      {proposal.reason && <q>{proposal.reason}</q>}
    </>
  );
}
