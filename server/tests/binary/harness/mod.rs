mod club;
#[cfg(unix)]
mod cluster;
mod event;
pub(crate) mod format_1;
mod game;
mod picture;
mod server;
mod socket;

use std::time::Duration;

pub(crate) use branchess_test_support::long_game;
#[cfg(unix)]
pub(crate) use branchess_test_support::services::{PASSWORD, PASSWORD_IN_URL, Service, free_port, signal};

#[cfg(unix)]
pub(crate) use self::cluster::Services;
pub(crate) use self::{
    club::Club,
    event::Event,
    game::{Game, Person},
    picture::{Png, Svg},
    server::{Answer, Server, branchess, run},
    socket::Socket,
};

/// How long a test waits for something that should happen at once, before it gives up.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// A number from the environment, for a longer or another run of a seeded test.
pub(crate) fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Asks again and again until there is an answer.
pub(crate) async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            match ask().await {
                Some(answer) => return answer,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, asking).await.expect("the condition never held")
}

/// One of the manual's programs in Python.
pub(crate) fn example(name: &str) -> tokio::process::Command {
    let project = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut command = tokio::process::Command::new("python3");
    command.arg(project.join("docs/examples").join(name)).kill_on_drop(true);
    command.env("PYTHONPATH", project.join("tests/.python")).env("no_proxy", "*");
    command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped());
    command
}
