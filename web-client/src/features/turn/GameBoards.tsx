import { useSize } from '../../lib/ui/hooks';
import type { Side } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import { freeBoards } from '../../state/draft/preview';
import { hasEnded } from '../../state/game/queries';
import { useChipMotion } from '../board/chipMotion';
import { arrangeBoards } from '../board/layout';
import { BoardPane } from './BoardPane';
import { Thumbnails } from './Thumbnails';
import './GameBoards.css';

/** In rem, as in the style sheet: a pane's header and footer with the gap under them, and the gap beside a pane. */
const BARS_HEIGHT = 4.75;
const GAP = 1.25;

interface Props {
  editor: DraftEditor;
  orientation: Side;
}

function AllBoards({ editor, orientation }: Props) {
  const { ref: area, size: space } = useSize();
  const panes = editor.panes.value;
  const free = hasEnded(editor.session.view.value) ? [] : freeBoards(editor.context.value, panes);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const layout = space && arrangeBoards(panes.length, space, BARS_HEIGHT * rem, GAP * rem);
  return (
    <>
      <div class="boards" ref={area} style={{ '--columns': layout?.columns, '--side': `${layout?.side}px` }}>
        {layout &&
          panes.map(pane => <BoardPane key={pane.board} editor={editor} pane={pane} orientation={orientation} />)}
      </div>
      {free.length > 0 && (
        <p class="free-boards">
          Free for a Branching
          {free.map(board => (
            <span key={board} class="board-number free">
              {board}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function OneBoard({ editor, orientation }: Props) {
  const pane = editor.activePane.value;
  return (
    <>
      {editor.context.value.boards > 1 && <Thumbnails editor={editor} orientation={orientation} />}
      {pane && <BoardPane key={pane.board} editor={editor} pane={pane} orientation={orientation} />}
    </>
  );
}

export function GameBoards({ small, ...props }: Props & { small: boolean }) {
  useChipMotion(props.editor.panes.value);
  return (
    <section class="board-area" aria-label="Boards">
      {small ? <OneBoard {...props} /> : <AllBoards {...props} />}
    </section>
  );
}
