//! Splitting a club into teams, week after week.

use std::collections::{BTreeSet, HashMap};

use branchess_model::{
    Attendance, Command, Context, CrowdVotes, State,
    access::Digest,
    apply_to_club,
    club::{self, ClubCommand, ClubState, History, deal::deal},
    decide,
    event::{Reports, Undecided},
    log::Stamp,
    view,
};
use branchess_protocol::{EventId, GameId, JoinRequest, Problem, SeatId};
use serde_json::{Value, json};

use crate::world::typed;

type Teams = Vec<Vec<SeatId>>;

struct Class {
    club: ClubState,
    token: Digest,
    members: Vec<SeatId>,
    context: Context,
    /// The reports of each event's games.
    played: Vec<(EventId, Vec<Value>)>,
}

impl Class {
    fn of(size: usize) -> Class {
        fastrand::seed(1);
        let context = Context {
            stamp: Stamp { at: 1_800_000_000_000, ..Stamp::default() },
            waited_ms: 0,
            attendance: Attendance::default(),
            last_outage: None,
            votes: CrowdVotes::default(),
            computer_levels: 0,
            random: || fastrand::u128(..),
        };
        let names = Vec::from_iter((0..size).map(|number| format!("Pupil {number}")));
        let (club, token) = club::create(&typed(&json!({"name": "7B", "members": names})), &context).unwrap();
        let token = Digest::of(&token);
        let members =
            view::club::desk(&club, &token, &context).unwrap().members.iter().map(|m| m.seat).collect();
        Class { club, token, members, context, played: Vec::new() }
    }

    fn command(&mut self, command: ClubCommand) -> String {
        let state = State { club: Some(&self.club), event: None, games: &[], reports: None };
        let mut change = decide(state, &Command::Club(command), &self.context).unwrap();
        apply_to_club(&mut self.club, &mut change).unwrap();
        change.answer.unwrap().token.unwrap_or_default()
    }

    fn history(&self) -> History {
        let reports = |games: &[Value]| {
            Reports::from_iter(games.iter().map(|report| (GameId::new(fastrand::u128(..)), typed(report))))
        };
        History::of(HashMap::from_iter(self.played.iter().map(|(event, games)| (*event, reports(games)))))
    }

    fn split(&self, here: &[SeatId], teams: usize, by: &str) -> Result<Teams, Problem> {
        let request = typed(&json!({"here": here, "teams": teams, "by": by}));
        deal(&self.club, &self.history(), &self.token, &request, fastrand::u64(..)).map(|deal| deal.teams)
    }

    /// The teams meet in pairs, and the first of each pair wins.
    fn play(&mut self, teams: &Teams) {
        self.context.stamp.at += 1_000;
        let named =
            Vec::from_iter((1..).zip(teams).map(|(n, team)| json!({"name": n.to_string(), "members": team})));
        let request = typed(&json!({"plan": {"new": {"name": "Lesson", "format": "swiss"}}, "teams": named}));
        self.command(ClubCommand::Start { token: self.token.clone(), request, by_a_stranger: false });
        let results = json!({"on_the_boards": [self.context.stamp.at, {"white": 10, "black": 0}], "rulings": [], "chips": 10});
        let stage = json!({"phase": "over", "waits_for_teams": false, "results": results});
        let side = |team: &[SeatId]| {
            let members =
                Vec::from_iter(team.iter().map(|seat| json!({"member": seat, "proposals": 0, "adopted": 0})));
            json!({"members": members, "moves": 1, "mistakes": 0})
        };
        let report = |pair: &[Vec<SeatId>]| {
            let sides = json!({"white": side(&pair[0]), "black": side(&pair[1])});
            json!({"live": stage, "public": stage, "incidents": [], "for_club": sides})
        };
        self.played
            .push((self.club.log.events().last().unwrap(), teams.chunks_exact(2).map(report).collect()));
    }

    fn strengths(&self) -> Vec<f64> {
        let progress = view::progress::progress(
            &self.club,
            &self.history(),
            &self.token,
            (None, None),
            self.context.stamp,
        );
        progress.unwrap().0.members.iter().map(|member| member.strength.unwrap()).collect()
    }
}

fn sets(teams: &Teams) -> Vec<BTreeSet<SeatId>> {
    teams.iter().map(|team| team.iter().copied().collect()).collect()
}

#[test]
fn every_way_places_each_who_is_here_once_in_teams_of_even_size() {
    let mut class = Class::of(28);
    for (by, count) in [("same", 6), ("random", 7), ("strength", 4), ("new_teammates", 9)] {
        let teams = class.split(&class.members[1..], count, by).unwrap();
        assert_eq!(teams.len(), count, "{by}");
        assert_eq!(sets(&vec![teams.concat()]), sets(&vec![class.members[1..].to_vec()]), "{by}");
        assert!(
            teams.iter().all(|team| (27 / count..=27_usize.div_ceil(count)).contains(&team.len())),
            "{by}"
        );
        class.play(&teams);
    }
    assert_eq!(
        class.split(&class.members[..3], 4, "random"),
        Err(Problem::BadTeamCount { least: 2, most: 3 })
    );
    assert_eq!(class.split(&class.members[..1], 2, "random"), Err(Problem::TooFewToSplit));
    assert_eq!(class.split(&[SeatId(1), SeatId(2)], 2, "random"), Err(Problem::NoSuchPerson));
}

#[test]
fn nobody_meets_last_weeks_teammates_where_that_can_be_done() {
    let mut class = Class::of(28);
    let mut last = class.split(&class.members, 7, "random").unwrap();
    for _ in 0..3 {
        class.play(&last);
        let next = class.split(&class.members, 7, "new_teammates").unwrap();
        assert!(
            sets(&next).iter().all(|new| sets(&last).iter().all(|old| new.intersection(old).count() <= 1))
        );
        last = next;
    }
}

#[test]
fn the_same_teams_take_a_newcomer_and_everyone_is_captain_before_anyone_is_twice() {
    let mut class = Class::of(9);
    let first = class.split(&class.members[1..], 2, "random").unwrap();
    let (mut teams, mut captains) = (first.clone(), BTreeSet::new());
    for _ in 0..4 {
        assert_eq!(sets(&teams), sets(&first));
        captains.extend(teams.iter().map(|team| team[0]));
        class.play(&teams);
        teams = class.split(&class.members[1..], 5, "same").unwrap();
    }
    assert_eq!(captains.len(), 8);

    let here = Vec::from_iter(class.members.iter().copied().filter(|&seat| seat != first[1][0]));
    assert!(class.split(&here, 5, "same").unwrap()[1].contains(&class.members[0]));
}

#[test]
fn the_strong_are_spread_over_the_teams_and_a_larger_team_is_not_expected_to_win() {
    let mut class = Class::of(8);
    let (strong, weak) = (class.members[..4].to_vec(), class.members[4..].to_vec());
    class.play(&vec![strong.clone(), weak]);
    for team in class.split(&class.members, 4, "strength").unwrap() {
        assert_eq!(team.iter().filter(|member| strong.contains(member)).count(), 1);
    }

    let mut uneven = Class::of(7);
    uneven.play(&vec![uneven.members[..4].to_vec(), uneven.members[4..].to_vec()]);
    assert_eq!(uneven.strengths(), class.strengths()[..7]);
}

#[test]
fn those_who_share_a_device_stay_together() {
    let mut class = Class::of(12);
    let cards = view::club::desk(&class.club, &class.token, &class.context).unwrap().members;
    let tokens = Vec::from_iter(cards[..3].iter().map(|card| {
        class
            .command(ClubCommand::Join(JoinRequest { invite: card.invite.clone(), ..JoinRequest::default() }))
    }));
    class.command(ClubCommand::Act(
        Digest::of(&tokens[0]),
        typed(&json!({"do": "share", "tokens": tokens[1..]})),
    ));
    for by in ["random", "strength", "new_teammates", "same"] {
        let teams = class.split(&class.members, 4, by).unwrap();
        assert!(sets(&teams).contains(&class.members[..3].iter().copied().collect()), "{by}");
        class.play(&teams);
    }
    let captains =
        Vec::from_iter(class.split(&class.members, 2, "random").unwrap().iter().map(|team| team[0]));
    assert!(captains.iter().any(|seat| class.members[..3].contains(seat)), "a captain has a device");
}

#[test]
fn the_same_teams_take_turns_to_be_the_last_which_rests_first() {
    let mut class = Class::of(10);
    let (mut teams, mut resting) = (class.split(&class.members, 5, "random").unwrap(), BTreeSet::new());
    for _ in 0..5 {
        resting.extend(teams[4].clone());
        class.play(&teams);
        teams = class.split(&class.members, 5, "same").unwrap();
    }
    assert_eq!(resting.len(), 10);
}

#[test]
fn a_name_that_is_given_up_is_free_again_only_after_a_slip_or_by_the_organiser() {
    let mut class = Class::of(1);
    let link = view::club::desk(&class.club, &class.token, &class.context).unwrap().invite;
    let join =
        ClubCommand::Join(JoinRequest { invite: link, name: "Pupil 0".into(), ..JoinRequest::default() });
    for minutes in [1, 45] {
        let token = Digest::of(&class.command(join.clone()));
        class.context.stamp.at += minutes * 60_000;
        class.command(ClubCommand::Act(token, typed(&json!({"do": "leave"}))));
    }
    let state = State { club: Some(&class.club), event: None, games: &[], reports: None };
    let again = decide(state, &Command::Club(join.clone()), &class.context);
    assert!(matches!(again, Err(Undecided::Refused(Problem::NameIsNotFree))));

    class.command(ClubCommand::Act(
        class.token.clone(),
        typed(&json!({"do": "sign_out", "members": class.members})),
    ));
    assert_ne!(class.command(join), "");
}
