import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { messageOf } from '../../lib/api/request';
import { Button } from '../../lib/ui/Button';
import { useChange } from '../../lib/ui/hooks';
import { useKept } from '../../lib/ui/useKept';
import type { Branch } from '../../protocol';
import { describeMove, describeProspect, describeRisk } from '../../state/coach/advice';
import { evaluatorNames } from '../../state/coach/review';
import type { DraftEditor } from '../../state/draft/editor';
import { liveBranches } from '../../state/game/queries';
import { LETTERS, useAdvice } from './useAdvice';
import './Adviser.css';

function Moves({ editor, branch }: { editor: DraftEditor; branch?: Branch }) {
  const { session } = editor;
  const { advice, error } = useAdvice(session, branch);
  if (!advice) return <p class="muted">{error ? messageOf(error) : t`Looking at the boards…`}</p>;
  const { board, moves } = advice;
  const evaluator = evaluatorNames([advice.by]);
  const isChosen = (move: string) =>
    editor.draftsMoveOn(board)
      ? editor.draft.value.moves?.[board] === move
      : session.roomToMove.value?.proposals.some(
          ({ idea, votes }) =>
            idea.kind === 'move' &&
            idea.board === board &&
            idea.move === move &&
            votes.includes(session.me.value?.seat ?? -1),
        );
  return (
    <div class="scrolls">
      {moves.map((advised, index) => (
        <button
          key={`${board} ${advised.move}`}
          type="button"
          class="advised"
          aria-pressed={Boolean(isChosen(advised.move))}
          onClick={() => editor.takeAdvice(board, advised.move)}
        >
          <i>{LETTERS[index]}</i>
          <span>
            <b>{t`${describeMove(advised)}.`}</b> {describeProspect(advised)}{' '}
            <span class="muted">{describeRisk(advised)}</span>
          </span>
        </button>
      ))}
      <small class="muted">
        {moves.length < LETTERS.length && t`No other move seems playable.`} {t`By ${evaluator}.`}
      </small>
    </div>
  );
}

/**
 * On a small screen it is about the board on show. On a large one it goes from one waiting board to the next, and then
 * folds up to leave room for the proposals.
 */
export function Adviser({ editor, small }: { editor: DraftEditor; small: boolean }) {
  const { id, state } = editor.session.view.value;
  const [isWanted, setWanted] = useKept(`adviser-open.${id}`, true);
  const [chosen, choose] = useState<number>();
  const [next] = editor.pendingBoards.value;
  useChange(next, () => choose(undefined));
  const branches = liveBranches(state);
  const board = small ? editor.activePane.value?.branch.board : (chosen ?? next);
  const branch = branches.find(other => other.board === board) ?? branches[0];
  const isOpen = isWanted && board !== undefined;
  const toggle = () => {
    setWanted(!isOpen);
    choose(branch?.board);
  };
  return (
    <section class={`adviser ${isOpen ? 'open' : ''}`} aria-label={t`Adviser`}>
      <header class="row">
        <h2 class="grows muted">{t`Adviser`}</h2>
        {isOpen &&
          !small &&
          branches.length > 1 &&
          branches.map(other => (
            <Button
              key={other.board}
              label={t`Advice for board ${other.board}`}
              pressed={other === branch}
              onClick={() => choose(other.board)}
            >
              {`${other.board}`}
            </Button>
          ))}
        <Button class="link" onClick={toggle}>
          {isOpen ? t`Hide` : t`Show`}
        </Button>
      </header>
      {isOpen && <Moves editor={editor} branch={branch} />}
    </section>
  );
}
