import { useSize } from '../../lib/ui/hooks';
import type { Side } from '../../protocol';
import type { Composer } from '../../state/draft/editor';
import { freeBoards } from '../../state/draft/preview';
import { hasEnded } from '../../state/game/queries';
import { useChipFlights } from '../board/chipMotion';
import { arrange } from '../board/layout';
import { BoardPane } from './BoardPane';
import { Thumbnails } from './Thumbnails';
import './GameBoards.css';

/** In rem, as in the style sheet: a pane's header and footer with the gap under them, and the gap beside a pane. */
const TRIM = 4.75;
const GAP = 1.25;

interface Props {
  composer: Composer;
  orientation: Side;
}

function AllBoards({ composer, orientation }: Props) {
  const { ref: area, size: space } = useSize();
  const panes = composer.panes.value;
  const free = hasEnded(composer.session.view.value) ? [] : freeBoards(composer.table.value, panes);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const layout = space && arrange(panes.length, space, TRIM * rem, GAP * rem);
  return (
    <>
      <div class="boards" ref={area} style={{ '--columns': layout?.columns, '--side': `${layout?.side}px` }}>
        {layout &&
          panes.map(pane => <BoardPane key={pane.board} composer={composer} pane={pane} orientation={orientation} />)}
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

function OneBoard({ composer, orientation }: Props) {
  const pane = composer.focus.value;
  return (
    <>
      {composer.table.value.boards > 1 && <Thumbnails composer={composer} orientation={orientation} />}
      {pane && <BoardPane key={pane.board} composer={composer} pane={pane} orientation={orientation} />}
    </>
  );
}

export function Stage({ small, ...props }: Props & { small: boolean }) {
  useChipFlights(props.composer.panes.value);
  return (
    <section class="stage" aria-label="Boards">
      {small ? <OneBoard {...props} /> : <AllBoards {...props} />}
    </section>
  );
}
