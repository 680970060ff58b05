use encoding_rs::{MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::{CLEAN, brief_as, check};

#[test]
fn every_layout_gives_the_same_roster() {
    let files = [
        "Team,Name,Captain\nRed,Ana,yes\nRed,Bo,\nBlue,Cy,\nBlue,Di,yes\n",
        "\u{feff}CAPTAIN;name ; Team\r\nx;Ana;Red\r\n;Bo;Red\r\n;Cy;Blue\r\n✓;Di;Blue",
        "Team\tPlayer\tCaptain?\rRed\tAna\tTRUE\rBlue\tCy\tFALSE\rRed\tBo\t0\rBlue\tDi\t1",
        "```\n| Team | Name |\n|---|---|\n| Red | Ana (c) |\n| Red | Bo |\n| Blue | Cy |\n| Blue | Di © |\n```",
        "sep=^\nTeam^Name^Role\nRed^Ana^Captain\nRed^Bo^player\nBlue^Cy^Vice-captain\nBlue^Di^captain",
        "Chess day, 3 May\n\n,Team name,,Full name,E-mail,Captain (y/n)\n1,Red,,Ana,a@x.org,y\n\n2,,,Bo,,n\n,,,,,\n\
         ,Team name,,Full name,E-mail,Captain (y/n)\n3,Blue,,Cy,,\n4,,,Di,,Y\n,Total,,4,,2",
        "Team, Name, Captain\n \"Red\" ,\u{a0}Ana\u{200b}, \"yes\"\nRed,Bo\nBlue,Cy,-\nBlue,Di,yes,",
        "Mannschaft;Spieler;Kapitän\nRed;Ana;ja\n;Bo;nein\nBlue;Cy\n;Di;WAHR\nGesamt: 4",
        "Nom de l'équipe;Nom du joueur;Capitaine\nRed;Ana;oui\nRed;Bo;non\nBlue;Cy\nBlue;Di;oui",
        "Команда;ФИО;Капитан\nRed;Ana;да\nRed;Bo;нет\nBlue;Cy\nBlue;Di;да",
        "Class,Group,Student,Leader\n7a,Red,Ana,x\n7b,Red,Bo\n7a,Blue,Cy\n7a,Blue,Di,x",
        "Team,Board,Name,Captain\nRed,1,Ana,Ana\nRed,2,Bo,Ana\nBlue,1,Cy,Di\nBlue,2,Di,",
        "Team,Members,Captain\nRed,\"Ana, Bo\",Ana\nBlue,\"Cy\nDi\",Di",
        "Team,Members\nRed,Ana (c),Bo\nBlue,Cy,[Captain] Di",
        "Team,Player 1,Player 2,Player 3,Captain\nRed,Ana,Bo,,Ana\nBlue,Cy,-,,Di",
        "Team,Player,Player\nRed,Ana (C),Bo\nBlue,Cy,Di (C)",
        "Red\tAna\tyes\nRed\tBo\t\nBlue\tCy\tno\tcy@x.org\nBlue\tDi\tx",
        "Red\tAna (c)\tBo\nBlue\tCy\tDi (c)",
        "Red\n\tAna (c)\n\tBo\nBlue\n\tCy\n\tDi (c)",
        "Red: Ana (c), Bo\n\nBlue: Cy and Di (captain)\n",
        "Teams:\nRed:\nAna (c)\nBo\n\nBlue:\nCy\nCaptain: Di",
        "Team: Red\nCaptain: Ana\nMembers: Bo\nTeam: Blue\nCy, Di (c)",
        "Red\n- Ana (c)\n- Bo\nBlue\n- Cy\n- Di (c)",
    ];
    check(files.map(|file| (file, CLEAN)), |found, expected| found == expected);
}

#[test]
fn names_are_kept_as_written() {
    let cases = [
        ("Team;Name\nRed;Doe, Jo\nBlue;Roe, Al", "Red: Doe, Jo / Blue: Roe, Al"),
        ("Team,Name\nRed,\"Jo \"\"Ace\"\" Doe\"", "Red: Jo \"Ace\" Doe"),
        ("Team, Name\nRed, \"Doe, Jo\"\nRed,\"Roe, \"\"Al\"\"\"", "Red: Doe, Jo, Roe, \"Al\""),
        ("Team,Name\n<b>x</b>,=1+1\n<b>x</b>,<b>x</b>", "<b>x</b>: =1+1, <b>x</b>"),
        ("=1+1: <b>x</b>, =1+1", "=1+1: <b>x</b>, =1+1"),
        ("Team,Name\nRed,Chloe\u{301}\u{a0} Mu\u{308}ller", "Red: Chloé Müller"),
        ("Team,Last name,First name\nRed,Doe,Jo\nRed,,Al", "Red: Jo Doe, Al"),
        ("Équipe;Nom;Prénom\nRed;Doe;Jo", "Red: Jo Doe"),
        ("Equipo;Nombre;Apellidos\nRed;Jo;Doe", "Red: Jo Doe"),
        ("Team,Captain,Player 2,Player 3\nRed,Ana,Bo,Cy\nBlue,Di", "Red: Ana*, Bo, Cy / Blue: Di*"),
        ("Team,Name\nTotal,Ana\nTotal Chaos,Ana\nBlue,", "Total: Ana / Total Chaos: Ana / Blue:"),
        ("Team,Name\nClub,Player 1\nTeam 2,Player 1", "Club: Player 1 / Team 2: Player 1"),
        ("Red Rooks\n\nTeam 2\n7\n", "Red Rooks: / Team 2: / 7:"),
        ("The Squad\nRed\nSquad\nTotal\nTotal: 4", "The Squad: / Red: / Squad: / Total:"),
        ("Teams\nRed: Ana, Bo", "Red: Ana, Bo"),
        ("Team,Captain,Vice-captain,Player 3\nRed,Ana,Bo,Cy", "Red: Ana*, Bo, Cy"),
        ("Teams\nRed\nBlue", "Red: / Blue:"),
        ("Team: Ana, Bo, Chloé", "Team: Ana, Bo, Chloé"),
        ("Team A: Ana\nTeam B: Bo\nBlue", "Team A: Ana / Team B: Bo / Blue:"),
        ("Team A\nTeam C\nTeam D", "Team A: / Team C: / Team D:"),
        ("Team 1\tTeam 2\nAna\tCy\nBo", "Team 1: Ana, Bo / Team 2: Cy"),
    ];
    check(cases, |found, expected| found == expected);
}

#[test]
fn encodings_are_guessed_or_named() {
    let western =
        ["Chloé Müller", "Jörg", "García", "Muñoz", "Hélène", "Søren Ågren", "François", "Ana O’Brien"];
    let cases = [
        (WINDOWS_1252, &western[..]),
        (MACINTOSH, &western[..]),
        (WINDOWS_1251, &["Фёдор Пример", "Анна"]),
        (WINDOWS_1250, &["Łukasz Wiśniewski", "Tomáš Dvořák"]),
    ];
    for (encoding, names) in cases {
        for name in names {
            let file = format!("Team,Name\nRed,{name}\n");
            // The guess does not know Mac Roman, and takes Hélène alone for Czech.
            let label = (encoding == MACINTOSH || *name == "Hélène").then(|| encoding.name());
            assert_eq!(
                brief_as(&encoding.encode(&file).0, label),
                format!("Red: {name}"),
                "{}",
                encoding.name()
            );
        }
    }
    for mark in ["", "\u{feff}"] {
        let file = format!("{mark}Команда\tИмя\r\nRed\tChloé 😀\r\n");
        for (order, label) in
            [(u16::to_le_bytes as fn(u16) -> [u8; 2], "utf-16le"), (u16::to_be_bytes, "utf-16be")]
        {
            let file: Vec<u8> = file.encode_utf16().flat_map(order).collect();
            assert_eq!(brief_as(&file, mark.is_empty().then_some(label)), "Red: Chloé 😀");
        }
    }
}
