//! What a team's record shows of its habits. Each finding needs evidence enough; docs/debrief.md lists how much.

use std::{cmp::Reverse, collections::BTreeSet};

use branchess_protocol::{
    BlindOutcome, Cause, Finding, FindingKind, JudgedOperation, Judgement, MemberDebrief, Mode, Operation,
};
use branchess_rules::Millis;

use super::{Team, TeamTurn, contests::Contest};
use crate::review::rounded;

/// The fewest turns in which a habit must show.
const HABIT: usize = 5;
/// A person is named only for what a team that chose at random would show less often than this.
const BY_CHANCE: f64 = 0.01;
/// The most people that one kind of finding names.
const NAMED: usize = 2;

/// `members` are in the order of the team's people.
pub(super) fn of(team: &Team, members: &[MemberDebrief], contests: &[Contest]) -> Vec<Finding> {
    let disputes: Vec<&Contest> = contests.iter().filter(|contest| contest.is_dispute()).collect();
    let (everyone, listening) = (0..members.len(), listening(team, contests));
    let is_alone = matches!(listening, Some(Finding { kind: FindingKind::DecidedAlone { .. }, .. }));
    let mut found = Vec::from_iter(listening);
    found.extend(voices(team, &disputes).filter(|_| !is_alone));
    found.extend(most_often(
        everyone.clone().filter_map(|member| right_and_overruled(team, contests, member)),
    ));
    found.extend(most_often(everyone.filter_map(|member| never_heard(team, &disputes, member))));
    let others = [
        silent(team, members),
        blind_votes(team, contests),
        time_ran_out(team).or_else(|| time_went_to_a_few(team)),
        rushed(team),
        branching(team, &disputes),
        chips(team),
    ];
    found.extend(others.into_iter().flatten());
    found
}

fn finding(kind: FindingKind, turns: impl IntoIterator<Item = u32>) -> Finding {
    Finding { kind, turns: BTreeSet::from_iter(turns).into_iter().collect() }
}

fn numbers<'a>(contests: impl IntoIterator<Item = &'a &'a Contest<'a>>) -> BTreeSet<u32> {
    contests.into_iter().map(|contest| contest.turn.number).collect()
}

fn most_often(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let mut findings: Vec<Finding> = findings.collect();
    findings.sort_by_key(|finding| Reverse(finding.turns.len()));
    findings.truncate(NAMED);
    findings
}

/// That at least so many of some independent events happen.
fn chance_of_at_least(count: usize, chances: impl Iterator<Item = f64>) -> f64 {
    // The chance of each smaller count, so far.
    let mut fewer = vec![0.0; count];
    fewer.iter_mut().take(1).for_each(|none| *none = 1.0);
    for chance in chances {
        for index in (0..count).rev() {
            fewer[index] =
                fewer[index] * (1.0 - chance) + index.checked_sub(1).map_or(0.0, |less| fewer[less] * chance);
        }
    }
    1.0 - fewer.iter().sum::<f64>()
}

// Whose ideas were played.

/// Of whoever most often decided for the team.
fn listening(team: &Team, contests: &[Contest]) -> Option<Finding> {
    let offered_to = |sender: usize| {
        let offered = contests.iter().filter(|contest| {
            contest.turn.record.is_some_and(|record| record.mode == Mode::Captain)
                && team.sender(contest.turn) == Some(sender)
                && contest.entries.iter().any(|entry| entry.authors != [sender])
        });
        (sender, offered.collect::<Vec<_>>())
    };
    let (index, offers) =
        (0..team.people.all.len()).map(offered_to).max_by_key(|(_, offers)| offers.len())?;
    let follows = |contest: &&&Contest| contest.follows_teammates_of(index);
    let (offered, followed, sender) =
        (offers.len(), offers.iter().filter(follows).count(), team.people.all[index].name.clone());
    match numbers(&offers) {
        turns if turns.len() < HABIT => None,
        turns if 5 * followed <= offered => {
            Some(finding(FindingKind::DecidedAlone { sender, offered, followed }, turns))
        }
        turns if 5 * followed >= 3 * offered => {
            Some(finding(FindingKind::Listened { sender, offered, followed }, turns))
        }
        _ => None,
    }
}

fn voices(team: &Team, disputes: &[&Contest]) -> Option<Finding> {
    let wins_alone = |contest: &Contest, member| {
        contest.entries.iter().any(|entry| entry.is_played && entry.authors == [member])
    };
    let prevailing = team.people.all.iter().enumerate().find_map(|(member, person)| {
        let own: Vec<&Contest> =
            disputes.iter().copied().filter(|contest| contest.by(member).next().is_some()).collect();
        let won: Vec<&Contest> = own.iter().copied().filter(|contest| wins_alone(contest, member)).collect();
        let chance = chance_of_at_least(won.len(), own.iter().map(|contest| contest.chance_for(member)));
        let kind = FindingKind::OneVoice { member: person.name.clone(), contests: own.len(), won: won.len() };
        let is_clear =
            numbers(&won).len() >= HABIT && 3 * won.len() >= 2 * disputes.len() && chance <= BY_CHANCE;
        is_clear.then(|| finding(kind, numbers(&won)))
    });
    let played = disputes.iter().flat_map(|contest| &contest.entries).filter(|entry| entry.is_played);
    let winners = BTreeSet::from_iter(played.filter_map(|entry| entry.authors.first())).len();
    let shared = finding(FindingKind::ManyVoices { contests: disputes.len(), winners }, numbers(disputes));
    prevailing.or((shared.turns.len() >= HABIT && winners >= 2).then_some(shared))
}

/// Someone who proposes enough moves is right now and then, so the moves that were rightly overruled count against it.
fn right_and_overruled(team: &Team, contests: &[Contest], member: usize) -> Option<Finding> {
    let (mut better, mut worse) = (Vec::new(), 0);
    for contest in contests.iter().filter(|contest| !contest.had_their_way(member)) {
        let last = contest.by(member).last();
        match last.and_then(|entry| team.advantage_of(contest.turn, contest.branch.board, &entry.san)) {
            Some(rise) if rise > 0.0 => {
                better.push((contest.turn.number, rise * f64::from(contest.branch.rating.chips())));
            }
            Some(rise) if rise < 0.0 => worse += 1,
            _ => {}
        }
    }
    let (times, cost) = (better.len(), rounded(better.iter().map(|(_, cost)| cost).sum()));
    let kind = FindingKind::RightAndOverruled { member: team.people.all[member].name.clone(), times, cost };
    (times >= 2 && times >= 3 * worse).then(|| finding(kind, better.into_iter().map(|(turn, _)| turn)))
}

fn never_heard(team: &Team, disputes: &[&Contest], member: usize) -> Option<Finding> {
    let own: Vec<&Contest> =
        disputes.iter().copied().filter(|contest| contest.by(member).next().is_some()).collect();
    let entries: Vec<_> = own.iter().flat_map(|contest| contest.by(member)).collect();
    let chance: f64 = own.iter().map(|contest| 1.0 - contest.chance_for(member)).product();
    let kind =
        FindingKind::NeverHeard { member: team.people.all[member].name.clone(), proposals: entries.len() };
    let is_clear = numbers(&own).len() >= HABIT && chance <= BY_CHANCE;
    (is_clear && entries.iter().all(|entry| !entry.is_played)).then(|| finding(kind, numbers(&own)))
}

/// Only of a team that worked in its room, and not aloud around one device.
fn silent(team: &Team, members: &[MemberDebrief]) -> Option<Finding> {
    let discussed = team
        .turns
        .iter()
        .filter_map(|turn| Some((turn.number, turn.record.filter(|r| !r.raised.is_empty())?)));
    let since = |at: Millis| {
        discussed.clone().filter(move |(_, record)| record.stamp.at > at).map(|(number, _)| number)
    };
    let silent = team.people.all.iter().enumerate().filter_map(|(index, person)| {
        let at =
            person.seated_at.filter(|&at| since(at).count() >= HABIT && !team.is_active(index, members))?;
        Some((person.name.clone(), at))
    });
    let (members, times): (Vec<String>, Vec<Millis>) = silent.unzip();
    Some(finding(FindingKind::Silent { members }, since(times.into_iter().max()?)))
}

fn blind_votes(team: &Team, contests: &[Contest]) -> Option<Finding> {
    team.engine?;
    let (mut outcome, mut voted, mut changed) = (BlindOutcome::default(), BTreeSet::new(), Vec::new());
    for (contest, leader) in contests.iter().filter_map(|contest| Some((contest, contest.blind_leader()?))) {
        outcome.votes += 1;
        voted.insert(contest.turn.number);
        if !leader.is_played {
            let rise = team.advantage_of(contest.turn, contest.branch.board, &leader.san).unwrap_or(0.0);
            outcome.changed += 1;
            outcome.better += usize::from(rise < 0.0);
            outcome.worse += usize::from(rise > 0.0);
            changed.push(contest.turn.number);
        }
    }
    let outweighs = |one: usize, other: usize| one >= 3 && one >= 3 * other;
    let kind = match outcome {
        BlindOutcome { better, worse, .. } if outweighs(better, worse) => FindingKind::TalkHelped(outcome),
        BlindOutcome { better, worse, .. } if outweighs(worse, better) => FindingKind::TalkHurt(outcome),
        _ if voted.len() < HABIT => return None,
        _ if changed.is_empty() => return Some(finding(FindingKind::TalkWasNeutral(outcome), voted)),
        _ => FindingKind::TalkWasNeutral(outcome),
    };
    Some(finding(kind, changed))
}

// Where the time went. A team's first turn is left out, since people are still arriving then.

fn timed<'a>(team: &'a Team) -> impl Iterator<Item = &'a TeamTurn<'a>> {
    team.turns.iter().skip(1).filter(|turn| turn.record.is_some())
}

fn time_ran_out(team: &Team) -> Option<Finding> {
    let is_late = |turn: &&TeamTurn| {
        turn.record.is_some_and(|record| matches!(record.cause, Cause::TimeUp | Cause::Flag))
    };
    let (late, of): (Vec<u32>, _) =
        (team.turns.iter().filter(is_late).map(|turn| turn.number).collect(), team.turns.len());
    (late.len() >= 3 && 3 * late.len() >= of)
        .then(|| finding(FindingKind::TimeRanOut { times: late.len(), of }, late))
}

fn time_went_to_a_few(team: &Team) -> Option<Finding> {
    let mut turns: Vec<&TeamTurn> = timed(team).collect();
    turns.sort_by_key(|turn| Reverse(turn.took));
    let (longest, time) = (&turns[..(turns.len() / 4).min(3)], |turns: &[&TeamTurn]| {
        turns.iter().map(|turn| turn.took).sum::<Millis>()
    });
    let percent = 100 * time(longest) / time(&turns).max(1);
    let kind = FindingKind::TimeWentToAFew { percent, of: turns.len() };
    (turns.len() >= 8 && percent >= 66 && time(longest) >= 60_000)
        .then(|| finding(kind, longest.iter().map(|turn| turn.number)))
}

fn rushed(team: &Team) -> Option<Finding> {
    let plies = BTreeSet::from_iter(team.mistakes().map(|marked| marked.ply));
    let (wrong, others): (Vec<&TeamTurn>, Vec<_>) =
        timed(team).partition(|turn| plies.contains(&turn.played.ply));
    let mean = |turns: &[&TeamTurn]| {
        turns.iter().map(|turn| turn.took).sum::<Millis>() / 1000 / turns.len().max(1) as u64
    };
    let (mean_s, others_s) = (mean(&wrong), mean(&others));
    let is_clear = wrong.len().min(others.len()) >= 3 && 3 * mean_s <= others_s && others_s >= 10;
    is_clear.then(|| finding(FindingKind::Rushed { mean_s, others_s }, wrong.iter().map(|turn| turn.number)))
}

// How the team spread its risk.

fn branching(team: &Team, disputes: &[&Contest]) -> Option<Finding> {
    let could_branch =
        |contest: &&Contest| contest.turn.played.had_free_board && contest.branch.rating.chips() >= 2;
    let open: Vec<&Contest> = disputes.iter().copied().filter(could_branch).collect();
    let has_both = |contest: &&&Contest| contest.entries.iter().filter(|entry| entry.is_played).count() == 2;
    let (branched, disputes) = (numbers(open.iter().filter(has_both)), numbers(&open).len());
    if branched.len() >= 2 {
        return Some(finding(
            FindingKind::BranchedOnDisputes { branchings: branched.len(), disputes },
            branched,
        ));
    }
    let never_branched = team.turns.iter().all(|turn| turn.played.turn.split.is_none());
    (never_branched && disputes >= HABIT)
        .then(|| finding(FindingKind::NeverBranched { disputes }, numbers(&open)))
}

fn chips(team: &Team) -> Option<Finding> {
    let own = team
        .engine?
        .0
        .operations
        .iter()
        .filter(|judged| judged.side == team.side && judged.kind != Operation::Split);
    let judged = |judgement| own.clone().filter(|judged| judged.judgement == judgement).collect::<Vec<_>>();
    let [sound, costly, mut missed] = [Judgement::Sound, Judgement::Costly, Judgement::Missed].map(judged);
    // One bad board is one chance, though a Pass and a Selection were both due, at once or a turn apart.
    missed.dedup_by(|later, earlier| later.ply <= earlier.ply + 2);
    let cost = |all: &[&JudgedOperation]| rounded(all.iter().map(|judged| judged.cost).sum());
    let gain = rounded(sound.iter().chain(&costly).map(|judged| judged.choices[judged.played].gain).sum());
    let operations = sound.len() + costly.len();
    let (kind, shown) = if costly.len() >= 3 && costly.len() >= sound.len() {
        (FindingKind::ChipsMovedBadly { costly: costly.len(), operations, cost: cost(&costly) }, costly)
    } else if missed.len() >= 2 && missed.len() > operations {
        (FindingKind::ChipsLeftStanding { missed: missed.len(), cost: cost(&missed) }, missed)
    } else if sound.len() >= 3 && sound.len() >= 3 * costly.len() && gain >= 0.5 {
        (FindingKind::ChipsMovedWell { operations, gain }, [sound, costly].concat())
    } else {
        return None;
    };
    Some(finding(kind, shown.iter().map(|judged| judged.ply + 1)))
}
