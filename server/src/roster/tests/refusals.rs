use proptest::{collection::vec, prelude::*, sample::select};

use super::{brief, check, read};

#[test]
fn a_doubt_names_its_row() {
    let cases = [
        (
            "Team,Name,Captain\n\nRed,Ana,x\nRed,Bo,x",
            "Row 4: \"Red\" already has a captain, \"Ana\" in row 3.",
        ),
        ("Team,Name,Note\nRed,Ana,\"a\nb\"\nRed,ANA", "Row 3: \"ANA\" is already in \"Red\", in row 2."),
        ("sep=;\nTeam;Name;Captain\nRed;Ana;maybe", "Row 2: \"maybe\" does not say who is captain."),
        ("Team,Name,Role\nRed,Ana,Coach", "Row 2: the role \"Coach\" is not known."),
        ("Team,Name,Captain\nRed,Ana (c),no", "Row 2: this member is marked both"),
        ("Team,Captain\nRed,yes", "Row 2: a captain is marked, but not who"),
        ("Team,Name\n,Ana", "Row 2: this member has no team."),
        ("Team,Name\nRed,Ana\nRed,Bo\n,Cy", "Row 4: this member has no team."),
        ("Team,Name\nRed,Ana\nRED,Bo", "Row 3: \"RED\" differs only in case from \"Red\" in row 2."),
        ("Team,Name\nRed,\"Ana\nRed,Bo", "Row 2: a quote"),
        ("Team,Name\nRed,\"Ana\nRed,\"Bo\nRed,Cy", "Row 2: a quote"),
        ("Team,Name\n\n\nRed,\"Ana", "Row 4: a quote"),
        ("Team,Name\nRed,Doe, Jo", "Row 2: \"Jo\" is in a column without a heading."),
        ("Team;Name\nRed;Ana, Bo, Cy", "Row 2: \"Ana, Bo, Cy\" could be one name or several."),
        (
            "Team,Name\nRed,Ana\n\nPrinted on Monday",
            "Row 4: \"Printed on Monday\" could be a team or a note.",
        ),
        ("Team,Name\nRed,#N/A", "Row 2: \"#N/A\" cannot be a name."),
        ("Team,Name\nRed,Chlo\u{fffd}", "Row 2: \"Chlo\u{fffd}\" cannot be a name."),
        ("Team,Name\nRed,\u{1b}[1mAna", "Row 2: \" [1mAna\" cannot be a name."),
        ("Red,Ana\nTeam,Name\nRed,Bo", "Row 1: this member is above the header."),
        ("Name,Captain\nAna,yes", "Row 1: no column is headed \"Team\"."),
        ("Team,Kid\nRed,Ana", "Row 1: no column is headed \"Name\"."),
        ("Team,Name,Student\nRed,Ana,Bo", "Row 1: the columns \"Name\" and \"Student\""),
        ("Red, Blue, Green", "Row 1: this could be several teams"),
        ("Ana\tRed\nBo\tRed\nCy\tBlue", "Row 1: \"Ana\" could be a team or a member."),
        ("Red\tAna\tDoe\nRed\tBo\tRoe", "Row 1: it is not clear what \"Doe\" is."),
        ("Chess day\nRed,Ana\nBlue,Bo", "Row 1: \"Chess day\" could be a team or a title."),
        ("Side,Kid\nRed,Ana\nRed,Bo\nBlue,Cy\nBlue,Di", "Row 1: \"Side\" could be a team or a heading."),
        ("Red\nAna\nBo\n\nBlue\nCy\nDi", "Row 2: this could be a team or a member."),
        ("Red:\nAna\n\nBlue", "Row 4: this could be a team or a member."),
        ("Date,Amount\n2024-01-02,12.50", "Row 2: it is not clear what \"12.50\" is."),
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
        read(fitting.as_bytes(), None).unwrap();
    }
    assert!(brief(teams(257)).starts_with("Row 257: there are more than 256 teams."));
    assert!(brief(members(51)).starts_with("Row 52: \"Red\" has more than 50 members."));
    assert!(brief(name(81)).contains("at most 80 characters"));
    assert!(brief("a,".repeat(300_000)).starts_with("Row 1: this is far more than a roster holds."));
}

proptest! {
    #[test]
    fn whatever_is_accepted_is_a_sound_roster(pieces in vec(select(&PIECES[..]), 0..30)) {
        for team in read(pieces.concat().as_bytes(), None).map(|roster| roster.teams).unwrap_or_default() {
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
