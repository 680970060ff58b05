import { t } from '@lingui/core/macro';
import { INITIAL_FEN, makeBoardFen, parseBoardFen } from 'chessops/fen';
import { COLORS, type Piece, ROLES } from 'chessops/types';
import { makeSquare, parseSquare } from 'chessops/util';
import { useState } from 'preact/hooks';
import { gameApi } from '../../lib/api/games';
import { sideToMove } from '../../lib/chess/moves';
import { Button } from '../../lib/ui/Button';
import { Dialog } from '../../lib/ui/Dialog';
import { FormError, Options } from '../../lib/ui/fields';
import { useRequest } from '../../lib/ui/hooks';
import { Diagram, PieceImage } from '../board/Diagram';
import './BoardEditor.css';

const KINGS_ONLY = '4k3/8/8/8/8/8/8/4K3';
/** From a8 to h1, as they are drawn. */
const SQUARES = Array.from({ length: 64 }, (_, i) => i ^ 56);
const CASTLING = [
  { letter: 'K', color: 'white', king: 'e1', rook: 'h1', text: t`White O-O` },
  { letter: 'Q', color: 'white', king: 'e1', rook: 'a1', text: t`White O-O-O` },
  { letter: 'k', color: 'black', king: 'e8', rook: 'h8', text: t`Black O-O` },
  { letter: 'q', color: 'black', king: 'e8', rook: 'a8', text: t`Black O-O-O` },
] as const;
const PIECE_NAMES = {
  white: {
    pawn: t`white pawn`,
    knight: t`white knight`,
    bishop: t`white bishop`,
    rook: t`white rook`,
    queen: t`white queen`,
    king: t`white king`,
  },
  black: {
    pawn: t`black pawn`,
    knight: t`black knight`,
    bishop: t`black bishop`,
    rook: t`black rook`,
    queen: t`black queen`,
    king: t`black king`,
  },
};

const boardOf = (fen: string) => parseBoardFen(fen.split(' ')[0] ?? '').unwrap();
const nameOf = (piece?: Piece) =>
  piece ? PIECE_NAMES[piece.color][piece.role] : t({ message: 'empty', context: 'square' });
const isSame = (piece: Piece, other?: Piece) => piece.color === other?.color && piece.role === other.role;

interface Props {
  fen?: string;
  onUse(fen: string): void;
  onClose(): void;
}

export function BoardEditor({ fen = INITIAL_FEN, onUse, onClose }: Props) {
  const [board, setBoard] = useState(() => boardOf(fen));
  const [toMove, setToMove] = useState<string>(sideToMove(fen));
  const [rights, setRights] = useState(fen.split(' ')[2] ?? '');
  const [held, hold] = useState<Piece | undefined>({ color: 'white', role: 'pawn' });
  const request = useRequest();

  const put = (square: number) => {
    const next = board.clone();
    const removes = !held || isSame(held, board.get(square));
    for (const king of held?.role === 'king' ? board.pieces(held.color, 'king') : []) next.take(king);
    if (removes) next.take(square);
    else next.set(square, held);
    setBoard(next);
  };
  const possible = CASTLING.filter(
    ({ color, king, rook }) =>
      board.pieces(color, 'king').has(parseSquare(king)) && board.pieces(color, 'rook').has(parseSquare(rook)),
  );
  const castling = possible.map(({ letter }) => (rights.includes(letter) ? letter : '')).join('') || '-';
  const use = () =>
    request.run(async () =>
      onUse((await gameApi.position(`${makeBoardFen(board)} ${toMove[0]} ${castling} - 0 1`)).fen),
    );
  return (
    <Dialog title={t`Set up a board`} class="board-editor" onClose={onClose}>
      <div class="editor-board">
        <Diagram fen={makeBoardFen(board)} />
        <div class="editor-squares">
          {SQUARES.map(square => (
            <button
              key={square}
              type="button"
              data-repeats
              aria-label={`${makeSquare(square)}, ${nameOf(board.get(square))}`}
              onClick={() => put(square)}
            />
          ))}
        </div>
      </div>
      <div class="stack">
        <small class="muted">{t`Choose a piece, then its squares. Press a square again to empty it.`}</small>
        <div class="editor-pieces">
          {COLORS.flatMap(color => ROLES.map(role => ({ color, role }))).map(piece => (
            <button
              key={nameOf(piece)}
              type="button"
              class="cg-wrap"
              data-repeats
              aria-label={nameOf(piece)}
              aria-pressed={isSame(piece, held)}
              onClick={() => hold(piece)}
            >
              <PieceImage {...piece} />
            </button>
          ))}
        </div>
        <div class="row wraps">
          <Button pressed={!held} onClick={() => hold(undefined)}>
            {t`Eraser`}
          </Button>
          <Button onClick={() => setBoard(boardOf(KINGS_ONLY))}>{t`Only the kings`}</Button>
          <Button onClick={() => setBoard(boardOf(INITIAL_FEN))}>{t`All the pieces`}</Button>
        </div>
        <select aria-label={t`Who moves first`} value={toMove} onChange={event => setToMove(event.currentTarget.value)}>
          <Options of={{ white: t`White moves first`, black: t`Black moves first` }} />
        </select>
        <div class="row wraps">
          {possible.map(({ letter, text }) => (
            <label key={letter} class="checkbox">
              <input
                type="checkbox"
                checked={rights.includes(letter)}
                onChange={() => setRights(rights.includes(letter) ? rights.replace(letter, '') : rights + letter)}
              />
              {text}
            </label>
          ))}
        </div>
        <FormError text={request.error} />
        <Button class="primary large" onClick={use}>
          {t`Use this position`}
        </Button>
      </div>
    </Dialog>
  );
}
