//! Putting a backup in the place of a data folder's database. It is checked first, and takes that place at the next start.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{FILE, Sqlite, backup::check_integrity};
use crate::store::{OpenError, Upgrade};

/// In the data folder: a backup that has been checked.
const CHECKED: &str = "restored.sqlite";
/// In the data folder: the data as it was before the last restore. It is a data folder itself.
const REPLACED: &str = "before-restore";

/// A folder inside the data folder, for a backup on its way in or out. Dropping it deletes it.
pub(crate) struct BackupFolder(TempDir);

impl BackupFolder {
    pub(crate) fn inside(folder: &Path) -> io::Result<BackupFolder> {
        TempDir::with_prefix_in("backup-", folder).map(BackupFolder)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// The backup itself.
    pub(crate) fn file(&self) -> PathBuf {
        self.path().join(FILE)
    }

    /// Brings it to the present format, and leaves it for the next start on `folder`.
    pub(crate) async fn restore_to(self, folder: &Path, upgrade: Upgrade) -> Result<(), OpenError> {
        check_integrity(&self.file()).await?;
        let backup = Sqlite::open(self.path(), None).await?;
        let opening = async {
            if backup.format().await? == 0 {
                return Err(OpenError::Empty);
            }
            backup.migrate(upgrade).await?;
            Ok(backup.uptime().await?)
        };
        let opened = opening.await;
        backup.close().await;
        opened?;
        File::options().write(true).open(self.file())?.sync_all()?;
        forget_replaced(folder)?;
        Ok(fs::rename(self.file(), folder.join(CHECKED))?)
    }
}

/// For whoever holds the folder's lock. If it is cut short, the next start does the rest.
pub(in crate::store) fn finish(folder: &Path) -> io::Result<()> {
    if !folder.join(CHECKED).try_exists()? {
        return Ok(());
    }
    fs::create_dir_all(folder.join(REPLACED))?;
    for name in ["-shm", "-wal", ""].map(|ending| format!("{FILE}{ending}")) {
        if folder.join(&name).try_exists()? {
            fs::rename(folder.join(&name), folder.join(REPLACED).join(name))?;
        }
    }
    fs::rename(folder.join(CHECKED), folder.join(FILE))
}

pub(super) fn forget_replaced(folder: &Path) -> io::Result<()> {
    let replaced = folder.join(REPLACED);
    if replaced.try_exists()? { fs::remove_dir_all(replaced) } else { Ok(()) }
}
