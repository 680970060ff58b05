use proptest::{collection::vec, prelude::*, sample::select};

use super::{Choices, brief, check, read};

#[test]
fn a_doubt_names_its_row() {
    let cases = [
        (
            "Team,Name,Captain\n\nRed,Ana,x\nRed,Bo,x",
            "Row 4: \"Red\" already has a captain, \"Ana\" in row 3.",
        ),
        ("sep=;\nTeam;Name;Captain\nRed;Ana;maybe", "Row 2: \"maybe\" does not say who is captain."),
        ("Team,Name,Role\nRed,Ana,Coach", "Row 2: \"Coach\" does not say who is captain."),
        ("Team,Captain\nRed,yes", "Row 2: \"yes\" does not say who is captain."),
        ("Team,Name\nRed,\"Ana\nRed,Bo", "Row 2: a quote"),
        ("Team,Name\nRed,\"Ana\nRed,\"Bo\nRed,Cy", "Row 2: a quote"),
        ("Team,Name\n\n\nRed,\"Ana", "Row 4: a quote"),
        ("Team,Name\nRed,Doe, Jo", "Row 2: \"Jo\" is in a column without a heading."),
        ("Team,Name\nRed,#N/A", "Row 2: \"#N/A\" cannot be a name."),
        ("Team,Name\nRed,Chlo\u{fffd}", "Row 2: \"Chlo\u{fffd}\" cannot be a name."),
        ("Team,Name\nRed,\u{1b}[1mAna", "Row 2: \" [1mAna\" cannot be a name."),
        ("Team,Kid\nRed,Ana", "No column holds the members."),
        ("", "There is no team"),
        ("Team,Name,Captain\n", "There is no team"),
        ("{\"format\": 1}", "This file is not a roster."),
        ("[Event \"?\"]\n\n1. e4 *", "This file is not a roster."),
        ("%PDF-1.7", "This file is not a roster."),
        ("PK\x03\x04 and no more", "This file is damaged"),
    ];
    check(cases, |found, expected| found.starts_with(expected));
    assert!(brief(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01").starts_with("This file is not a roster."));
    assert!(brief(b"\xd0\xcf\x11\xe0\xa1\xb1").starts_with("This is an old Office file"));
}

#[test]
fn limits_are_exact() {
    let teams = |count| (0..count).map(|team| format!("T{team}\n")).collect::<String>();
    let members =
        |count| (0..count).fold("Team,Name".to_owned(), |file, member| format!("{file}\nRed,M{member}"));
    let name = |length| "é".repeat(length);
    for fitting in [teams(256), members(50), name(80)] {
        read(fitting.as_bytes(), &Choices::default()).unwrap();
    }
    assert!(brief(teams(257)).starts_with("Row 257: there are more than 256 teams."));
    assert!(brief(members(51)).starts_with("Row 52: \"Red\" has more than 50 members."));
    assert!(brief(name(81)).contains("at most 80 characters"));
    assert!(brief("a,".repeat(300_000)).starts_with("Row 1: this is far more than a roster holds."));
}

proptest! {
    #[test]
    fn whatever_is_accepted_is_a_sound_roster(pieces in vec(select(&PIECES[..]), 0..30)) {
        for team in read(pieces.concat().as_bytes(), &Choices::default()).map(|roster| roster.teams).unwrap_or_default() {
            prop_assert!(team.members.iter().filter(|member| member.captain).count() <= 1);
            for name in team.members.iter().map(|member| &member.name).chain([&team.name]) {
                prop_assert_eq!(branchess_protocol::check_name(name).unwrap(), name);
            }
        }
    }
}

const PIECES: [&str; 16] = [
    "Team", "Name", "Captain", "Members", "Red", "é", "x", "(c)", ",", ";", "\t", ":", "\"", " ", "\n",
    "\r\n",
];
