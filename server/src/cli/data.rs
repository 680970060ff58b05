//! The flag that names the data folder.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::Failure;
use crate::store::{OpenError, Store};

#[derive(clap::Args)]
pub(super) struct DataArgs {
    /// The folder that games are kept in [default: your data folder]
    #[arg(long, env = "BRANCHESS_DATA", value_name = "DIR")]
    pub(super) data: Option<PathBuf>,
}

impl DataArgs {
    pub(super) fn folder(&self) -> Result<PathBuf, Failure> {
        let usual = || Some(ProjectDirs::from("", "", "branchess")?.data_local_dir().into());
        self.data
            .clone()
            .or_else(usual)
            .ok_or_else(|| Failure::Said("This user has no data folder. Name one with --data.".into()))
    }

    /// For a command that works beside a server.
    pub(super) async fn visit(&self) -> Result<Store, Failure> {
        let folder = self.folder()?;
        Store::visit(&folder).await.map_err(|error| failure("find", &folder, &error))
    }
}

pub(super) fn failure(verb: &str, folder: &Path, error: &OpenError) -> Failure {
    Failure::Said(format!(
        "Cannot {verb} data in {}: {error}. Name another folder with --data.",
        folder.display()
    ))
}
