//! Copying the data folder while a server writes to it.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{FILE, Sqlite, find, lock};
use crate::store::OpenError;

/// Makes `to` a data folder as of one moment, in the format that `from` has, and counts its games.
pub(crate) async fn back_up(from: &Path, to: &Path) -> Result<u64, OpenError> {
    if find(to).is_ok() {
        return Err(OpenError::Unfit("it holds data already, which is left alone".into()));
    }
    Sqlite::open(from, None).await?.copy_to(to).await
}

impl Sqlite {
    /// The copy gets its name only once it is whole.
    pub(super) async fn copy_to(&self, folder: &Path) -> Result<u64, OpenError> {
        let _lock = lock(folder)?;
        let (whole, partial) = (folder.join(FILE), std::path::absolute(folder.join("unfinished.sqlite"))?);
        // Empties what an interrupted backup has left.
        let file = File::create(&partial)?;
        let name = partial.to_str().ok_or(io::Error::other("its name is not UTF-8"))?;
        sqlx::query("VACUUM INTO ?").bind(name).execute(&self.writer).await?;

        let games = check_integrity(&partial).await?;
        file.sync_all()?;
        drop(file);
        fs::rename(partial, whole)?;
        #[cfg(unix)]
        File::open(folder)?.sync_all()?;
        Ok(games)
    }
}

/// Also counts its games.
pub(super) async fn check_integrity(file: &Path) -> Result<u64, OpenError> {
    let mut copy = SqliteConnectOptions::new().filename(file).read_only(true).connect().await?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut copy).await?;
    if verdict != "ok" {
        return Err(OpenError::Unfit(format!("the copy is damaged ({verdict})")));
    }
    let games = sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut copy).await?;
    copy.close().await?;
    Ok(games)
}
