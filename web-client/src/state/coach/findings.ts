/** A debrief's findings as sentences, each with a question to discuss. */

import { count, list } from '../../lib/text';
import type { BlindOutcome, Finding, TeamDebrief } from '../../protocol';
import { formatChips } from './review';

interface Worded {
  /** The finding itself, and then its numbers. */
  claim: string;
  evidence: string;
  question: string;
  isStrength?: boolean;
}

const QUESTIONS = 4;
const FOR_ANY_TEAM = [
  'Which decision was the hardest, and how did you settle it?',
  'What would you do differently from now on, and who will see to it?',
];

const blindEvidence = ({ votes, changed, better, worse }: BlindOutcome) =>
  changed === 0
    ? `All ${votes} moves that led a blind vote were played.`
    : `Of ${votes} moves that led a blind vote, ${changed} ${changed === 1 ? 'was' : 'were'} changed afterwards: ${better} clearly for the better, ${worse} for the worse.`;

export function word(finding: Finding): Worded {
  switch (finding.kind) {
    case 'listened':
      return {
        claim: `${finding.sender} listened to the team.`,
        evidence: `Of ${finding.offered} moves on which teammates made proposals, ${finding.followed} followed one.`,
        question: 'What made it easy to speak up, and to be heard?',
        isStrength: true,
      };
    case 'decided_alone':
      return {
        claim: `${finding.sender} decided alone.`,
        evidence: `Of ${finding.offered} moves on which teammates made proposals, ${finding.followed || 'none'} followed one.`,
        question: 'What would a proposal have needed, to be taken up?',
      };
    case 'one_voice':
      return {
        claim: `${finding.member}’s ideas ruled.`,
        evidence: `They were played in ${finding.won} of the ${finding.contests} disagreements that ${finding.member} took part in.`,
        question: 'Did the best idea win, or the best-known voice? How could you tell?',
      };
    case 'many_voices':
      return {
        claim: 'Ideas from several people were adopted.',
        evidence: `In ${finding.contests} disagreements, the moves of ${finding.winners} different members were played.`,
        question: 'When you disagreed, what settled it?',
        isStrength: true,
      };
    case 'right_and_overruled':
      return {
        claim: `${finding.member} was right, and overruled.`,
        evidence: `A clearly better move was turned down ${finding.times} times, which cost ${formatChips(finding.cost)}.`,
        question: 'How could the team have noticed that the better idea was already on the table?',
      };
    case 'never_heard':
      return {
        claim: `${finding.member} was never heard.`,
        evidence: `Where the team disagreed, none of the ${finding.proposals} moves that ${finding.member} proposed was played.`,
        question: 'What happens to someone whose ideas are never taken up? Whose job is it to notice?',
      };
    case 'silent':
      return {
        claim: `Nothing from ${list(finding.members)} is on record.`,
        evidence: `No proposal, vote, analysis or message, in ${finding.turns.length} turns that others discussed.`,
        question: 'Was everyone asked? What could someone who does not play chess have done for the team?',
      };
    case 'talk_helped':
      return {
        claim: 'Talking improved on the blind vote.',
        evidence: blindEvidence(finding),
        question: 'Which arguments changed your minds?',
        isStrength: true,
      };
    case 'talk_hurt':
      return {
        claim: 'The team did better before it talked.',
        evidence: blindEvidence(finding),
        question: 'What made you give up a good first choice: an argument, or a person?',
      };
    case 'talk_was_neutral':
      return {
        claim: 'Talking made no clear difference to the blind vote.',
        evidence: blindEvidence(finding),
        question: 'What was the discussion for, once the votes were shown?',
      };
    case 'time_ran_out':
      return {
        claim: 'The clock often decided.',
        evidence: `${finding.times} of ${finding.of} turns went by themselves when the time was up.`,
        question: 'Who watched the time, and how did you mean to end a discussion?',
      };
    case 'time_went_to_a_few':
      return {
        claim: 'The time went to a few turns.',
        evidence: `${finding.turns.length} of ${finding.of} turns took ${finding.percent}% of it.`,
        question: 'Were the longest turns the ones with the most at stake?',
      };
    case 'rushed':
      return {
        claim: 'The mistakes were made in a hurry.',
        evidence: `Turns with one took ${finding.mean_s} s on average, and the others ${finding.others_s} s.`,
        question: 'What could you check in five seconds before every turn goes?',
      };
    case 'never_branched':
      return {
        claim: 'The team never spread its risk.',
        evidence: `In ${finding.disputes} turns members wanted different moves while a board was free, and it never branched.`,
        question: 'When is it better to try both ideas than to agree on one?',
      };
    case 'branched_on_disputes':
      return {
        claim: 'The team spread its risk where it disagreed.',
        evidence: `It played both moves in ${finding.branchings} of the ${finding.disputes} turns with a disagreement and a free board.`,
        question: 'How did you decide on each idea’s share of the chips?',
        isStrength: true,
      };
    case 'chips_moved_well':
      return {
        claim: 'The chips went to the better boards.',
        evidence: `${finding.operations} Passes and Selections gained ${formatChips(finding.gain)}.`,
        question: 'Who kept an eye on all the boards together?',
        isStrength: true,
      };
    case 'chips_moved_badly':
      return {
        claim: 'The chips often went the wrong way.',
        evidence: `${finding.costly} of ${finding.operations} Passes and Selections had a clearly better choice, which cost ${formatChips(finding.cost)}.`,
        question: 'How did you judge which board was your best?',
      };
    case 'chips_left_standing':
      return {
        claim: 'Chips were left on bad boards.',
        evidence: `${count(finding.missed, 'clear chance')} to pass or select went by, worth ${formatChips(finding.cost)}.`,
        question: 'What makes it hard to take chips away from something that you have worked on?',
      };
  }
}

/** Those about what went wrong come first. */
export function questionsFor({ findings, turning_points }: TeamDebrief): string[] {
  const worded = findings.map(word).sort((a, b) => Number(a.isStrength ?? 0) - Number(b.isStrength ?? 0));
  const points = [...turning_points]
    .sort((a, b) => (b.marked?.cost ?? 0) - (a.marked?.cost ?? 0))
    .map(({ turn }) => `What did you know at turn ${turn}, and what did you only assume?`);
  return [...new Set([...worded.map(({ question }) => question), ...points.slice(0, 1), ...FOR_ANY_TEAM])].slice(
    0,
    QUESTIONS,
  );
}
