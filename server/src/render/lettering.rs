//! Making people's text safe to draw, and making it fit.

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

/// The regular face, then the bold one.
pub(super) fn faces() -> [&'static [u8]; 2] {
    [branchess_web::FONT, branchess_web::BOLD_FONT]
}

/// For the text or an attribute of an XML or HTML element.
pub(crate) fn escape(text: &str) -> String {
    let marks = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    marks.iter().fold(tidy(text), |text, (mark, entity)| text.replace(*mark, entity))
}

/// Without what XML forbids, a terminal would obey, or would turn the text after it round.
pub(super) fn tidy(text: &str) -> String {
    let turns = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars().filter(|c| !turns(c)).map(|c| if forbidden(c) { '\u{fffd}' } else { c }).collect()
}

/// In ems, or `None` if neither face has the character.
fn advance(character: char, bold: bool) -> Option<f32> {
    [bold, !bold].into_iter().find_map(|bold| {
        let font = FontRef::new(faces()[usize::from(bold)]).ok()?;
        let glyph = font.charmap().map(character).filter(|glyph| glyph.to_u32() != 0)?;
        font.glyph_metrics(Size::new(1.0), LocationRef::default()).advance_width(glyph)
    })
}

/// A character that the font lacks is drawn by the viewer's own, and may be as wide as an emoji.
fn room_for(character: char, bold: bool) -> f32 {
    advance(character, bold).unwrap_or(1.2)
}

/// In ems.
pub(super) fn width(text: &str, bold: bool) -> f32 {
    text.chars().map(|character| room_for(character, bold)).sum()
}

/// As much of the text as fits in so many ems.
pub(super) fn cut(text: &str, bold: bool, ems: f32) -> String {
    if width(text, bold) <= ems {
        return text.to_owned();
    }
    let mut left = ems - room_for('…', bold);
    let fits = |&character: &char| {
        left -= room_for(character, bold);
        left >= 0.0
    };
    text.chars().take_while(fits).collect::<String>().trim_end().to_owned() + "…"
}

/// What the font can draw of a name: other symbols are left out, and other letters become an ellipsis.
/// `None` if that is less than half of its letters.
pub(super) fn drawable(name: &str) -> Option<String> {
    let (mut kept, mut drawn, mut lost) = (String::new(), 0, 0);
    for character in name.chars() {
        let letter = character.is_alphanumeric();
        if advance(character, true).is_some() {
            kept.push(character);
            drawn += usize::from(letter);
        } else if letter {
            kept.extend((!kept.ends_with('…')).then_some('…'));
            lost += 1;
        } else if character.is_whitespace() {
            kept.push(' ');
        }
    }
    (drawn >= lost && width(kept.trim(), true) > 0.0).then(|| kept.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_what_the_font_can_draw() {
        for name in ["Żółw & Çağrı", "Ладья", "Αθήνα", "Nguyễn", "Երևան", "♞"] {
            assert_eq!(drawable(name).as_deref(), Some(name));
        }
        assert_eq!(drawable("🦊 Foxes").as_deref(), Some("Foxes"));
        assert_eq!(drawable("Tokyo 東京 B").as_deref(), Some("Tokyo … B"));
        assert_eq!(drawable("北京大学 2"), None);
        assert_eq!(drawable("🦊\u{fe0f}"), None);
    }

    #[test]
    fn text_is_cut_by_its_width() {
        assert_eq!(cut("iiiiiiii", false, 4.0), "iiiiiiii");
        assert_eq!(cut("WWWWWWWW", false, 4.0), "WWW…");
    }
}
