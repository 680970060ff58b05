/** A debrief's findings as sentences, each with a question to discuss. */

import { plural, t } from '@lingui/core/macro';
import { formatPercent, list } from '../../lib/text';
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
  t`Which decision was the hardest, and how did you settle it?`,
  t`What would you do differently from now on, and who will see to it?`,
];

const blindEvidence = ({ votes, changed, better, worse }: BlindOutcome) =>
  changed === 0
    ? plural(votes, {
        one: 'The # move that led a blind vote was played.',
        other: 'All # moves that led a blind vote were played.',
      })
    : t`Of ${plural(votes, { one: '# move', other: '# moves' })} that led a blind vote, ${plural(changed, { one: '# was', other: '# were' })} changed afterwards: ${better} clearly for the better, ${worse} for the worse.`;

const followedEvidence = ({ offered, followed }: { offered: number; followed: number }) =>
  followed === 0
    ? t`Of ${plural(offered, { one: '# move', other: '# moves' })} on which teammates made proposals, none followed one.`
    : t`Of ${plural(offered, { one: '# move', other: '# moves' })} on which teammates made proposals, ${plural(followed, { one: '# followed', other: '# followed' })} one.`;

export function word(finding: Finding): Worded {
  switch (finding.kind) {
    case 'listened':
      return {
        claim: t`${finding.sender} listened to the team.`,
        evidence: followedEvidence(finding),
        question: t`What made it easy to speak up, and to be heard?`,
        isStrength: true,
      };
    case 'decided_alone':
      return {
        claim: t`${finding.sender} decided alone.`,
        evidence: followedEvidence(finding),
        question: t`What would a proposal have needed, to be taken up?`,
      };
    case 'one_voice':
      return {
        claim: t`${finding.member}’s ideas ruled.`,
        evidence: t`They were played in ${finding.won} of the ${plural(finding.contests, { one: '# disagreement', other: '# disagreements' })} that ${finding.member} took part in.`,
        question: t`Did the best idea win, or the best-known voice? How could you tell?`,
      };
    case 'many_voices':
      return {
        claim: t`Ideas from several people were adopted.`,
        evidence: t`In ${plural(finding.contests, { one: '# disagreement', other: '# disagreements' })}, the moves of ${plural(finding.winners, { one: '# different member', other: '# different members' })} were played.`,
        question: t`When you disagreed, what settled it?`,
        isStrength: true,
      };
    case 'right_and_overruled':
      return {
        claim: t`${finding.member} was right, and overruled.`,
        evidence: t`A clearly better move was turned down ${plural(finding.times, { one: '# time', other: '# times' })}, which cost ${formatChips(finding.cost)}.`,
        question: t`How could the team have noticed that the better idea was already on the table?`,
      };
    case 'never_heard':
      return {
        claim: t`${finding.member} was never heard.`,
        evidence: t`Where the team disagreed, none of the ${plural(finding.proposals, { one: '# move', other: '# moves' })} that ${finding.member} proposed was played.`,
        question: t`What happens to someone whose ideas are never taken up? Whose job is it to notice?`,
      };
    case 'silent':
      return {
        claim: t`Nothing from ${list(finding.members)} is on record.`,
        evidence: t`No proposal, vote, analysis or message, in ${plural(finding.turns.length, { one: '# turn', other: '# turns' })} that others discussed.`,
        question: t`Was everyone asked? What could someone who does not play chess have done for the team?`,
      };
    case 'talk_helped':
      return {
        claim: t`Talking improved on the blind vote.`,
        evidence: blindEvidence(finding),
        question: t`Which arguments changed your minds?`,
        isStrength: true,
      };
    case 'talk_hurt':
      return {
        claim: t`The team did better before it talked.`,
        evidence: blindEvidence(finding),
        question: t`What made you give up a good first choice: an argument, or a person?`,
      };
    case 'talk_was_neutral':
      return {
        claim: t`Talking made no clear difference to the blind vote.`,
        evidence: blindEvidence(finding),
        question: t`What was the discussion for, once the votes were shown?`,
      };
    case 'time_ran_out':
      return {
        claim: t`The clock often decided.`,
        evidence: t`${finding.times} of ${plural(finding.of, { one: '# turn', other: '# turns' })} went by themselves when the time was up.`,
        question: t`Who watched the time, and how did you mean to end a discussion?`,
      };
    case 'time_went_to_a_few':
      return {
        claim: t`The time went to a few turns.`,
        evidence: t`${finding.turns.length} of ${plural(finding.of, { one: '# turn', other: '# turns' })} took ${formatPercent(finding.percent / 100)} of it.`,
        question: t`Were the longest turns the ones with the most at stake?`,
      };
    case 'rushed':
      return {
        claim: t`The mistakes were made in a hurry.`,
        evidence: t`Turns with one took ${finding.mean_s} s on average, and the others ${finding.others_s} s.`,
        question: t`What could you check in five seconds before every turn goes?`,
      };
    case 'never_branched':
      return {
        claim: t`The team never spread its risk.`,
        evidence: t`In ${plural(finding.disputes, { one: '# turn', other: '# turns' })} members wanted different moves while a board was free, and it never branched.`,
        question: t`When is it better to try both ideas than to agree on one?`,
      };
    case 'branched_on_disputes':
      return {
        claim: t`The team spread its risk where it disagreed.`,
        evidence: t`It played both moves in ${finding.branchings} of the ${plural(finding.disputes, { one: '# turn', other: '# turns' })} with a disagreement and a free board.`,
        question: t`How did you decide on each idea’s share of the chips?`,
        isStrength: true,
      };
    case 'chips_moved_well':
      return {
        claim: t`The chips went to the better boards.`,
        evidence: t`${plural(finding.operations, { one: '# Pass or Selection gained', other: '# Passes and Selections gained' })} ${formatChips(finding.gain)}.`,
        question: t`Who kept an eye on all the boards together?`,
        isStrength: true,
      };
    case 'chips_moved_badly':
      return {
        claim: t`The chips often went the wrong way.`,
        evidence: t`${finding.costly} of ${plural(finding.operations, { one: '# Pass or Selection', other: '# Passes and Selections' })} had a clearly better choice, which cost ${formatChips(finding.cost)}.`,
        question: t`How did you judge which board was your best?`,
      };
    case 'chips_left_standing':
      return {
        claim: t`Chips were left on bad boards.`,
        evidence: t`${plural(finding.missed, { one: '# clear chance to pass or select went by', other: '# clear chances to pass or select went by' })}, worth ${formatChips(finding.cost)}.`,
        question: t`What makes it hard to take chips away from something that you have worked on?`,
      };
  }
}

/** Those about what went wrong come first. */
export function questionsFor({ findings, turning_points }: TeamDebrief): string[] {
  const worded = findings.map(word).sort((a, b) => Number(a.isStrength ?? 0) - Number(b.isStrength ?? 0));
  const points = [...turning_points]
    .sort((a, b) => (b.marked?.cost ?? 0) - (a.marked?.cost ?? 0))
    .map(({ turn }) => t`What did you know at turn ${turn}, and what did you only assume?`);
  return [...new Set([...worded.map(({ question }) => question), ...points.slice(0, 1), ...FOR_ANY_TEAM])].slice(
    0,
    QUESTIONS,
  );
}
