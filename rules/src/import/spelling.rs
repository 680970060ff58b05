//! The many ways to write a move, brought to SAN.

use shakmaty::Role;

use super::Alphabet;

/// The letters for king, queen, rook, bishop and knight, and perhaps the pawn. English comes first.
const ALPHABETS: [(Alphabet, &str); 12] = [
    (Alphabet::English, "KQRBN"),
    (Alphabet::German, "KDTLS"),
    (Alphabet::French, "RDTFC"),
    (Alphabet::SpanishOrItalian, "RDTAC"),
    (Alphabet::Portuguese, "RDTBC"),
    (Alphabet::Dutch, "KDTLP"),
    (Alphabet::Polish, "KHWGS"),
    (Alphabet::Czech, "KDVSJ"),
    (Alphabet::Hungarian, "KVBFH"),
    // The king's two letters are replaced first.
    (Alphabet::Russian, "♔ФЛСК"),
    (Alphabet::EnglishWithPawn, "KQRBNP"),
    // A `b` may be a file too, so the position tells a bishop from a pawn.
    (Alphabet::EnglishLowerCase, "kqr♗n"),
];
const FIGURINES: [&str; 2] = ["♔♕♖♗♘♙", "♚♛♜♝♞♟"];
const ROLES: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// The alphabets that a game may be written in: English alone if it will do, and otherwise those that
/// spell the most of the main line.
pub(super) fn alphabets(main_line: &[&str]) -> Vec<Alphabet> {
    let main_line: Vec<&str> = main_line.iter().copied().filter(|text| files_only(text).is_none()).collect();
    let reach =
        |alphabet: Alphabet| main_line.iter().take_while(|text| alphabet.spell(text).is_some()).count();

    let english = reach(Alphabet::English);
    if english == main_line.len() {
        return vec![Alphabet::English];
    }
    let reaches = ALPHABETS.map(|(alphabet, _)| (alphabet, reach(alphabet)));
    let most = reaches.iter().map(|&(_, reach)| reach).max().unwrap_or(english);
    let best = reaches.into_iter().filter(|&(_, reach)| reach == most).map(|(alphabet, _)| alphabet);
    if most == english { vec![Alphabet::English] } else { best.collect() }
}

pub(super) fn could_be_move(word: &str) -> bool {
    word.len() <= 20 && ALPHABETS.iter().any(|(alphabet, _)| alphabet.spell(word).is_some())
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
        let after_king = ["Кр", "Kp", "Кp", "Kр"].iter().find_map(|king| word.strip_prefix(king));
        let mut letters = word.chars();
        let (role, rest) = match (after_king, self.role(letters.next()?)) {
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
                        .or_else(|| Alphabet::English.role(piece.to_ascii_uppercase()))?,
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
        let own = ALPHABETS.into_iter().find_map(|(alphabet, letters)| (alphabet == self).then_some(letters));
        let mut alphabets = own.into_iter().chain(FIGURINES);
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
