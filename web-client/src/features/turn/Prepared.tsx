/** Replies that are got ready in the opponents' time. */

import { Button } from '../../lib/ui/Button';
import type { PreparedReplies } from '../../state/draft/prepared';

/** In a board's footer. */
export function PrepareControls({ prepared, board }: { prepared: PreparedReplies; board: number }) {
  const making = prepared.making.value;
  if (making?.board !== board) {
    return (
      <Button label={`Prepare a reply on board ${board}`} onClick={() => prepared.begin(board)}>
        Prepare a reply
      </Button>
    );
  }
  return (
    <>
      <b class="grows prompt" role="status">
        {making.expected ? `Now your reply to ${making.expected}` : 'Play the move you expect'}
      </b>
      <Button icon="close" label="Stop preparing" onClick={() => prepared.cancel()} />
    </>
  );
}

export function PreparedList({ prepared }: { prepared: PreparedReplies }) {
  if (prepared.all.value.length === 0 || !prepared.isPossible.value) return null;
  return (
    <div class="scrolls">
      <h2 class="muted">Prepared for your turn. You can still change them then.</h2>
      <ul class="parts" aria-label="Prepared replies">
        {prepared.all.value.map(one => {
          const text = `Board ${one.board}: if ${one.expected}, then ${one.reply}`;
          return (
            <li key={one.position}>
              <span>{text}</span>
              <Button icon="close" label={`Forget: ${text}`} onClick={() => prepared.remove(one)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
