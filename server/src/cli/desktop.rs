//! Opening the browser for someone who has started the server on their own computer.

use std::{
    env, fs,
    io::{self, IsTerminal},
};

use super::data::Place;
use crate::store::Store;

/// In the data folder: the page that the last double click opened.
const ADDRESS: &str = "address";

/// Or started in another way without any argument, which comes to the same.
pub(super) fn was_double_clicked() -> bool {
    env::args_os().len() == 1 && has_desktop()
}

pub(super) fn show(page: &str, place: &Place, no_open: bool) {
    if let (Place::Folder(folder), true) = (place, was_double_clicked()) {
        fs::write(folder.join(ADDRESS), page).ok();
    }
    let is_wanted = !no_open && (was_double_clicked() || io::stdout().is_terminal() && has_desktop());
    if is_wanted && open::that_detached(page).is_err() {
        tracing::info!("no browser could be opened");
    }
}

/// A second double click opens the server of the first. Returns whether it has.
pub(super) fn show_running_server(place: &Place, no_open: bool) -> bool {
    let Place::Folder(folder) = place else { return false };
    let is_running = !no_open && was_double_clicked() && Store::is_in_use(folder);
    is_running && fs::read_to_string(folder.join(ADDRESS)).and_then(open::that_detached).is_ok()
}

fn has_desktop() -> bool {
    let set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !set("SSH_CONNECTION")
        && (cfg!(any(windows, target_os = "macos")) || set("DISPLAY") || set("WAYLAND_DISPLAY"))
}
