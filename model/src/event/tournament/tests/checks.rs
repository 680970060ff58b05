use branchess_protocol::{ErrorCode, Fault};
use branchess_rules::Code;

use super::{super::check_scheme, *};

#[test]
fn a_scheme_must_be_in_range() {
    let changed = |change: fn(&mut Scheme)| {
        let mut scheme = event(Format::Swiss, 0, None).scheme;
        change(&mut scheme);
        check_scheme(&scheme).map_err(|problem| problem.code())
    };
    assert_eq!(changed(|scheme| (scheme.games_per_match, scheme.rounds) = (20, Some(400))), Ok(()));
    let faults: [fn(&mut Scheme); 6] = [
        |scheme| scheme.games_per_match = 0,
        |scheme| scheme.games_per_match = 21,
        |scheme| scheme.rounds = Some(0),
        |scheme| scheme.rounds = Some(401),
        |scheme| scheme.bye_points = 3,
        |scheme| scheme.tie_breaks.push(TieBreak::GamePoints),
    ];
    for fault in faults {
        assert_eq!(changed(fault), Err(ErrorCode::Rule(Code::BadSettings)));
    }
}

#[test]
fn an_impossible_pairing_is_refused() {
    let mut cup = event(Format::Knockout, 8, None);
    cup.play_next();
    cup.teams[3].withdrawn = true;
    for (text, message) in [
        ("AZ", "There is no team number 25."),
        ("AD BC", "D has withdrawn."),
        ("AH BC", "H is out of the knockout."),
        ("AA BC", "A is in this round more than once."),
        ("AB C B", "B is in this round more than once."),
        ("A B C", "A round needs at least one match."),
        ("AB", "C is still in the knockout, and needs a match or a bye."),
    ] {
        assert_eq!(cup.check(&pairing(text)).unwrap_err().to_string(), message);
    }
}

fn warnings_of(event: &Tournament, text: &str) -> Vec<String> {
    event.check(&pairing(text)).unwrap().iter().map(ToString::to_string).collect()
}

#[test]
fn an_unusual_pairing_gets_warnings() {
    let mut swiss = event(Format::Swiss, 6, None);
    swiss.play_by_hand("AB CD E F", &[WON, WON]);
    swiss.play_by_hand("AC DB EF", &[WON, WON, WON]);
    assert_eq!(warnings_of(&swiss, "FA BC DE"), [""; 0]);
    let warnings = [
        "A and C have already met once.",
        "E has already had a bye once.",
        "F has no match and no bye.",
        "A would start with White in a third match running.",
    ];
    assert_eq!(warnings_of(&swiss, "AC B D E"), warnings);
    swiss.scheme.games_per_match = 2;
    assert_eq!(warnings_of(&swiss, "AC B D E"), warnings[..3]);
}

#[test]
fn only_a_swiss_takes_late_entries() {
    let refusal = |event: &Tournament| event.may_enter().err().map(|problem| problem.code());
    let [not_now, full] = [Fault::NotNow, Fault::Full].map(|fault| Some(ErrorCode::Fault(fault)));
    for (format, late) in [(Format::Swiss, None), (Format::RoundRobin, not_now), (Format::Knockout, not_now)]
    {
        let mut event = event(format, 4, None);
        assert_eq!(refusal(&event), None);
        event.play_next();
        assert_eq!(refusal(&event), late);
        event.play_out();
        assert_eq!(refusal(&event), not_now);
    }
    for mut event in [event(Format::Match, 2, None), event(Format::Swiss, 256, None)] {
        assert_eq!(refusal(&event), full);
        event.teams[0].withdrawn = true;
        assert_eq!(refusal(&event), None);
    }
}

#[test]
fn every_format_needs_two_teams_and_comes_to_an_end() {
    for format in [Format::Match, Format::RoundRobin, Format::Swiss, Format::Knockout] {
        for teams in 0..2 {
            let event = event(format, teams, None);
            assert_eq!(event.pair().unwrap_err().code(), ErrorCode::Fault(Fault::NotNow));
            assert!(!event.is_finished() && event.planned_rounds() <= 1);
            assert_eq!(event.standings().len(), teams);
        }
        let mut event = event(format, 3, None);
        event.teams[0].withdrawn = true;
        assert_eq!(event.play_out(), ["BC"]);
        assert_eq!(event.pair().unwrap_err().to_string(), "All the rounds have been played.");
        assert_eq!(event.order(), "1B 2C");
    }
}

#[test]
fn colours_alternate_across_the_rounds_of_a_match() {
    for (games, rounds) in [(3, ["AB", "BA", "AB"]), (2, ["AB", "AB", "AB"])] {
        let mut event = event(Format::Match, 2, Some(3));
        event.scheme.games_per_match = games;
        assert_eq!(event.play_out(), rounds);
    }
}
