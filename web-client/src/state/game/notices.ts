/** The lines of an arbiter's or an event's log, in the page's language. */

import { t } from '@lingui/core/macro';
import { formatPoints } from '../../lib/text';
import type { Deed, Notice } from '../../protocol';

function authorName({ author }: Notice): string {
  if (author.is === 'person') return author.name;
  return author.is === 'organiser' ? t`The organiser` : t`The server`;
}

/** What was said, in an announcement or a call. */
const noticeWords = ({ deed, text }: Notice): string => (deed.did === 'call' ? (deed.text ?? t`Please come.`) : text);

function clockSentence(author: string, { side, ms }: Extract<Deed, { did: 'set_clock' }>): string {
  const time = `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
  return side === 'white' ? t`${author} set White's clock to ${time}.` : t`${author} set Black's clock to ${time}.`;
}

function correctionSentence(author: string, { teams, score }: Extract<Deed, { did: 'correct' }>): string {
  const { white, black } = teams;
  const result = `${formatPoints(score.white)} : ${formatPoints(score.black)}`;
  return t`${author} corrected ${white} v ${black} to ${result}.`;
}

function forfeitSentence(author: string, { round, teams, forfeited }: Extract<Deed, { did: 'forfeit' }>): string {
  const [first, second] = teams;
  if (forfeited.every(Boolean)) return t`${author} ruled that both ${first} and ${second} forfeit in round ${round}.`;
  if (!forfeited.some(Boolean)) return t`${author} lifted the forfeit in ${first} v ${second} in round ${round}.`;
  const [loser, winner] = forfeited[0] ? [first, second] : [second, first];
  return t`${author} ruled that ${loser} forfeits to ${winner} in round ${round}.`;
}

function roundSentence(author: string, deed: Exclude<Extract<Deed, { round: number }>, { did: 'forfeit' }>): string {
  const { round } = deed;
  switch (deed.did) {
    case 'pause_round':
      return t`${author} paused round ${round}.`;
    case 'resume_round':
      return t`${author} resumed round ${round}.`;
    case 'hold_for_network':
      return t`${author} stopped the clocks of round ${round}, since every team lost its connection at once.`;
    case 'pause_after_import':
      return t`${author} paused round ${round}, since the event has just come from an archive.`;
    case 'miss_schedule':
      return t`${author} was off when round ${round} was to open, so it waits for the organiser.`;
    case 'fail_to_open':
      return t`${author} could not pair round ${round} at its time, so it waits for the organiser.`;
    case 'pair_again':
      return t`${author} called round ${round} off, to pair it again.`;
    case 'end_early':
      return t`${author} ended the event after round ${round}.`;
  }
}

function memberSentence(author: string, deed: Extract<Deed, { name: string }>): string {
  const { name } = deed;
  switch (deed.did) {
    case 'make_captain':
      return t`${author} made ${name} the captain.`;
    case 'mute':
      return deed.muted ? t`${author} muted ${name}.` : t`${author} unmuted ${name}.`;
    case 'remove':
      return t`${author} removed ${name}.`;
  }
}

/** Who did or said what. */
export function noticeSentence(notice: Notice): string {
  const { deed } = notice;
  const author = authorName(notice);
  switch (deed.did) {
    case 'announce':
    case 'call':
      return `${author}: ${noticeWords(notice)}`;
    case 'worded':
      return `${author} ${deed.text}.`;
    case 'answer':
      return t`${author} answered the call.`;
    case 'start':
      return t`${author} started the game.`;
    case 'pause':
      return t`${author} paused the game.`;
    case 'resume':
      return t`${author} resumed the game.`;
    case 'take_back':
      return t`${author} took back turn ${deed.turn}.`;
    case 'adjudicate':
      return t`${author} ruled ${deed.result} on board ${deed.board}.`;
    case 'withdraw':
      return t`${author} withdrew ${deed.team}.`;
    case 'set_clock':
      return clockSentence(author, deed);
    case 'correct':
      return correctionSentence(author, deed);
    case 'forfeit':
      return forfeitSentence(author, deed);
    default:
      return 'round' in deed ? roundSentence(author, deed) : memberSentence(author, deed);
  }
}

/** With its reason. */
export function noticeText(notice: Notice): string {
  const { reason } = notice;
  const sentence = noticeSentence(notice);
  return reason ? t`${sentence} Reason: ${reason}` : sentence;
}
