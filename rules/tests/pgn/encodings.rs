//! Encodings and line ends.

use std::io::Read;

use branchess_rules::GameFile;
use encoding_rs::{
    Encoding, GBK, IBM866, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use crate::{briefly, read};

fn game(white: &str, black: &str) -> String {
    format!("[Event \"Open\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 ; best\ne5 1-0\n\n")
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, lossy) = encoding.encode(text);
    assert!(!lossy, "{text}");
    bytes.into_owned()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn names(file: &[u8]) -> Vec<String> {
    let games =
        read(file).into_iter().inspect(|imported| assert_eq!(imported.game.as_ref().unwrap().state().ply, 2));
    games.flat_map(|game| ["White", "Black"].map(|tag| game.tags.known(tag).unwrap().to_owned())).collect()
}

#[test]
fn unicode_is_read_in_every_form_with_every_line_end() {
    for (mark, line_end) in
        ["", "\u{feff}"].into_iter().flat_map(|m| ["\n", "\r\n", "\r", "\r\r\n"].map(|e| (m, e)))
    {
        let text = format!("{mark}{}", game("Réti 🦉", "Таль").repeat(300).replace('\n', line_end));
        let utf32 = |order: fn(u32) -> [u8; 4]| text.chars().map(u32::from).flat_map(order).collect();
        for file in [
            text.clone().into_bytes(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            utf32(u32::to_le_bytes),
            utf32(u32::to_be_bytes),
        ] {
            assert_eq!(names(&file), ["Réti 🦉", "Таль"].repeat(300));
        }
    }
}

#[test]
fn each_game_may_have_an_encoding_of_its_own() {
    let games = [
        (WINDOWS_1252, "Réti, Richard", "Grünfeld, Ernst"),
        (WINDOWS_1251, "Таль, Михаил", "Ботвинник, Михаил"),
        (UTF_8, "Đurić", "Ólafsson"),
        (WINDOWS_1250, "Dvořák, Jiří", "Šťastný, Tomáš"),
        (WINDOWS_1250, "Świercz, Dariusz", "Soćko, Bartłomiej"),
        (KOI8_R, "Карпов, Анатолий", "Каспаров, Гарри"),
        (IBM866, "Карпов, Анатолий", "Каспаров, Гарри"),
        (SHIFT_JIS, "羽生善治", "小島慎也とソウタ"),
        (GBK, "丁立人", "侯逸凡"),
    ];
    let mut file: Vec<u8> =
        games.iter().flat_map(|&(encoding, w, b)| encoded(&game(w, b), encoding)).collect();
    file.extend(utf16(&format!("\u{feff}{}", game("Ólafur", "Таль")), u16::to_le_bytes));
    file.extend(encoded(&game("Müller", "Doe"), WINDOWS_1252));

    let expected = games.iter().flat_map(|&(_, white, black)| [white, black]);
    assert_eq!(names(&file), expected.chain(["Ólafur", "Таль", "Müller", "Doe"]).collect::<Vec<_>>());
}

#[test]
fn one_short_name_is_enough() {
    let western = "Müller,Réti,Hübner,Ståhlberg,Nuñez,Muñoz,Peña,Ibáñez,Sørensen,Høi,Bjørn,Ólafsson,Jóhann,Friðrik,\
        Þröstur,Sämisch,Weiß,François,João,Gonçalves,Niccolò,Hélène,Zoë,Åke,Ægir,Ángel,É,Özil,O’Kelly,Maróczy,\
        Pääkkönen,Größe,Lefèvre,José,René,Nicolò,Loïc,Jérôme,Renée,Leitão,Æsøy,Núñez,Dueñas,Ñ,Cantù,Anaïs,Benoît,Liège,Château,Forlì,Guimarães,©2005";
    let cyrillic = "Таль,Корчной,Иванов,Спасский,Москва,Петросян Т.,Алехин,Керес,Сочи 2005,Ян,Эйве";
    let central = "Vlček,Kočí,Dvořák,Ljubojević,Gligorić,Ftáčnik,Erdős,Michał";
    let mut misread = Vec::new();
    for (list, encoding) in [(western, WINDOWS_1252), (cyrillic, WINDOWS_1251), (central, WINDOWS_1250)] {
        for name in list.split(',') {
            let found = names(&encoded(&game(name, "Doe"), encoding)).remove(0);
            misread.extend((found != name).then_some((name, found)));
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn moves_are_read_in_windows_encodings_too() {
    let western = encoded("1.\u{a0}e4 1… d5 2. e×d5 {très bien} ½–½", WINDOWS_1252);
    assert_eq!(briefly(western), ["e4 d5 exd5 1/2-1/2"]);
    assert_eq!(briefly(encoded("1. e4 Кf6 2. Крe2 1–0", WINDOWS_1251)), ["e4 Nf6 Ke2 1-0"]);
}

#[test]
fn a_game_is_handed_over_before_the_rest_of_the_file_is_read() {
    for game in ["[Event \"a\"]\r1. e4 *\r", "1. e4 e5 1-0 ", "{\"format\": 1, \"log\": []}"] {
        let file = game.repeat(100_000);
        let mut unread = file.as_bytes();
        assert_eq!(GameFile::new(unread.by_ref()).take(10).count(), 10);
        assert!(file.len() - unread.len() < 100_000, "{game}");
    }
}
