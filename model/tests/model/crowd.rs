//! A side that everyone plays, by vote.

use branchess_model::{
    game::{self, Poll, Source, Vote},
    view,
};
use branchess_protocol::{GameId, JoinRequest, Phase, Problem};
use branchess_rules::Side;
use serde_json::{Value, json};

use crate::world::{World, shown, typed};

const TURN_MS: u64 = 10_000;

/// Two crowds, with the arbiter as the organiser.
fn crowds(more: &Value) -> (World, GameId) {
    let mut request = json!({"crowd": ["white", "black"], "clock": {"per_turn_s": TURN_MS / 1000}});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let (mut world, id, invites) = World::standalone(&request);
    assert_eq!((invites.white, invites.black), (None, None));
    let arbiter =
        JoinRequest { invite: invites.arbiter.unwrap(), name: "Ana".to_owned(), ..JoinRequest::default() };
    world.organiser = world.join_at(Some(id), arbiter).unwrap();
    (world, id)
}

fn ballot(world: &World, voter: usize, idea: &Value) -> Value {
    json!({"voter": format!("{voter:032}"), "ply": world.games[0].play.game.state().ply, "idea": idea})
}

fn vote(world: &mut World, voter: usize, idea: &Value) -> Result<(), Problem> {
    world.vote(&ballot(world, voter, idea), Source::Device(Some(1)))
}

fn to_play(board: u8, san: &str) -> Value {
    json!({"kind": "move", "board": board, "move": san})
}

/// On each board, the voters from the first on choose these moves in turn. Returns what the crowd then plays.
fn play(world: &mut World, boards: &[&[(&str, usize)]]) -> Value {
    for (board, moves) in (1..).zip(boards) {
        let choices = moves.iter().flat_map(|&(san, votes)| vec![to_play(board, san); votes]);
        choices.enumerate().for_each(|(voter, idea)| vote(world, voter, &idea).unwrap());
    }
    world.wait(TURN_MS);
    shown(world.games[0].play.view(0).last_turn)
}

/// White to move, with 6 chips on board 1 and 4 on board 2.
fn two_boards(more: &Value) -> (World, GameId) {
    let (mut world, id) = crowds(more);
    play(&mut world, &[&[("e4", 3), ("d4", 2)]]);
    play(&mut world, &[&[("e5", 1)], &[("d5", 1)]]);
    (world, id)
}

#[test]
fn a_second_move_with_a_quarter_of_the_votes_is_played_too_with_chips_in_proportion() {
    let first = |moves| play(&mut crowds(&json!({})).0, &[moves]);
    let split = |rating| json!({"moves": {"1": "e4"}, "split": {"board": 1, "move": "d4", "rating": rating}});
    assert_eq!(first(&[("d4", 2), ("e2e4", 2), ("e4", 1)]), split(4));
    assert_eq!(first(&[("e4", 6), ("d4", 3), ("c4", 3)]), split(3));
    assert_eq!(first(&[("e4", 7), ("d4", 3), ("c4", 3)]), json!({"moves": {"1": "e4"}}));
    assert_eq!(first(&[("e4", 2), ("d4", 2)]), split(5));
}

#[test]
fn without_a_free_board_or_a_second_chip_the_earlier_of_two_equal_moves_is_played() {
    for settings in [json!({"boards": 1}), json!({"chips": 1})] {
        let (mut world, _) = crowds(&json!({"settings": settings}));
        assert_eq!(play(&mut world, &[&[("h3", 2), ("e4", 2)]]), json!({"moves": {"1": "h3"}}));
    }
}

#[test]
fn of_two_branchings_the_one_with_more_chips_in_dispute_is_made() {
    let split = |boards: &[&[_]]| play(&mut two_boards(&json!({})).0, boards)["split"].take();
    let even = [("c4", 2), ("Bf4", 2)];
    assert_eq!(split(&[&[("Nf3", 2), ("Bc4", 2)], &even]), json!({"board": 1, "move": "Bc4", "rating": 3}));
    assert_eq!(split(&[&[("Nf3", 3), ("Bc4", 1)], &even]), json!({"board": 2, "move": "Bf4", "rating": 2}));
}

#[test]
fn a_pass_or_a_selection_needs_more_than_half_of_the_turns_voters() {
    let ideas =
        [json!({"kind": "pass", "from": 1, "to": 2}), json!({"kind": "select", "board": 2, "to": {"1": 4}})];
    for (idea, backers) in ideas.iter().flat_map(|idea| [(idea, 2), (idea, 3)]) {
        let (mut world, _) = two_boards(&json!({}));
        (0..backers).for_each(|voter| vote(&mut world, voter, idea).unwrap());
        let turn = play(&mut world, &[&[("Nf3", 4)], &[("c4", 1)]]);
        assert_eq!(turn[idea["kind"].as_str().unwrap()].is_object(), backers == 3, "{turn}");
    }
}

#[test]
fn a_first_turns_time_runs_from_its_first_vote_and_again_after_a_takeback() {
    let (mut world, id) = crowds(&json!({}));
    for san in ["e4", "e5"] {
        world.wait(3 * TURN_MS);
        assert_eq!(world.clock(id), (TURN_MS, TURN_MS, false));
        assert_eq!(play(&mut world, &[&[(san, 1)]]), json!({"moves": {"1": san}}));
    }
    assert!(world.clock(id).2);
    vote(&mut world, 0, &to_play(1, "Nf3")).unwrap();
    world.rule(id, &json!({"do": "take_back", "seq": world.game(id).seq})).unwrap();
    assert_eq!((world.context().votes.tally, world.clock(id).2), (None, false));
}

#[test]
fn after_a_restart_the_time_starts_again_and_earlier_tallies_are_still_there() {
    let (mut world, id) = two_boards(&json!({}));
    vote(&mut world, 0, &to_play(1, "Nf3")).unwrap();
    world.wait(TURN_MS - 1);
    world.restart_after(60_000);
    assert_eq!((world.clock(id), world.game(id).phase()), ((TURN_MS, TURN_MS, true), Phase::Playing));

    play(&mut world, &[&[("Bc4", 1)]]);
    let steps =
        shown(view::game::history(&view::game::export(world.scope(id), None).unwrap()).unwrap().steps);
    assert_eq!(steps[0]["tally"]["counts"][1], json!({"idea": to_play(1, "d4"), "votes": 2, "of": 5}));
    assert_eq!((&steps[2]["tally"]["voters"], &steps[2]["automatic"]), (&json!(1), &json!([2])));
}

#[test]
fn a_restart_in_a_pause_starts_the_time_again_too() {
    let (mut world, id) = two_boards(&json!({}));
    world.wait(TURN_MS - 1);
    world.rule(id, &json!({"do": "pause"})).unwrap();
    world.restart_after(60_000);
    world.rule(id, &json!({"do": "resume"})).unwrap();
    assert_eq!(world.clock(id), (TURN_MS, TURN_MS, true));
}

#[test]
fn against_the_computer_a_restart_begins_no_pause_that_nobody_could_end() {
    let request = json!({"crowd": ["white"], "computer": {"side": "black", "level": 1}, "clock": {"per_turn_s": 10}, "ready_check": true});
    let (mut world, id, invites) = World::standalone(&request);
    world.organiser = crate::room::join(&mut world, id, &invites.arbiter, "Ana").unwrap();
    world.act(id, &world.organiser.clone(), &json!({"type": "agree", "to": "start"})).unwrap();
    play(&mut world, &[&[("e4", 1)]]);
    world.restart_after(60_000);
    assert_eq!((world.game(id).phase(), world.clock(id).2), (Phase::Playing, true));
}

#[test]
fn a_crowd_that_has_gone_loses_on_time_at_its_third_turn_without_a_vote() {
    let (mut world, id) = two_boards(&json!({}));
    world.wait(5 * TURN_MS);
    let state = world.game(id).game.state();
    assert_eq!((state.ply, state.over, shown(state.score)), (6, true, json!({"white": 0, "black": 10})));
}

#[test]
fn a_pause_keeps_the_votes_and_a_ruling_drops_those_on_its_board() {
    let (mut world, id) = two_boards(&json!({}));
    for idea in [to_play(1, "Nf3"), to_play(2, "c4"), json!({"kind": "pass", "from": 1, "to": 2})] {
        vote(&mut world, 0, &idea).unwrap();
    }
    world.rule(id, &json!({"do": "pause"})).unwrap();
    assert_eq!(vote(&mut world, 1, &to_play(1, "Bc4")), Err(Problem::GameIsPaused));
    world.wait(3 * TURN_MS);
    world.adjudicate(id, "1-0");
    world.rule(id, &json!({"do": "resume"})).unwrap();
    assert_eq!(play(&mut world, &[]), json!({"moves": {"2": "c4"}}));
}

#[test]
fn one_address_has_only_so_many_voters_who_can_still_change_their_votes() {
    let (mut world, _) = crowds(&json!({}));
    let (e4, d4) = (to_play(1, "e4"), to_play(1, "d4"));
    (0..600).for_each(|voter| vote(&mut world, voter, &e4).unwrap());
    assert_eq!(vote(&mut world, 600, &e4), Err(Problem::AddressHasVoted { most: 600 }));
    vote(&mut world, 0, &d4).unwrap();
    world.vote(&ballot(&world, 600, &d4), Source::Device(Some(2))).unwrap();
    // A relay cannot take the place of a device that has the same name.
    world.vote(&ballot(&world, 1, &d4), Source::Relay).unwrap();
    let tally = world.context().votes.tally.unwrap();
    assert_eq!((tally.voters, tally.counts[0].votes, tally.counts[1].votes), (602, 599, 3));
}

#[test]
fn what_is_no_vote_for_this_turn_is_refused_and_starts_no_clock() {
    let (mut world, id) = crowds(&json!({}));
    let voter = "v".repeat(32);
    for (vote, code) in [
        (json!({"voter": "short", "ply": 0, "board": 1, "move": "e4"}), "malformed"),
        (json!({"voter": voter, "ply": 0, "board": 1}), "malformed"),
        (json!({"voter": voter, "ply": 0, "idea": {"kind": "resign_game"}}), "malformed"),
        (json!({"voter": voter, "ply": 1, "board": 1, "move": "e4"}), "stale_turn"),
        (json!({"voter": voter, "ply": 0, "board": 1, "move": "e5"}), "illegal_move"),
        (json!({"voter": voter, "ply": 0, "board": 2, "move": "e4"}), "no_such_branch"),
    ] {
        assert_eq!(shown(world.vote(&vote, Source::Device(None)).unwrap_err().code()), code, "{vote}");
    }
    assert_eq!((world.context().votes.tally, world.clock(id).2), (None, false));
}

#[test]
fn a_crowd_agrees_to_start_and_to_a_rematch_in_which_it_has_the_other_colour() {
    let request =
        json!({"challenge": "white", "crowd": ["black"], "clock": {"per_turn_s": 10}, "ready_check": true});
    let (mut world, id, invites) = World::standalone(&request);
    assert_eq!(invites.challenge, None);
    let join =
        JoinRequest { invite: invites.white.unwrap(), name: "Ana".to_owned(), ..JoinRequest::default() };
    let captain = world.join_at(Some(id), join).unwrap();
    world.agree(id, &captain, "start").unwrap();
    assert_eq!(vote(&mut world, 0, &to_play(1, "e4")), Err(Problem::OtherTeamToMove { side: Side::White }));
    world.act(id, &captain, &json!({"type": "resign"})).unwrap();
    world.agree(id, &captain, "rematch").unwrap();
    assert_eq!(shown(world.games[1].play.shown_setup().names), json!({"white": "The crowd", "black": null}));
}

#[test]
fn settings_that_would_shut_a_crowd_out_are_refused() {
    let context = crowds(&json!({})).0.context();
    for (key, value, problem) in [
        ("clock", json!({"base_s": 60}), Problem::CrowdNeedsTurnTime),
        ("challenge", json!("black"), Problem::CrowdOnTakenSide { side: Side::Black }),
        ("delay_s", json!(5), Problem::CrowdWithDelayOrAdviser),
        ("voters_per_address", json!(0), Problem::BadVotersPerAddress { most: 200_000 }),
    ] {
        let mut request = json!({"crowd": ["black"], "clock": {"per_turn_s": 10}});
        request[key] = value;
        assert_eq!(game::create::standalone(&typed(&request), None, &context).err(), Some(problem));
    }
}

#[test]
fn another_node_comes_to_the_same_counts_in_whatever_order_it_hears_the_votes() {
    let mut random = fastrand::Rng::with_seed(15);
    let (world, id) = two_boards(&json!({}));
    let (mut here, mut there, now) = (Poll::default(), Poll::default(), world.context().stamp);
    let mut told: Vec<Vote> = Vec::new();
    for _ in 0..400 {
        let idea = to_play(random.u8(1..=2), random.choice(["a3", "b3", "c3", "h3"]).unwrap());
        let vote = typed(&ballot(&world, random.usize(..50), &idea));
        told.push(here.cast(world.scope(id), &vote, Source::Device(None), now).unwrap());
    }
    told.extend(here.votes());
    random.shuffle(&mut told);
    there.merge(world.game(id), &told);
    let counts = |poll: &Poll| {
        let mut counts = poll.tally(world.game(id)).unwrap().counts;
        counts.sort_by_key(|count| shown(&count.idea).to_string());
        counts
    };
    assert_eq!(counts(&here), counts(&there));
}
