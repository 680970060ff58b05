use super::*;

fn played(games: &[[f64; 2]]) -> Match {
    Match {
        teams: [TeamId(0), TeamId(1)],
        games: games.iter().copied().map(game).collect(),
        forfeited: [false; 2],
    }
}

fn tie_breaks(event: &Tournament, team: &str) -> Vec<(Option<f64>, String)> {
    let row = event.standings().into_iter().find(|row| row.team == team).unwrap();
    row.tie_breaks.into_iter().map(|tie_break| (tie_break.value, tie_break.explanation)).collect()
}

#[test]
fn a_game_counts_as_its_share_of_the_chips() {
    let event = event(Format::Match, 2, None);
    assert_eq!(event.game_points(game([13.0, 3.0]).unwrap()), [8.125, 1.875]);
    assert_eq!(event.game_points(game([0.0, 0.0]).unwrap()), [0.0, 0.0]);
    // Raw scores would give this one to the first team, by 60 to 50.
    assert_eq!(event.score(&played(&[[60.0, 40.0], LOST])).match_points, Some([0, 2]));
}

#[test]
fn a_tie_is_exact_where_floats_would_differ() {
    let event = event(Format::Match, 2, None);
    let tied = played(&[[10.0, 5.0], [10.0, 5.0], [2.0, 10.0]]);
    assert_eq!(event.score(&tied).game_points, [15.0, 15.0]);
    assert_eq!(event.score(&tied).match_points, Some([1, 1]));
    assert_eq!(event.score(&tied).winner, None);
    let narrow = played(&[[1e9, 1e9 - 1.0], [1e9, 1e9 + 1.0]]);
    assert_eq!(event.score(&narrow).match_points, Some([2, 0]));
}

#[test]
fn game_points_count_at_once_and_a_forfeit_ends_the_match() {
    let mut event = event(Format::Match, 2, None);
    event.scheme.games_per_match = 2;
    event.play_next();
    event.rounds[0].matches[0].games[1] = None;
    let leader = |event: &Tournament| {
        event.standings().first().map(|row| (row.id.0, row.match_points, row.game_points))
    };
    assert_eq!((leader(&event), event.is_finished()), (Some((0, 0, 10.0)), false));
    event.rounds[0].matches[0].forfeited = [true, false];
    assert_eq!((leader(&event), event.is_finished()), (Some((1, 2, 20.0)), true));
    event.rounds[0].matches[0].forfeited = [true, true];
    assert_eq!((leader(&event), event.order().as_str()), (Some((0, 0, 0.0)), "1A 1B"));
}

#[test]
fn direct_encounter_counts_both_meetings_and_then_the_next_tie_break_decides() {
    let mut event = event(Format::Match, 2, Some(2));
    event.scheme.tie_breaks = vec![TieBreak::DirectEncounter, TieBreak::GamePoints];
    event.play_by_hand("AB", &[LOST]);
    event.play_by_hand("BA", &[[4.0, 6.0]]);
    assert_eq!(event.order(), "1B 2A");
    let explanation = "Match points against the teams it is level with: 0 against B + 2 against B = 2.";
    assert_eq!(tie_breaks(&event, "A")[0], (Some(2.0), explanation.into()));
}

#[test]
fn direct_encounter_is_among_the_teams_still_level_if_all_have_met() {
    let mut swiss = event(Format::Swiss, 6, None);
    swiss.play_by_hand("BA CD", &[WON, [6.0, 4.0]]);
    swiss.play_by_hand("AE BF", &[WON, LOST]);
    swiss.play_by_hand("FE", &[[1.0, 9.0]]);
    // All but D have 2 match points, and game points leave only A and B level.
    swiss.scheme.tie_breaks = vec![TieBreak::GamePoints, TieBreak::DirectEncounter];
    assert_eq!(swiss.order(), "1F 2B 3A 4E 5C 6D");
    swiss.scheme.tie_breaks = vec![TieBreak::DirectEncounter];
    assert_eq!(swiss.order(), "1A 1B 1C 1E 1F 6D");
    let explanation = "Not used: of the 5 teams that are level, A and C have not met.";
    assert_eq!(tie_breaks(&swiss, "B"), [(None, explanation.into())]);
}

#[test]
fn each_tie_break_shows_its_sum() {
    let mut swiss = event(Format::Swiss, 3, Some(3));
    swiss.scheme.bye_points = 1;
    swiss.play_by_hand("AB C", &[DRAWN]);
    swiss.play_by_hand("CA B", &[WON]);
    swiss.rounds[1].matches[0].forfeited = [true, false];
    swiss.play_by_hand("BC A", &[[5.0, 10.0]]);
    let expected = [
        (Some(20.0), "Match by match: 5 against B + 10 against C (forfeit) + 5 for a bye = 20."),
        (None, "Not needed: no other team is level with it."),
        (
            Some(5.5),
            "Each result times the opponent's match points: \
             ½ × 2 (B) + 1 × 3 (C, forfeit) + ½ × 3 (a draw in each round, for a bye) = 5.5.",
        ),
        (
            Some(8.0),
            "The opponents' match points: 2 (B) + 3 (C, forfeit) + 3 (a draw in each round, for a bye) = 8.",
        ),
    ];
    assert_eq!(tie_breaks(&swiss, "A"), expected.map(|(value, words)| (value, words.into())));
    let rows: Vec<_> = swiss.standings().iter().map(|row| [row.won, row.drawn, row.lost, row.byes]).collect();
    assert_eq!(rows, [[1, 1, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1]]);
}

#[test]
fn standings_follow_a_result_corrected_after_the_next_round() {
    let mut swiss = event(Format::Swiss, 4, Some(3));
    swiss.play_by_hand("AC DB", &[WON, LOST]);
    swiss.play_by_hand("BA CD", &[LOST, WON]);
    assert_eq!(swiss.order(), "1A 2B 2C 4D");
    swiss.rounds[0].matches[0].games[0] = game(LOST);
    assert_eq!(swiss.order(), "1C 2A 3B 4D");
    assert_eq!(swiss.play_out(), ["BC AD"]);
}

/// Four rounds. D forfeits its second match and leaves, and E enters for the third round.
fn with_unplayed_rounds() -> Tournament {
    let mut event = event(Format::Swiss, 5, Some(4));
    event.scheme.tie_breaks = vec![TieBreak::Buchholz, TieBreak::SonnebornBerger];
    event.play_by_hand("AB CD", &[WON, LOST]);
    event.play_by_hand("AD BC", &[WON, DRAWN]);
    event.rounds[1].matches[0].forfeited = [false, true];
    event.teams[3].withdrawn = true;
    event.play_by_hand("AC EB", &[WON, WON]);
    event.play_by_hand("EC A", &[DRAWN]);
    event
}

#[test]
fn unplayed_rounds_of_a_swiss_count_as_fide_has_them() {
    // Match points are A 8, B 1, C 2, D 2 and E 3. As opponents, B counts 2 and D 4; E's late entry is not made up for.
    let swiss = with_unplayed_rounds();
    for (team, sum, sonneborn_berger) in [
        (
            "A",
            "2 (B, its last missed rounds as draws) + 4 (D, forfeit, its last missed rounds as draws) + 2 (C) + \
             4 (a draw in each round, for a bye) = 12.",
            12.0,
        ),
        ("B", "8 (A) + 2 (C) + 3 (E) + 1 (its own, for a round missed) = 14.", 1.0),
        (
            "D",
            "2 (C) + 2 (its own, for the forfeit with A) + 2 (its own, for a round missed) + \
             2 (its own, for a round missed) = 8.",
            2.0,
        ),
        (
            "E",
            "2 (B, its last missed rounds as draws) + 2 (C) + 3 (its own, for a round missed) + \
             3 (its own, for a round missed) = 10.",
            3.0,
        ),
    ] {
        let found = tie_breaks(&swiss, team);
        assert_eq!(found[0].1, format!("The opponents' match points: {sum}"));
        assert_eq!(found[1].0, Some(sonneborn_berger), "{team}");
    }
}

#[test]
fn a_swiss_from_before_those_rules_keeps_its_values() {
    let swiss = Tournament { fide_tie_breaks: false, ..with_unplayed_rounds() };
    let buchholz = ["A", "B", "C", "D", "E"].map(|team| tie_breaks(&swiss, team)[0].0.unwrap());
    assert_eq!(buchholz, [13.0, 13.0, 14.0, 10.0, 3.0]);
}
