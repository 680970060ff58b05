//! The tags from which chat programs and social sites make a card for a link to a game.

use axum::http::{HeaderMap, header, uri::Authority};
use branchess_model::view::game::Export;
use branchess_rules::{Words, say};

use super::App;
use crate::render::{Heading, PREVIEW, escape};

/// `path` is the page's, and `game` the game's own under `/api/v1`.
pub(super) fn tags(
    export: &Export,
    origin: Option<&str>,
    path: &str,
    game: &str,
    hide_result: bool,
    words: Words,
) -> String {
    let heading = Heading::of(&export.game, &export.marked_names(words), export.result, words);
    let title = say!(words, "{white} v {black}", white = heading.names.white, black = heading.names.black);
    let (description, query) = if hide_result {
        (say!(words, "Replay this game of Business Chess from the start."), "?turn=0")
    } else {
        (
            say!(
                words,
                "Business Chess: {score}. {standing}.",
                score = heading.scoreline(),
                standing = heading.standing
            ),
            "",
        )
    };

    let mut tags = [
        ("og:type", "website"),
        ("og:site_name", "Branchess"),
        ("og:title", &title),
        ("og:description", &description),
        ("twitter:card", "summary_large_image"),
        ("twitter:title", &title),
        ("twitter:description", &description),
    ]
    .map(tag)
    .concat();
    if let Some(origin) = origin {
        let image = format!("{origin}/api/v1{game}/preview{query}");
        tags.extend(
            [
                ("og:url", format!("{origin}{path}").as_str()),
                ("og:image", &image),
                ("og:image:type", "image/png"),
                ("og:image:width", &PREVIEW.0.to_string()),
                ("og:image:height", &PREVIEW.1.to_string()),
                ("og:image:alt", &say!(words, "The boards of {title}", title = title)),
                ("twitter:image", &image),
            ]
            .map(tag),
        );
    }
    tags
}

fn tag((name, content): (&str, &str)) -> String {
    let attribute = if name.starts_with("og:") { "property" } else { "name" };
    format!("  <meta {attribute}=\"{name}\" content=\"{}\" />\n  ", escape(content))
}

/// `--public-url`; else the host that was asked for, if it is a plain one; else this machine's address.
///
/// Anyone can send any `Host`, so a page that has it in must not be kept by a cache that others share.
pub(super) fn origin(app: &App, request: &HeaderMap) -> Option<String> {
    let asked = || {
        let host = request.get(header::HOST)?.to_str().ok()?;
        let plain = host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
        let secure = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let scheme = if secure { "https" } else { "http" };
        (plain && host.parse::<Authority>().is_ok()).then(|| format!("{scheme}://{host}"))
    };
    app.public_url.clone().or_else(asked).or_else(|| app.origins().into_iter().next())
}
