//! The flags that say where data is kept.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;

use super::Failure;
use crate::{
    runtime::upgrade,
    store::{Address, OpenError, Store},
};

#[derive(clap::Args)]
pub(super) struct DataArgs {
    /// The folder that games are kept in [default: your data folder]
    #[arg(long, env = "BRANCHESS_DATA", value_name = "DIR")]
    pub(super) data: Option<PathBuf>,
    /// A PostgreSQL database to keep them in instead, as postgres://USER:PASSWORD@HOST/NAME
    // Not parsed by clap, which would repeat a refused password.
    #[arg(long, env = "BRANCHESS_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

pub(super) enum Place {
    Folder(PathBuf),
    Database(Box<Address>),
}

impl DataArgs {
    pub(super) fn folder(&self) -> Result<PathBuf, Failure> {
        let usual = || Some(ProjectDirs::from("", "", "branchess")?.data_local_dir().into());
        self.data
            .clone()
            .or_else(usual)
            .ok_or_else(|| Failure::Said("This user has no data folder. Name one with --data.".into()))
    }

    pub(super) fn place(&self) -> Result<Place, Failure> {
        let Some(url) = &self.database else { return self.folder().map(Place::Folder) };
        let address =
            url.parse().map_err(|form| Failure::Said(format!("Cannot read --database: {form}.")))?;
        Ok(Place::Database(Box::new(address)))
    }

    /// A folder that was named and has data, but loses to a database.
    pub(super) fn passed_over(&self) -> Option<&Path> {
        self.data
            .as_deref()
            .filter(|folder| self.database.is_some() && Store::is_in(folder) && !Store::has_left(folder))
    }
}

impl Place {
    pub(super) async fn open(&self) -> Result<Store, Failure> {
        match self {
            Place::Folder(folder) => Store::open(folder, upgrade).await,
            Place::Database(address) => Store::connect(address, upgrade).await,
        }
        .map_err(|error| self.failure("keep", &error))
    }

    /// For a command that works beside a server.
    pub(super) async fn visit(&self) -> Result<Store, Failure> {
        let Place::Folder(folder) = self else { return self.open().await };
        Store::visit(folder, upgrade).await.map_err(|error| self.failure("find", &error))
    }

    pub(super) fn failure(&self, verb: &str, error: &OpenError) -> Failure {
        let advice = match self {
            Place::Folder(_) if matches!(error, OpenError::Moved { .. }) => {
                "Name that database with --database"
            }
            Place::Folder(_) => "Name another folder with --data",
            Place::Database(_) => "Check --database",
        };
        Failure::Said(format!("Cannot {verb} data in {self}: {error}. {advice}."))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Folder(folder) => folder.display().fmt(out),
            Place::Database(address) => address.fmt(out),
        }
    }
}
