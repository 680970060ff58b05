//! The translations of what the server words itself: spreadsheets, diagrams and notes. `npm run extract` in web-client
//! brings the catalogues up to date.

use std::{collections::HashMap, sync::LazyLock};

use branchess_rules::Words;

const CATALOGUES: [(&str, &str); 3] =
    [("es", include_str!("es.po")), ("hy", include_str!("hy.po")), ("ru", include_str!("ru.po"))];

static TRANSLATIONS: LazyLock<HashMap<&str, HashMap<String, String>>> =
    LazyLock::new(|| CATALOGUES.map(|(language, file)| (language, translations(file))).into());

fn translations(file: &str) -> HashMap<String, String> {
    let catalogue = polib::po_file::parse_from_reader(file.as_bytes()).expect("a test reads each catalogue");
    let translated = catalogue.messages().filter(|message| message.is_translated());
    translated.filter_map(|message| Some((message.msgid().into(), message.msgstr().ok()?.into()))).collect()
}

/// For a tag such as `es` or `es-MX`. A language without a catalogue gets English.
pub(crate) fn words(tag: &str) -> Words {
    let language = tag.split('-').next().unwrap_or_default().to_lowercase();
    TRANSLATIONS.get(language.as_str()).map(Words::new).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use branchess_rules::say;

    use super::*;

    #[test]
    fn a_text_is_in_the_language_asked_for_and_a_name_in_it_stays_as_it_is() {
        let title = |tag| say!(words(tag), "{name} (program)", name = "{name}");
        assert_eq!(
            ["es-MX", "hy", "RU", "fi"].map(title),
            ["{name} (programa)", "{name} (ծրագիր)", "{name} (программа)", "{name} (program)"]
        );
    }
}
