//! The shapes that school systems export, and a person's choices for them.

use super::{Choices, brief_with, check};

const CLASS: &str = "Ida\nJon\nKai\nLea\nMax";
const ONE_LEFT: &str = "name,user_id,sections,group_name,group_id\n\
                        \"Doe, Ida\",1,5A,Red,7\n\"Roe, Jon\",2,5A,Red,7\n\"Poe, Kai\",3,5A,Blue,8\n\"Loe, Lea\",4,5A,,";

fn by(team: Option<&str>, names: &[&str], deal: Option<usize>) -> Choices {
    let names = names.iter().map(|&name| name.to_owned()).collect();
    Choices { team: team.map(str::to_owned), names, deal, ..Choices::default() }
}

#[test]
fn the_suggestion_fits_what_school_systems_export() {
    let cases = [
        (ONE_LEFT, "Red: Doe, Ida, Roe, Jon / Blue: Poe, Kai / ? Loe, Lea"),
        (
            "Student,ID,SIS Login ID,Section,Essay 2 (77)\n  Points Possible,,,,20.00\nIda,1,i1,5A,18\nJon,2,j2,5A,",
            "? Ida / ? Jon",
        ),
        (
            "First name,Last name,Email address,Last access,Groups\nIda,Doe,i@x.org,Never,Red\nJon,Roe,j@x.org,Never,No groups",
            "Red: Ida Doe / ? Jon Roe",
        ),
        (
            "Pre-assign Room Name,Email Address\nRed,ida@x.org\nRed,ida@y.org\nBlue,kai@x.org",
            "Red: ida, ida (2) / Blue: kai",
        ),
        (
            "Timestamp,What is your name?,Which team are you on?\n2026/03/02 8:00:00,Ida,Red\n2026/03/02 8:01:00,Jon,RED",
            "Red: Ida, Jon",
        ),
        (
            "Equipo;Nombre;Primer apellido;Segundo apellido\nRojo;Ida;Paz;Sol\nRojo;Ida;Paz;Mar",
            "Rojo: Ida Paz Sol, Ida Paz Mar",
        ),
        ("გუნდი,სახელი\nეტლი,ნინო\nეტლი,ლუკა\nკუ,ანა", "ეტლი: ნინო, ლუკა / კუ: ანა"),
        ("Team,Name\nRed,Ida\nRed,IDA\nRed,Ida\nBlue,Ida", "Red: Ida, IDA (2), Ida (3) / Blue: Ida"),
        ("Marks,,,Pupils\nQuiz 1,ID,Section,Student\nn/a,,,Points Possible\n8,1,5A,Ida", "? Ida"),
        ("# Exported: today\n# By: Ida\nგუნდი,სახელი,რა\nეტლი,ნინო,კი\nეტლი,ლუკა,კი", "ეტლი: ნინო, ლუკა"),
        (
            "Հ/հ;Ազգանուն;Անուն;Թիմ;Ավագ\n1;Սարոյան;Անի;Ձիեր;այո\n2;Աբովյան;Արամ;Ձիեր;ոչ",
            "Ձիեր: Անի Սարոյան*, Արամ Աբովյան",
        ),
        ("Ida\tRed\nJon\tRed\nKai\tBlue", "Red: Ida, Jon / Blue: Kai"),
        ("Team,Name\nRed,Ida Doe <ida@x.org>", "Red: Ida Doe"),
    ];
    check(cases, |found, expected| found == expected);
}

#[test]
fn a_list_of_people_has_one_in_each_row() {
    let cases = [
        ("Ida Doe\nJon Roe", "? Ida Doe / ? Jon Roe"),
        ("Doe, Ida\nRoe, Jon\nRoe, Kai", "? Doe Ida / ? Roe Jon / ? Roe Kai"),
        ("First name\tLast name\nIda\tDoe\nBrett\tHouse\nJon\tRoe", "? Ida Doe / ? Brett House / ? Jon Roe"),
        ("Tim\tPlayer\nIda\tDoe", "? Tim Player / ? Ida Doe"),
        ("Brett\nIda", "? Brett / ? Ida"),
        ("Doe\tIda\nDoe\tJon", "? Doe Ida / ? Doe Jon"),
        ("Ida\t7A\nJon\t7B\nKai\t7B", "? Ida / ? Jon / ? Kai"),
        ("Pupil 1\t7\nPupil 2\t7", "? Pupil 1 / ? Pupil 2"),
        ("Apellidos\tNombres\nPaz\tIda\nPaz\tJon", "? Ida Paz / ? Jon Paz"),
        ("Nº\tApellidos y nombre\tNota\n1\tPaz, Ida\tbien", "? Paz, Ida"),
        ("№\tФамилия, имя ученика\tДата рождения\n1\tИванов Иван\t01.02.2014", "? Иванов Иван"),
        ("Հ/հ\tԱշակերտի անուն, ազգանուն\tԷլ. փոստ\n1\tԱնի Սարոյան\ta@x.org", "? Անի Սարոյան"),
        ("1;Doe;Ida;7B;i@x.org\n2;Doe;Jon;7B;j@x.org\n3;Roe;Kai;7B;", "? Doe Ida / ? Doe Jon / ? Roe Kai"),
        ("Nº;Apellidos;Nombre\n1;Paz;Ida\n2;Sol;Jon", "? Ida Paz / ? Jon Sol"),
        ("Անուն, ազգանուն\tԴասարան\nԱնի Սարոյան\t7ա\nԱրամ Աբովյան\t7ա", "7ա: Անի Սարոյան, Արամ Աբովյան"),
    ];
    for (file, expected) in cases {
        assert_eq!(brief_with(file, &Choices { people: true, ..Choices::default() }), expected, "{file}");
    }
}

#[test]
fn a_person_chooses_columns_by_heading_or_number() {
    let file = "Trip to the zoo\nKin,Bus,Kid\nDoe,Red,Ida\nRoe,Blue,Jon";
    assert_eq!(brief_with(file, &by(Some("bus"), &["Kid", "1"], None)), "Red: Ida Doe / Blue: Jon Roe");
    assert_eq!(brief_with(file, &by(Some("none"), &["Kid"], None)), "? Ida / ? Jon");
    assert_eq!(brief_with(ONE_LEFT, &by(Some("sections"), &["2"], None)), "5A: 1, 2, 3, 4");
    for wanted in ["Pupil", "0", "4"] {
        let message = format!("There is no column \"{wanted}\". Give a heading, or a number from 1 to 3.");
        assert_eq!(brief_with(file, &by(None, &[wanted], None)), message);
    }
}

#[test]
fn a_person_corrects_the_header_and_empty_team_cells() {
    let file = "Red,Ida\nBlue,Jon\nBlue,Kai\n,Lea";
    assert_eq!(brief_with(file, &Choices::default()), "Blue: Jon, Kai / ? Lea");
    let choices = Choices { header: Some(0), fill_down: Some(true), ..Choices::default() };
    assert_eq!(brief_with(file, &choices), "Red: Ida / Blue: Jon, Kai, Lea");
}

#[test]
fn people_without_a_team_are_dealt_into_even_teams() {
    assert_eq!(brief_with(CLASS, &by(None, &["1"], None)), "? Ida / ? Jon / ? Kai / ? Lea / ? Max");
    for names in [&["1"][..], &[]] {
        assert_eq!(brief_with(CLASS, &by(None, names, Some(2))), "Team 1: Ida, Kai, Max / Team 2: Jon, Lea");
    }
    assert_eq!(
        brief_with(ONE_LEFT, &by(None, &[], Some(2))),
        "Red: Doe, Ida, Roe, Jon / Blue: Poe, Kai, Loe, Lea"
    );
    for count in [0, 1, 4] {
        assert!(brief_with(ONE_LEFT, &by(None, &[], Some(count))).contains("into 2 to 3 teams"));
    }
}
