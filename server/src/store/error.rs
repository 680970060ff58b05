use std::{io, sync::Arc};

/// Each reads on from "Cannot keep data in PLACE: ".
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Folder(#[from] io::Error),
    #[error("another Branchess server is using it")]
    InUse,
    #[error("its games were moved to {to}, and it is served again only if you delete its file {mark}")]
    Moved { to: String, mark: &'static str },
    #[error("it has format {0}, from a newer Branchess than this one")]
    Newer(u32),
    #[error("{0}")]
    Unfit(String),
    #[error("its tables cannot be brought up to date: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("the folder holds no Branchess data")]
    Empty,
    #[error("{}", in_plain_words(.0))]
    Database(#[from] sqlx::Error),
}

/// The library adds a line number of PostgreSQL's own source.
fn in_plain_words(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("a log has grown since it was read")]
    Conflict,
    #[error("the write was decided too long ago")]
    Late,
    /// As the heartbeat has found, and logged.
    #[error("the database is away")]
    Away,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

impl StoreError {
    pub(crate) fn is_full(&self) -> bool {
        // SQLite's code, and PostgreSQL's.
        const DISK_FULL: [&str; 2] = ["13", "53100"];
        let StoreError::Database(error) = self else { return false };
        error
            .as_database_error()
            .and_then(|error| error.code())
            .is_some_and(|code| DISK_FULL.contains(&&*code))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error {
            sqlx::Error::PoolClosed => StoreError::Away,
            error => StoreError::Database(Arc::new(error)),
        }
    }
}
