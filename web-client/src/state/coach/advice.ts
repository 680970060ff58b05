/** The adviser's facts as sentences, for someone who does not play chess. */

import type { AdvisedMove, Aim, Forecast, PlacedPiece, Risk } from '../../protocol';

const PROMOTIONS: Record<string, string> = { Q: 'queen', R: 'rook', B: 'bishop', N: 'knight' };

const FORECASTS: Record<Forecast, string> = {
  far_behind: 'You are far behind.',
  behind: 'You are behind.',
  level: 'About even.',
  ahead: 'You are ahead.',
  far_ahead: 'You are far ahead.',
};

const placed = ({ piece, on }: PlacedPiece) => `${piece} on ${on}`;
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function describeMove({ move, piece, from, to, takes }: AdvisedMove): string {
  const promotion = PROMOTIONS[/=(\w)/.exec(move)?.[1] ?? ''];
  const isOneOfTwo = /^[QRBN][a-h1-8]{1,2}x?[a-h][1-8]/.test(move);
  const deed = move.startsWith('O-O')
    ? `king castles to ${to}`
    : `${piece}${isOneOfTwo ? ` on ${from}` : ''} ${takes ? `takes the ${placed(takes)}` : `to ${to}`}`;
  const check = move.endsWith('#') ? ': checkmate' : move.endsWith('+') ? ', with check' : '';
  return `${capital(deed)}${promotion ? ` and becomes a ${promotion}` : ''}${check}`;
}

function describeAim(aim: Aim): string {
  switch (aim.kind) {
    case 'answers_check':
      return 'It gets your king out of check.';
    case 'saves':
      return `It looks after your ${placed(aim)}, which was in danger.`;
    case 'attacks':
      return `It attacks their ${placed(aim)}.`;
    case 'develops':
      return 'It brings a piece off your back row.';
    case 'takes_centre':
      return 'It puts a pawn in the centre.';
    case 'takes_open_file':
      return 'It puts a rook on a line without pawns.';
    case 'pushes_passed_pawn':
      return 'No pawn of theirs can stop this one.';
  }
}

export function describeProspect({ move, aim, forecast, risk }: AdvisedMove): string {
  if (move.endsWith('#')) return 'It wins the board.';
  if (risk?.kind === 'draw') return 'Each team gets half of the chips.';
  return aim ? `${describeAim(aim)} ${FORECASTS[forecast]}` : FORECASTS[forecast];
}

function describeCapture({ to, takes }: AdvisedMove, { by, target, answered }: Risk & { kind: 'capture' }): string {
  const what = target.on !== to ? `your ${placed(target)}` : takes ? 'it back' : 'it';
  return `Their ${by} can take ${what}${answered ? `, and you can then take that ${by}` : ''}.`;
}

export function describeRisk(advised: AdvisedMove): string {
  const { risk, move } = advised;
  switch (risk?.kind) {
    case 'draw':
      return 'It ends the board in a draw.';
    case 'mate':
      return `Their ${risk.by} can then give checkmate.`;
    case 'capture':
      return describeCapture(advised, risk);
    case 'check':
      return `Their ${risk.by} can then give check.`;
    case undefined:
      return move.endsWith('#') ? 'No risk.' : 'They have no safe check or winning capture.';
  }
}
