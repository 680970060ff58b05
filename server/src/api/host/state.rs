//! The choices of the person at the computer, and what follows from them.

use std::{
    collections::HashSet,
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use branchess_protocol::{ClubSummary, HostChoices, HostView, Problem};
use tempfile::NamedTempFile;
use tokio::sync::SetOnce;

use crate::{
    api::listener::Mover,
    network::{LocalName, Origins},
};

/// In the data folder.
const CHOICES: &str = "choices.json";
/// More are not told apart.
const MOST_DEVICES: usize = 10_000;

pub(crate) struct HostOptions {
    /// Where the server listens while only this machine can connect.
    pub(crate) home: SocketAddr,
    pub(crate) folder: PathBuf,
    pub(crate) key: String,
    pub(crate) key_port: u16,
    /// Without `.local`. If it is empty, none is announced.
    pub(crate) local_name: String,
    /// Nobody has named an address, so no proxy has been set up for it.
    pub(crate) expects_no_proxy: bool,
    pub(crate) starts: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Stop,
    /// To open a backup that has been restored.
    Restart,
}

pub(crate) struct Host {
    pub(super) options: HostOptions,
    mover: Mover,
    origins: Origins,
    /// Held while the choices change.
    choosing: tokio::sync::Mutex<()>,
    now: Mutex<Network>,
    ending: SetOnce<Ending>,
}

#[derive(Default)]
struct Network {
    choices: HostChoices,
    name: Option<LocalName>,
    devices: HashSet<IpAddr>,
}

impl Host {
    pub(crate) fn new(options: HostOptions, mover: Mover) -> Host {
        let (origins, choosing, now, ending) = Default::default();
        Host { options, mover, origins, choosing, now, ending }
    }

    /// Goes on as was last chosen. Where that fails, only this machine can connect, and its page says so.
    pub(crate) async fn resume(&self) {
        let stored = std::fs::read(self.options.folder.join(CHOICES)).unwrap_or_default();
        if let Err(problem) = self.apply(serde_json::from_slice(&stored).unwrap_or_default()).await {
            tracing::warn!(%problem, "other devices cannot be let in");
        }
    }

    /// Shutting devices out does not wait for a disk that is full.
    pub(super) async fn choose(&self, choices: HostChoices) -> Result<(), Problem> {
        let _choosing = self.choosing.lock().await;
        self.apply(choices).await?;
        self.remember(choices).map_err(|error| Problem::CannotWriteFiles { detail: error.to_string() })
    }

    async fn apply(&self, choices: HostChoices) -> Result<(), Problem> {
        let is_open = choices.devices_may_connect;
        if is_open != self.now().choices.devices_may_connect {
            let moving = self.mover.move_to(self.address(is_open));
            moving.await.map_err(|error| Problem::CannotLetIn { detail: error.to_string() })?;
            let name = is_open.then(|| self.announce()).flatten();
            *self.now() = Network { choices, name, devices: HashSet::new() };
        }
        self.now().choices = choices;
        Ok(())
    }

    fn announce(&self) -> Option<LocalName> {
        let label = Some(&self.options.local_name).filter(|label| !label.is_empty())?;
        let announced = LocalName::announce(label, self.options.home.port());
        announced.inspect_err(|error| tracing::warn!(%error, "no .local name is announced")).ok()
    }

    fn remember(&self, choices: HostChoices) -> io::Result<()> {
        let mut file = NamedTempFile::new_in(&self.options.folder)?;
        file.write_all(&serde_json::to_vec(&choices)?)?;
        file.as_file().sync_all()?;
        file.persist(self.options.folder.join(CHOICES))?;
        Ok(())
    }

    fn address(&self, is_open: bool) -> SocketAddr {
        if is_open { (Ipv4Addr::UNSPECIFIED, self.options.home.port()).into() } else { self.options.home }
    }

    fn numbered_origins(&self) -> Vec<String> {
        let is_open = self.now().choices.devices_may_connect;
        self.origins.of(self.address(is_open))
    }

    /// The name comes last, since some phones do not know such names.
    pub(crate) fn origins(&self) -> Vec<String> {
        let HostView { origins, named_origin, .. } = self.view(Vec::new());
        origins.into_iter().chain(named_origin).collect()
    }

    pub(super) fn view(&self, clubs: Vec<ClubSummary>) -> HostView {
        let (origins, now) = (self.numbered_origins(), self.now());
        HostView {
            choices: now.choices,
            named_origin: now.name.as_ref().filter(|_| !origins.is_empty()).map(LocalName::origin),
            origins,
            devices: now.devices.len(),
            data_folder: self.options.folder.display().to_string(),
            clubs,
            starts: self.options.starts,
        }
    }

    pub(in crate::api) fn key_port(&self) -> u16 {
        self.options.key_port
    }

    /// Whether those who are not at this computer may create games, events and clubs.
    pub(in crate::api) fn lets_others_create(&self) -> bool {
        let HostChoices { devices_may_connect, devices_may_create } = self.now().choices;
        if devices_may_connect { devices_may_create } else { !self.options.expects_no_proxy }
    }

    /// A browser on this computer that opens the address for other devices does not show that they can.
    pub(super) fn note_device(&self, address: IpAddr) {
        let own = format!("http://{}", SocketAddr::new(address, self.options.home.port()));
        let is_new = !self.now().devices.contains(&address) && !self.numbered_origins().contains(&own);
        let mut now = self.now();
        if is_new && now.devices.len() < MOST_DEVICES {
            now.devices.insert(address);
        }
    }

    pub(super) fn end(&self, ending: Ending) {
        self.ending.set(ending).ok();
    }

    pub(crate) async fn ended(&self) -> Ending {
        *self.ending.wait().await
    }

    fn now(&self) -> MutexGuard<'_, Network> {
        self.now.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
