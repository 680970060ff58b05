//! Bringing a database to the present format, in one transaction: its tables by sqlx's migrator, and then its facts.

use branchess_model::log::Append;
use branchess_rules::Millis;
use sqlx::{
    PgConnection, SqlSafeStr, SqliteConnection,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{ENTRIES_OF_OWNER, OpenError, Write, by_log, postgres, sqlite};

pub(super) const FORMAT: u32 = 2;
/// The script at index `n` takes the tables from format `n` to `n + 1`. A released script never changes.
const SQLITE: [&str; FORMAT as usize] = [include_str!("sqlite/1.sql"), include_str!("sqlite/2.sql")];
const POSTGRES: [&str; FORMAT as usize] = [include_str!("postgres/1.sql"), include_str!("postgres/2.sql")];

/// Takes the logs of format 1 of a standalone game, or of an event and its games, and the uptime. Returns what
/// replaces them.
pub(crate) type Upgrade = fn(Vec<Append>, Millis) -> Result<Write, String>;

pub(super) enum Transaction<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

/// Runs the same code on either connection.
macro_rules! on_either {
    ($transaction:expr, $connection:ident => $code:expr) => {
        match &mut $transaction {
            Transaction::Sqlite($connection) => $code,
            Transaction::Postgres($connection) => $code,
        }
    };
}

pub(super) fn known(format: u32) -> Result<u32, OpenError> {
    if format <= FORMAT { Ok(format) } else { Err(OpenError::Newer(format)) }
}

/// `format` is 0 for a new database.
pub(super) async fn run(
    mut transaction: Transaction<'_>,
    format: u32,
    upgrade: Upgrade,
) -> Result<(), OpenError> {
    let scripts = if matches!(transaction, Transaction::Sqlite(_)) { SQLITE } else { POSTGRES };
    let migrations = (1..).zip(scripts).map(|(version, script)| {
        Migration::new(version, "".into(), MigrationType::Simple, script.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    // The caller's transaction keeps others out.
    migrator.set_locking(false);
    // Format 1 was made without the migrator's table.
    if format == 1 {
        on_either!(transaction, connection => migrator.skip(&mut **connection, Some(1)).await?);
    }
    on_either!(transaction, connection => migrator.run(&mut **connection).await?);
    upgrade_facts(transaction, format, upgrade).await
}

/// Logs that cannot be read stay as they are, and are refused when they are asked for.
pub(super) async fn upgrade_facts(
    mut transaction: Transaction<'_>,
    format: u32,
    upgrade: Upgrade,
) -> Result<(), OpenError> {
    if format != 1 {
        return Ok(());
    }
    const ROOTS: &str =
        "SELECT 'event/' || id FROM events UNION ALL SELECT 'game/' || id FROM games WHERE event IS NULL";
    const GAMES: &str = "SELECT 'game/' || id FROM games WHERE event = $1";
    let uptime: i64 = on_either!(transaction, c => sqlx::query_scalar("SELECT uptime FROM heartbeat").fetch_one(&mut **c).await?);
    let roots: Vec<String> =
        on_either!(transaction, c => sqlx::query_scalar(ROOTS).fetch_all(&mut **c).await?);
    tracing::info!(games_and_events = roots.len(), "upgrading the data to format {FORMAT}");

    for root in roots {
        let mut owners: Vec<String> = match root.strip_prefix("event/") {
            Some(event) => {
                on_either!(transaction, c => sqlx::query_scalar(GAMES).bind(event).fetch_all(&mut **c).await?)
            }
            None => Vec::new(),
        };
        owners.push(root.clone());
        let mut rows = Vec::new();
        for owner in &owners {
            rows.extend(on_either!(transaction, c => sqlx::query_as::<_, (String, String)>(ENTRIES_OF_OWNER).bind(owner).fetch_all(&mut **c).await?));
        }
        match upgrade(by_log(rows), uptime.cast_unsigned()) {
            Ok(write) => replace(&mut transaction, &owners, write).await?,
            Err(cause) => {
                tracing::error!(root, cause, "stored logs cannot be read, and are left as they are");
            }
        }
    }
    Ok(())
}

async fn replace(
    transaction: &mut Transaction<'_>,
    owners: &[String],
    write: Write,
) -> Result<(), OpenError> {
    for owner in owners {
        const DELETE: &str = "DELETE FROM entries WHERE log >= $1 AND log < $1 || '0'";
        on_either!(*transaction, c => sqlx::query(DELETE).bind(owner).execute(&mut **c).await.map(drop)?);
    }
    let is_stored = match transaction {
        Transaction::Sqlite(connection) => sqlite::write_group(connection, &[write]).await?[0].is_ok(),
        Transaction::Postgres(connection) => {
            sqlx::query("DELETE FROM heads WHERE owner = ANY ($1)")
                .bind(owners)
                .execute(&mut **connection)
                .await?;
            let query =
                sqlx::query_scalar::<_, String>(postgres::WRITE).bind(serde_json::json!([write]).to_string());
            query.fetch_one(&mut **connection).await? == "stored"
        }
    };
    is_stored
        .then_some(())
        .ok_or_else(|| OpenError::Unfit(format!("the logs of {owners:?} could not be replaced")))
}
