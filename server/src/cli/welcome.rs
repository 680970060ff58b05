//! What the server says when it starts: where it is, and how other devices get in.

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
};

use branchess_protocol::GameId;
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::data::Place;

/// Returns the page to open.
pub(super) fn greet(
    bound: SocketAddr,
    origins: &[String],
    place: &Place,
    demo: Option<GameId>,
    has_host_page: bool,
) -> String {
    let port = bound.port();
    let here = if bound.ip().is_unspecified() {
        format!("http://127.0.0.1:{port}")
    } else {
        format!("http://{bound}")
    };
    let at_a_terminal = io::stdout().is_terminal();

    let mut text = format!("Branchess is at {here}\nGames are kept in {place}\n");
    match origins {
        [] if has_host_page => {
            text += "Only this machine can connect. “Let other devices in” on that page changes that.\n";
        }
        [] if bound.ip().is_loopback() => {
            text += &format!(
                "Only this machine can connect. To let other devices in, use --listen 0.0.0.0:{port}\n"
            );
        }
        [] => text += "This machine is on no network. Join one to let other devices in.\n",
        [first, ..] => {
            text += &format!("Other devices get in at {}\n", origins.join(" or "));
            if let Some(code) = QrCode::new(first).ok().filter(|_| at_a_terminal) {
                // Black on white, whatever the terminal's own colours.
                let drawn = code.render::<Dense1x2>().build();
                text.extend(drawn.lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m\n")));
            }
        }
    }
    let page = demo.map_or(here.clone(), |id| format!("{here}/games/{id}"));
    text.extend(demo.map(|_| format!("The computer is playing itself at {page}\n")));
    // A server does not need anyone to read this.
    io::stdout().write_all(text.as_bytes()).ok();
    page
}
