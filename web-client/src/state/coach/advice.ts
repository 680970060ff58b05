/** The adviser's facts as sentences, for someone who does not play chess. */

import { select, t } from '@lingui/core/macro';
import type { AdvisedMove, Aim, Forecast, PieceKind, Risk } from '../../protocol';

/** A piece is named from these two only as a sentence's subject. As its object, it selects the sentence. */
const PIECES: Record<PieceKind, string> = {
  pawn: t({ message: 'pawn', context: 'subject' }),
  knight: t({ message: 'knight', context: 'subject' }),
  bishop: t({ message: 'bishop', context: 'subject' }),
  rook: t({ message: 'rook', context: 'subject' }),
  queen: t({ message: 'queen', context: 'subject' }),
  king: t({ message: 'king', context: 'subject' }),
};
const CAPITALISED_PIECES: Record<PieceKind, string> = {
  pawn: t`Pawn`,
  knight: t`Knight`,
  bishop: t`Bishop`,
  rook: t`Rook`,
  queen: t`Queen`,
  king: t`King`,
};

const FORECASTS: Record<Forecast, string> = {
  far_behind: t`You are far behind.`,
  behind: t`You are behind.`,
  level: t`About even.`,
  ahead: t`You are ahead.`,
  far_ahead: t`You are far ahead.`,
};

function describeDeed({ move, piece, from, to, takes }: AdvisedMove): string {
  if (move.startsWith('O-O')) return t`King castles to ${to}`;
  const name = CAPITALISED_PIECES[piece];
  const isOneOfTwo = /^[QRBN][a-h1-8]{1,2}x?[a-h][1-8]/.test(move);
  const mover = isOneOfTwo ? t({ message: `${name} on ${from}`, context: 'a piece on a square' }) : name;
  if (!takes) return t({ message: `${mover} to ${to}`, context: 'a piece moves to a square' });
  const { piece: taken, on } = takes;
  return select(taken, {
    pawn: `${mover} takes the pawn on ${on}`,
    knight: `${mover} takes the knight on ${on}`,
    bishop: `${mover} takes the bishop on ${on}`,
    rook: `${mover} takes the rook on ${on}`,
    other: `${mover} takes the queen on ${on}`,
  });
}

const withPromotion = (pawnMove: string, letter: string): string =>
  select(letter, {
    N: `${pawnMove} and becomes a knight`,
    B: `${pawnMove} and becomes a bishop`,
    R: `${pawnMove} and becomes a rook`,
    other: `${pawnMove} and becomes a queen`,
  });

export function describeMove(advised: AdvisedMove): string {
  const promotion = /=(\w)/.exec(advised.move)?.[1];
  const deed = describeDeed(advised);
  const move = promotion ? withPromotion(deed, promotion) : deed;
  if (advised.move.endsWith('#')) return t`${move}: checkmate`;
  return advised.move.endsWith('+') ? t`${move}, with check` : move;
}

function describeAim(aim: Aim): string {
  switch (aim.kind) {
    case 'answers_check':
      return t`It gets your king out of check.`;
    case 'saves': {
      const { piece, on } = aim;
      return select(piece, {
        pawn: `It looks after your pawn on ${on}, which was in danger.`,
        knight: `It looks after your knight on ${on}, which was in danger.`,
        bishop: `It looks after your bishop on ${on}, which was in danger.`,
        rook: `It looks after your rook on ${on}, which was in danger.`,
        other: `It looks after your queen on ${on}, which was in danger.`,
      });
    }
    case 'attacks': {
      const { piece, on } = aim;
      return select(piece, {
        pawn: `It attacks their pawn on ${on}.`,
        knight: `It attacks their knight on ${on}.`,
        bishop: `It attacks their bishop on ${on}.`,
        rook: `It attacks their rook on ${on}.`,
        other: `It attacks their queen on ${on}.`,
      });
    }
    case 'develops':
      return t`It brings a piece off your back row.`;
    case 'takes_centre':
      return t`It puts a pawn in the centre.`;
    case 'takes_open_file':
      return t`It puts a rook on a line without pawns.`;
    case 'pushes_passed_pawn':
      return t`No pawn of theirs can stop this one.`;
  }
}

export function describeProspect({ move, aim, forecast, risk }: AdvisedMove): string {
  if (move.endsWith('#')) return t`It wins the board.`;
  if (risk?.kind === 'draw') return t`Each team gets half of the chips.`;
  return aim ? `${describeAim(aim)} ${FORECASTS[forecast]}` : FORECASTS[forecast];
}

type Capture = Risk & { kind: 'capture' };

function describeThreat({ to, takes }: AdvisedMove, { by, target: { piece, on } }: Capture): string {
  const attacker = PIECES[by];
  if (on === to) return takes ? t`Their ${attacker} can take it back` : t`Their ${attacker} can take it`;
  return select(piece, {
    pawn: `Their ${attacker} can take your pawn on ${on}`,
    knight: `Their ${attacker} can take your knight on ${on}`,
    bishop: `Their ${attacker} can take your bishop on ${on}`,
    rook: `Their ${attacker} can take your rook on ${on}`,
    other: `Their ${attacker} can take your queen on ${on}`,
  });
}

function describeCapture(advised: AdvisedMove, capture: Capture): string {
  const { by, answered } = capture;
  const threat = describeThreat(advised, capture);
  if (!answered) return t`${threat}.`;
  return select(by, {
    pawn: `${threat}, and you can then take that pawn.`,
    knight: `${threat}, and you can then take that knight.`,
    bishop: `${threat}, and you can then take that bishop.`,
    rook: `${threat}, and you can then take that rook.`,
    other: `${threat}, and you can then take that queen.`,
  });
}

export function describeRisk(advised: AdvisedMove): string {
  const { risk, move } = advised;
  if (!risk) return move.endsWith('#') ? t`No risk.` : t`They have no safe check or winning capture.`;
  if (risk.kind === 'draw') return t`It ends the board in a draw.`;
  if (risk.kind === 'capture') return describeCapture(advised, risk);
  const attacker = PIECES[risk.by];
  return risk.kind === 'mate'
    ? t`Their ${attacker} can then give checkmate.`
    : t`Their ${attacker} can then give check.`;
}
