//! Taking members' names out of what was said.

use std::collections::HashSet;

/// For a quotation: in doubt, a word is taken for a name. `people` are names, each with what stands for it.
/// `someone` stands for a word that could mean several.
pub(crate) fn without_names(said: &str, people: &[(&str, &str)], someone: &str) -> String {
    let (mut quoted, mut last_named) = (String::new(), None);
    for word in words(said) {
        let mut meant = people.iter().filter(|(name, _)| words(name).any(|part| means(word, part)));
        match meant.next().map(|&(_, alias)| if meant.next().is_some() { someone } else { alias }) {
            Some(alias) if last_named == Some(alias) => quoted.truncate(quoted.trim_end().len()),
            Some(alias) => (quoted, last_named) = (quoted + alias, Some(alias)),
            None => (quoted, last_named) = (quoted + word, last_named.filter(|_| word == " ")),
        }
    }
    let parts = people.iter().flat_map(|&(name, alias)| {
        words(name).filter(|part| is_caseless(part)).map(move |part| (part, alias))
    });
    parts.fold(quoted, |text, (part, alias)| text.replace(part, alias))
}

/// For good, so in doubt a word stays: a small word of the name such as "de", or one that is `shared` with someone
/// else's name, goes only beside another word of the name.
pub(crate) fn without_name(said: &str, name: &str, shared: &HashSet<String>, gap: &str) -> String {
    let parts: Vec<&str> = words(name).filter(|part| part.starts_with(char::is_alphanumeric)).collect();
    let is_small = |part: &str| part.starts_with(char::is_lowercase) && name.contains(char::is_uppercase);
    let is_own = |part: &str| {
        parts.len() == 1
            || part.chars().count() > 1
                && !part.starts_with(char::is_numeric)
                && !shared.contains(&part.to_lowercase())
    };
    let part_of = |word: &str| {
        let may_be_inflected = !word.is_ascii() && word.starts_with(char::is_uppercase);
        let is_it =
            |part: &&str| word.to_lowercase() == part.to_lowercase() || may_be_inflected && means(word, part);
        parts.iter().copied().find(is_it)
    };
    let all: Vec<&str> = words(said).collect();
    let runs = all.chunk_by(|a, b| [a, b].iter().all(|word| **word == " " || part_of(word).is_some()));
    let kept = runs.map(|run| {
        let found: HashSet<&str> =
            run.iter().filter_map(|word| part_of(word)).filter(|part| !is_small(part)).collect();
        let text = run.concat();
        if found.len() > 1 || found.into_iter().any(is_own) {
            text.replacen(text.trim(), gap, 1)
        } else {
            text
        }
    });
    let caseless = parts.iter().filter(|part| is_caseless(part) && is_own(part));
    caseless.fold(kept.collect(), |text: String, part| text.replace(part, gap))
}

/// In such scripts no space need set a name apart.
fn is_caseless(part: &str) -> bool {
    part.chars().all(|c| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase())
}

/// Whether a word is a part of a name, perhaps without the name's digits or with another ending. An initial is none.
fn means(word: &str, part: &str) -> bool {
    let (word, part) = (word.to_lowercase(), part.to_lowercase());
    let letters: Vec<char> = part.chars().take_while(|c| c.is_alphabetic()).collect();
    let stem = String::from_iter(&letters[..letters.len().saturating_sub(usize::from(!part.is_ascii()))]);
    let is_inflected =
        |ending: &str| ending.chars().count() <= 3 && letters.len() >= if part.is_ascii() { 4 } else { 3 };
    word == part && !letters.is_empty() && part.chars().count() > 1
        || letters.len() > 1
            && [&word, word.trim_end_matches('s')].iter().any(|word| word.chars().eq(letters.iter().copied()))
        || word.strip_prefix(&stem).is_some_and(is_inflected)
}

/// Runs of letters and digits, and each other character by itself.
pub(crate) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?.len_utf8();
        let (word, rest) =
            text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()).max(first));
        text = rest;
        Some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn erasing_a_name_leaves_ordinary_words_and_other_people() {
        let shared = HashSet::from(["ana", "ruiz"].map(String::from));
        for (name, said, kept) in [
            ("Ana de la Cruz", "la torre de a1, dice Ana", "la torre de a1, dice Ana"),
            ("Ana de la Cruz", "ana de la cruz falta, y CRUZ no", "— falta, y — no"),
            ("Ana Ruiz", "Ana Ruiz y Ana", "— y Ana"),
            ("Will", "Will's willing", "—'s willing"),
            ("Вера Б", "верно, спроси Веру", "верно, спроси —"),
            ("山田 太郎", "山田さんの手", "—さんの手"),
        ] {
            assert_eq!(without_name(said, name, &shared, "—"), kept);
        }
    }

    #[test]
    fn a_name_goes_however_it_is_written_and_other_words_stay() {
        let people =
            [("Ana A. Lee", "M1"), ("Анна", "M2"), ("山田 太郎", "M3"), ("Bob99", "M4"), ("Mark Lee", "M5")];
        for (said, quoted) in [
            ("Anas", "M1"),
            ("ANA, a banana is on a4", "M1, a banana is on a4"),
            ("спроси Анну или Анной", "спроси M2 или M2"),
            ("山田さんの手がいい", "M3さんの手がいい"),
            ("bob and Bob99: 99 bobbins", "M4 and M4: 99 bobbins"),
            ("Marks idea, says Lee", "M5 idea, says someone"),
        ] {
            assert_eq!(without_names(said, &people, "someone"), quoted);
        }
    }
}
