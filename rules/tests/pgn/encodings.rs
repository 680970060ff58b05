//! Encodings and line ends.

use std::io::Read;

use branchess_rules::{GameFile, Note};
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

fn names(file: &[u8], label: Option<&str>) -> Vec<String> {
    let games =
        GameFile::new(file, label.map(|label| label.parse().unwrap())).map(|game| game.unwrap().read());
    let games = games.inspect(|imported| assert_eq!(imported.game.as_ref().unwrap().state().ply, 2));
    games.flat_map(|game| ["White", "Black"].map(|tag| game.tags.known(tag).unwrap().to_owned())).collect()
}

#[test]
fn unicode_is_read_in_every_form_with_every_line_end() {
    for (mark, line_end) in
        ["", "\u{feff}"].into_iter().flat_map(|m| ["\n", "\r\n", "\r", "\r\r\n"].map(|e| (m, e)))
    {
        let text = format!("{mark}{}", game("Réti 🦉", "Таль").repeat(300).replace('\n', line_end));
        for (file, label) in [
            (text.clone().into_bytes(), None),
            (utf16(&text, u16::to_le_bytes), mark.is_empty().then_some("utf-16le")),
            (utf16(&text, u16::to_be_bytes), mark.is_empty().then_some("utf-16be")),
        ] {
            assert_eq!(names(&file, label), ["Réti 🦉", "Таль"].repeat(300));
        }
    }
}

#[test]
fn wide_characters_that_are_not_decoded_are_refused() {
    let text = game("Doe", "Roe");
    let utf32 = format!("\u{feff}{text}").chars().map(u32::from).flat_map(u32::to_le_bytes).collect();
    for file in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), utf32] {
        assert_eq!(briefly(file), ["This is neither a game record nor PGN."]);
    }
}

#[test]
fn the_encoding_of_a_file_is_guessed() {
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
    for (encoding, white, black) in games {
        assert_eq!(names(&encoded(&game(white, black), encoding), None), [white, black]);
    }
}

#[test]
fn the_guess_waits_for_a_byte_that_is_not_ascii() {
    let file = encoded(&(game("Doe", "Roe").repeat(2_000) + &game("Réti", "Grünfeld")), WINDOWS_1252);
    assert_eq!(names(&file, None)[4_000..], ["Réti", "Grünfeld"]);
}

#[test]
fn a_later_game_in_another_encoding_gets_a_note() {
    let file = [game("Réti", "Doe").repeat(2_000).into_bytes(), encoded(&game("Réti", "Doe"), WINDOWS_1252)];
    assert_eq!(read(file.concat())[2_000].notes, [Note::UndecodedTag { tag: "White".to_owned() }]);
}

#[test]
fn one_short_name_is_mostly_enough_and_a_named_encoding_always() {
    let western = "Müller,Réti,Hübner,Ståhlberg,Nuñez,Muñoz,Peña,Ibáñez,Sørensen,Høi,Bjørn,Ólafsson,Jóhann,Friðrik,\
        Þröstur,Sämisch,Weiß,François,João,Gonçalves,Niccolò,Hélène,Zoë,Åke,Ægir,Ángel,É,Özil,O’Kelly,Maróczy,\
        Pääkkönen,Größe,Lefèvre,José,René,Nicolò,Loïc,Jérôme,Renée,Leitão,Æsøy,Núñez,Dueñas,Ñ,Cantù,Anaïs,Benoît,Liège,Château,Forlì,Guimarães,©2005";
    let cyrillic = "Таль,Корчной,Иванов,Спасский,Москва,Петросян Т.,Алехин,Керес,Сочи 2005,Ян,Эйве";
    let central = "Vlček,Kočí,Dvořák,Ljubojević,Gligorić,Ftáčnik,Erdős,Michał";
    // Too few letters for the guess.
    let named = "Hélène,Loïc,Anaïs,Benoît,Liège,Château,Forlì,Guimarães,©2005,Сочи 2005,Ян,Эйве";
    let mut misread = Vec::new();
    for (list, encoding) in [(western, WINDOWS_1252), (cyrillic, WINDOWS_1251), (central, WINDOWS_1250)] {
        for name in list.split(',') {
            let label = named.split(',').any(|other| other == name).then(|| encoding.name());
            let found = names(&encoded(&game(name, "Doe"), encoding), label).remove(0);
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
        assert_eq!(GameFile::new(unread.by_ref(), None).take(10).count(), 10);
        assert!(file.len() - unread.len() < 100_000, "{game}");
    }
}
