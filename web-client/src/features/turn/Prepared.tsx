/** Replies that are got ready in the opponents' time. */

import { t } from '@lingui/core/macro';
import { figurine } from '../../lib/chess/notation';
import { Button } from '../../lib/ui/Button';
import type { PreparedReplies } from '../../state/draft/prepared';

/** In a board's footer. */
export function PrepareControls({ prepared, board }: { prepared: PreparedReplies; board: number }) {
  const making = prepared.making.value;
  if (making?.board !== board) {
    return (
      <Button label={t`Prepare a reply on board ${board}`} onClick={() => prepared.begin(board)}>
        {t`Prepare a reply`}
      </Button>
    );
  }
  const expected = making.expected && figurine(making.expected);
  return (
    <>
      <b class="grows prompt" role="status">
        {expected ? t`Now your reply to ${expected}` : t`Play the move you expect`}
      </b>
      <Button icon="close" label={t`Stop preparing`} onClick={() => prepared.cancel()} />
    </>
  );
}

export function PreparedList({ prepared }: { prepared: PreparedReplies }) {
  if (prepared.all.value.length === 0 || !prepared.isPossible.value) return null;
  return (
    <div class="scrolls">
      <h2 class="muted">{t`Prepared for your turn. You can still change them then.`}</h2>
      <ul class="parts" aria-label={t`Prepared replies`}>
        {prepared.all.value.map(one => {
          const [board, expected, reply] = [one.board, figurine(one.expected), figurine(one.reply)];
          const text = t`Board ${board}: if ${expected}, then ${reply}`;
          return (
            <li key={one.position}>
              <span>{text}</span>
              <Button icon="close" label={t`Forget: ${text}`} onClick={() => prepared.remove(one)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
