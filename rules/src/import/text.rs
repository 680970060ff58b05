//! Bytes to text: `chardetng` guesses the encoding unless a person names it, and `encoding_rs` decodes.

use std::{
    io::{self, Read},
    str::FromStr,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, UTF_8};

use crate::Refusal;

/// How many bytes a guess rests on, from the first that is not ASCII.
const SAMPLE: usize = 64 * 1024;

/// An encoding of the WHATWG standard, parsed from a label such as `latin1` or `macintosh`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Such as `UTF-8` or `windows-1252`. A name is also a label.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    fn guess(bytes: &[u8]) -> Encoding {
        let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end.min(bytes.len())], bytes.len() < end);
        Encoding(detector.guess(None, Utf8Detection::Allow))
    }
}

impl FromStr for Encoding {
    type Err = Refusal;

    fn from_str(label: &str) -> Result<Encoding, Refusal> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Encoding).ok_or_else(|| Refusal::UnknownEncoding { label: format!("{label:.40}") })
    }
}

/// A whole file as text with `\n` for every line end, and the encoding used. A byte-order mark overrides `named`.
///
/// ```
/// use branchess_rules::decode;
///
/// assert_eq!(decode(b"R\xe9ti\r\nEuwe", None).0, "Réti\nEuwe");
/// assert_eq!(decode(b"R\x8eti", Some("macintosh".parse()?)).0, "Réti");
/// # Ok::<(), branchess_rules::Refusal>(())
/// ```
pub fn decode(file: &[u8], named: Option<Encoding>) -> (String, Encoding) {
    let (text, used, _) = named.unwrap_or_else(|| Encoding::guess(file)).0.decode(file);
    (unify_line_ends(&text), Encoding(used))
}

fn unify_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// As [`decode`], a block at a time.
pub(super) struct TextReader<R> {
    input: R,
    /// `None` while no encoding is named and all has been ASCII.
    decoder: Option<Decoder>,
    after_return: bool,
    pub(super) at_end: bool,
}

impl<R: Read> TextReader<R> {
    pub(super) fn new(input: R, named: Option<Encoding>) -> TextReader<R> {
        let decoder = named.map(|encoding| encoding.0.new_decoder());
        TextReader { input, decoder, after_return: false, at_end: false }
    }

    pub(super) fn encoding(&self) -> Encoding {
        Encoding(self.decoder.as_ref().map_or(UTF_8, Decoder::encoding))
    }

    pub(super) fn read_block(&mut self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.at_end = self.input.by_ref().take(16 * 1024).read_to_end(&mut bytes)? == 0;
        if self.decoder.is_none() && !bytes.is_ascii() {
            self.input.by_ref().take(SAMPLE as u64).read_to_end(&mut bytes)?;
            self.decoder = Some(Encoding::guess(&bytes).0.new_decoder());
        }
        let mut ascii = UTF_8.new_decoder();
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(&bytes, &mut text, self.at_end);

        let after_return = std::mem::replace(&mut self.after_return, text.ends_with('\r'));
        Ok(unify_line_ends(text.strip_prefix('\n').filter(|_| after_return).unwrap_or(&text)))
    }
}
