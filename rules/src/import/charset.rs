//! Text whose encoding nobody has stated.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257};

/// Enough to tell an encoding by.
const SAMPLE: usize = 2_048;

/// The names and comments of one game that are not UTF-8.
#[derive(Default)]
pub(super) struct Sample(Vec<u8>);

impl Sample {
    pub(super) fn add(&mut self, text: &[u8]) {
        if self.0.len() < SAMPLE && str::from_utf8(text).is_err() {
            self.0.extend(text);
            self.0.push(b' ');
        }
    }

    /// The detector needs more than a name or two: it takes Hélène for Czech, and Сочи for French. So it is
    /// asked only about text that does not look Western European, and not believed if it calls Cyrillic Latin.
    pub(super) fn encoding(&self) -> &'static Encoding {
        if !self.0.windows(2).any(|pair| is_odd_in_the_west(pair[0], pair[1])) {
            return WINDOWS_1252;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.0, true);
        let guess = detector.guess(None, Utf8Detection::Deny);

        let words = self.0.split(|&byte| byte < 0xc0 && !byte.is_ascii_alphabetic());
        let mut foreign = words.filter(|word| word.len() > 1 && !word.is_ascii()).peekable();
        let is_cyrillic_name =
            |word: &[u8]| (0xc0..0xe0).contains(&word[0]) && word[1..].iter().all(|&byte| byte >= 0xe0);
        let cyrillic = foreign.peek().is_some() && foreign.all(is_cyrillic_name);
        let latin = [WINDOWS_1250, WINDOWS_1252, WINDOWS_1254, WINDOWS_1257].contains(&guess);
        if cyrillic && latin { WINDOWS_1251 } else { guess }
    }
}

/// Whether two bytes, read as Windows-1252, are rare enough to suggest another encoding.
fn is_odd_in_the_west(byte: u8, next: u8) -> bool {
    // The ellipsis, the quotes and the dashes, which lie below the Latin-1 range.
    const PUNCTUATION: [u8; 8] = [0x84, 0x85, 0x91, 0x92, 0x93, 0x94, 0x96, 0x97];
    match char::from(byte).to_lowercase().next() {
        _ if byte.is_ascii() => false,
        _ if !next.is_ascii() => true,
        Some('è') => !next.is_ascii_alphabetic() || b"aeiou".contains(&next),
        Some('ì') => next.is_ascii_alphabetic(),
        Some('æ' | 'ø' | 'ù' | 'ð' | 'þ' | 'ý' | 'õ' | 'û') => true,
        Some('\u{a0}' | '«' | '»' | '°' | 'º' | 'ª' | '©' | '½' | '´' | '±') => false,
        _ => byte < 0xc0 && !PUNCTUATION.contains(&byte),
    }
}

/// As UTF-8 if it is that, since files get edited in more than one program.
pub(super) fn decode<'a>(bytes: &'a [u8], otherwise: &'static Encoding) -> Cow<'a, str> {
    str::from_utf8(bytes).map_or_else(|_| otherwise.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// Moves are too short to tell an encoding by, but the only letters in them beyond ASCII are Cyrillic.
pub(super) fn decode_moves(bytes: &[u8]) -> Cow<'_, str> {
    const TIMES: u8 = 0xd7;
    let has_letters = bytes.iter().any(|&byte| byte >= 0xc0 && byte != TIMES);
    decode(bytes, if has_letters { WINDOWS_1251 } else { WINDOWS_1252 })
}
