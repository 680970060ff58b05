import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { Button } from '../../lib/ui/Button';
import type { Side, State } from '../../protocol';
import type { DraftEditor } from '../../state/draft/editor';
import type { Pane } from '../../state/draft/preview';
import { BranchPane } from '../board/BoardGrid';
import { useChipMotion } from '../board/chipMotion';
import { useAdvance } from './advance';
import { BoardPane, type BoardPaneProps } from './BoardPane';
import { Thumbnails } from './Thumbnails';
import type { Table } from './tableLayout';
import './GameBoards.css';

interface Props {
  editor: DraftEditor;
  orientation: Side;
  panes: Pane[];
  /** Set while the panes are those of an earlier turn. */
  past?: State;
}

function Board({
  editor,
  orientation,
  pane,
  past,
  ...rest
}: Omit<Props, 'panes'> & Pick<BoardPaneProps, 'pane' | 'isLarge' | 'tool'>) {
  const { setup } = editor.session.view.value;
  return past ? (
    <BranchPane pane={pane} state={past} setup={setup} orientation={orientation} {...rest} />
  ) : (
    <BoardPane pane={pane} editor={editor} orientation={orientation} {...rest} />
  );
}

function Enlarge({ table: { large, isChosen, enlarge }, board }: { table: Table; board: number }) {
  if (board !== large)
    return <Button icon="enlarge" label={t`Make board ${board} large`} onClick={() => enlarge(board)} />;
  return isChosen ? (
    <Button icon="shrink" label={t`Arrange the boards as usual`} onClick={() => enlarge(undefined)} />
  ) : null;
}

/** `children` fill a cell that the boards leave over. */
function AllBoards({ table, panes, children, ...props }: Props & { table: Table; children: ComponentChildren }) {
  if (!table.layout) return null;
  const { columns, rows, side, large, hasSpareCell } = table.layout;
  const style = { '--columns': columns, '--rows': rows, '--side': `${side}px`, '--large-side': `${large}px` };
  return (
    <div class={`boards ${large ? 'with-large' : ''}`} style={style}>
      {panes.map(pane => (
        <Board
          key={pane.board}
          {...props}
          pane={pane}
          isLarge={pane.board === table.large}
          tool={panes.length > 1 && <Enlarge table={table} board={pane.board} />}
        />
      ))}
      {hasSpareCell && <div class="spare-cell">{children}</div>}
    </div>
  );
}

function OneBoard({ panes, ...props }: Props) {
  const { editor } = props;
  const pane = panes.find(({ board }) => board === editor.chosenBoard.value) ?? panes[0];
  useAdvance(editor);
  return (
    <>
      {editor.context.value.boards > 1 && <Thumbnails {...props} panes={panes} shown={pane?.board} />}
      {pane && <Board key={pane.board} {...props} pane={pane} />}
    </>
  );
}

/** Without a `table`, one board is large and the rest are thumbnails. */
export function GameBoards({ table, children, ...props }: Props & { table?: Table; children: ComponentChildren }) {
  useChipMotion(props.panes);
  return (
    <section class={`board-area ${props.past ? 'past' : ''}`} aria-label={t`Boards`}>
      {table ? (
        <AllBoards {...props} table={table}>
          {children}
        </AllBoards>
      ) : (
        <OneBoard {...props} />
      )}
    </section>
  );
}
