//! The many ways to write a move, brought to the one that a PGN parser takes.

use shakmaty::Role;

use super::words::Word;

/// The letters for king, queen, rook, bishop and knight, and perhaps the pawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub(super) name: &'static str,
    letters: &'static str,
}

const fn alphabet(name: &'static str, letters: &'static str) -> Alphabet {
    Alphabet { name, letters }
}

pub(super) const ENGLISH: Alphabet = alphabet("English", "KQRBN");
/// Its `b` may be a file too, so a bishop is told from a pawn on the board.
pub(super) const SMALL_LETTERS: Alphabet = alphabet("English, in small letters", "kqr♗n");
const OTHERS: [Alphabet; 11] = [
    alphabet("German", "KDTLS"),
    alphabet("French", "RDTFC"),
    alphabet("Spanish or Italian", "RDTAC"),
    alphabet("Portuguese", "RDTBC"),
    alphabet("Dutch", "KDTLP"),
    alphabet("Polish", "KHWGS"),
    alphabet("Czech", "KDVSJ"),
    alphabet("Hungarian", "KVBFH"),
    // The king's two letters are replaced first.
    alphabet("Russian", "♔ФЛСК"),
    alphabet("English, with P for a pawn", "KQRBNP"),
    SMALL_LETTERS,
];
const FIGURINES: [&str; 2] = ["♔♕♖♗♘♙", "♚♛♜♝♞♟"];
const ROLES: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// The alphabets that a game may be written in: English alone if it will do, and otherwise those that
/// spell the most of the main line.
pub(super) fn alphabets(words: &[Word]) -> Vec<Alphabet> {
    let mut depth = 0;
    let main_line = words.iter().filter_map(|word| {
        depth += i32::from(*word == Word::Open) - i32::from(*word == Word::Close);
        if let (Word::Move(text), 0) = (word, depth) { Some(text.as_str()) } else { None }
    });
    let main_line: Vec<&str> = main_line.filter(|text| files_only(text).is_none()).collect();
    let reach =
        |alphabet: Alphabet| main_line.iter().take_while(|text| alphabet.spell(text).is_some()).count();

    let english = reach(ENGLISH);
    if english < main_line.len() {
        let reaches = OTHERS.map(reach);
        if let Some(&most) = reaches.iter().max().filter(|&&most| most > english) {
            return OTHERS
                .into_iter()
                .zip(reaches)
                .filter(|&(_, reach)| reach == most)
                .map(|(a, _)| a)
                .collect();
        }
    }
    vec![ENGLISH]
}

pub(super) fn could_be_move(word: &str) -> bool {
    word.len() <= 20 && [ENGLISH].iter().chain(&OTHERS).any(|alphabet| alphabet.spell(word).is_some())
}

/// The two files of a pawn's capture that names no rank, such as `ed` or `e:d`.
pub(super) fn files_only(word: &str) -> Option<(char, char)> {
    let mut letters = word.chars().map(latin).filter(|c| !"x:".contains(*c));
    match (letters.next(), letters.next(), letters.next()) {
        (Some(from @ 'a'..='h'), Some(to @ 'a'..='h'), None) => Some((from, to)),
        _ => None,
    }
}

impl Alphabet {
    /// The word as SAN, which may say more than is needed about where the piece comes from.
    pub(super) fn spell(self, word: &str) -> Option<String> {
        if word.chars().all(|c| "Oo0Оо-".contains(c)) {
            return match word.chars().filter(|&c| c != '-').count() {
                2 => Some("O-O".to_owned()),
                3 => Some("O-O-O".to_owned()),
                _ => None,
            };
        }
        let royal = ["Кр", "Kp", "Кp", "Kр"].iter().find_map(|king| word.strip_prefix(king));
        let mut letters = word.chars();
        let (role, rest) = match (royal, self.role(letters.next()?)) {
            (Some(rest), _) => (Role::King, rest),
            (None, Some(role)) => (role, letters.as_str()),
            (None, None) => (Role::Pawn, word),
        };

        let (squares, suffix) = rest.split_at(rest.rfind(|c: char| c.is_ascii_digit())? + 1);
        let mut squares: Vec<char> = squares.chars().map(latin).collect();
        let capture = suffix.starts_with(':') || squares.iter().any(|c| "x:".contains(*c));
        squares.retain(|c| !"x:-".contains(*c));
        let (from, to) = squares.split_at(squares.len().checked_sub(2)?);
        let is_origin = matches!(from, ['a'..='h'] | ['a'..='h', '1'..='8'])
            || (role != Role::Pawn || !capture) && from.is_empty()
            || role != Role::Pawn && matches!(from, ['1'..='8']);
        if !is_origin || !matches!(to, ['a'..='h', '1'..='8']) {
            return None;
        }

        let promotes = role == Role::Pawn && matches!(to, [_, '1' | '8']);
        let promotion = match suffix.trim_start_matches([':', '=', '/']) {
            "" => None,
            piece if promotes && piece.chars().count() == 1 => {
                let piece = piece.chars().next()?;
                Some(
                    self.role(piece.to_ascii_uppercase())
                        .or_else(|| ENGLISH.role(piece.to_ascii_uppercase()))?,
                )
            }
            "ep" | "N" | "ch" => None,
            _ => return None,
        };

        let mut san = String::new();
        san.extend((role != Role::Pawn).then(|| role.upper_char()));
        san.extend(from.iter().chain(capture.then_some(&'x')).chain(to));
        san.extend(promotion.into_iter().flat_map(|role| ['=', role.upper_char()]));
        Some(san)
    }

    fn role(self, letter: char) -> Option<Role> {
        let mut alphabets = [self.letters].into_iter().chain(FIGURINES);
        alphabets.find_map(|letters| letters.chars().position(|c| c == letter)).map(|index| ROLES[index])
    }
}

/// Cyrillic letters that look like a file or a capture get typed for them.
fn latin(letter: char) -> char {
    match letter {
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        'х' | 'X' => 'x',
        _ => letter,
    }
}
