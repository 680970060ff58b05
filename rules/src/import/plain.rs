//! A whole file as text, for files that hold names rather than games.

use encoding_rs::{Encoding, MACINTOSH};

use super::{
    charset::{Sample, decode},
    source::Source,
};

/// The text of a file in any usual encoding, with `\n` for every line end.
///
/// ```
/// assert_eq!(branchess_rules::plain_text(b"R\xe9ti\r\nEuwe"), "Réti\nEuwe");
/// ```
pub fn plain_text(file: &[u8]) -> String {
    let mut source = Source::new(file);
    let length = source.find(0, |_| false);
    let lines: Vec<&[u8]> = source.take(length).split_inclusive(|&byte| byte == b'\n').collect();
    let mut sample = Sample::default();
    lines.iter().for_each(|line| sample.add(line));

    let read_as = |encoding: &'static Encoding| lines.iter().map(|line| decode(line, encoding)).collect();
    let likely: String = read_as(sample.encoding());
    if lines.iter().all(|line| str::from_utf8(line).is_ok()) {
        return likely;
    }
    // Spreadsheets on a Mac write Mac Roman, which the detector does not know.
    let on_a_mac: String = read_as(MACINTOSH);
    if oddities(&on_a_mac) < oddities(&likely) { on_a_mac } else { likely }
}

/// Counts the characters that stand where no name would have them.
fn oddities(text: &str) -> usize {
    let characters: Vec<char> = format!("  {text} ").chars().collect();
    characters.array_windows().filter(|&&around| is_odd(around)).count()
}

fn is_odd([earlier, before, this, after]: [char; 4]) -> bool {
    let is_vowel = |letter: char| !letter.is_ascii() || "aeiouyAEIOUY".contains(letter);
    let inside_a_word = before.is_alphabetic() && after.is_lowercase();
    match this {
        'A'..='Z' if !before.is_ascii() => before.is_lowercase() || inside_a_word && earlier.is_alphabetic(),
        _ if this.is_ascii() => false,
        '\u{a0}' => false,
        '’' => inside_a_word && earlier.is_alphabetic() && after != 's',
        '‘' | '“' | '”' | '„' | '«' | '»' | '–' | '—' => inside_a_word,
        'š' => inside_a_word && !is_vowel(before) && !is_vowel(after),
        'œ' => !is_vowel(after),
        'ƒ' | 'ˆ' => true,
        _ if !this.is_alphabetic() => true,
        // A letter of another script, next to a Latin one.
        '\u{370}'.. => before.is_ascii_alphabetic() || after.is_ascii_alphabetic(),
        _ => this.is_uppercase() && (before.is_lowercase() || inside_a_word),
    }
}
