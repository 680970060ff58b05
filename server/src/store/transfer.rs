//! Moving a data folder into PostgreSQL. It is one transaction, which commits only once every row has been read back.

use std::{fs, io, path::Path};

use futures_util::{Stream, TryStreamExt};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::{
    Address, OpenError, Upgrade, migrate, postgres,
    sqlite::{self, Sqlite},
};

/// About how many bytes go into one statement.
const BATCH: usize = 1 << 20;
/// A file in a folder that was moved. It holds the database's address, without its password.
const MARK: &str = "moved-to-postgresql";

struct Table {
    name: &'static str,
    key: &'static str,
    /// The arguments of SQLite's `json_object`, for a row as PostgreSQL has it.
    fields: &'static str,
}

const TABLES: [Table; 4] = [
    Table { name: "entries", key: "log, position", fields: "'log', log, 'position', position, 'body', body" },
    Table {
        name: "games",
        key: "id",
        fields: "'id', id, 'shelf', shelf, 'updated_at', updated_at, 'due', due, 'summary', summary, \
                 'event', event, 'report', report, 'running', json(iif(running, 'true', 'false'))",
    },
    Table {
        name: "events",
        key: "id",
        fields: "'id', id, 'listed', json(iif(listed, 'true', 'false')), 'created_at', created_at, \
                 'due', due, 'summary', summary",
    },
    Table { name: "codes", key: "code", fields: "'code', code, 'event', event" },
];

/// How far the work on one table is.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub(crate) doing: &'static str,
    pub(crate) table: &'static str,
    pub(crate) done: u64,
    pub(crate) total: u64,
}

/// Play has gone on in the database, and would go on a second time, differently, in the folder.
pub(super) fn refuse_if_moved(folder: &Path) -> Result<(), OpenError> {
    match fs::read_to_string(folder.join(MARK)) {
        Ok(to) => Err(OpenError::Moved { to: to.trim().to_owned(), mark: MARK }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// The folder's data is only read. Facts of an earlier format are upgraded in PostgreSQL, once they have read back.
pub(crate) async fn transfer(
    folder: &Path,
    to: &Address,
    upgrade: Upgrade,
    mut show: impl FnMut(Progress),
) -> Result<(), OpenError> {
    sqlite::find(folder)?;
    let source = Sqlite::open(folder, Some(sqlite::lock(folder)?)).await?;
    let format = source.format().await?;
    let mut connection = postgres::open(to, upgrade).await?;
    let mut target = connection.begin().await?;

    sqlx::raw_sql("LOCK heartbeat, heads, entries IN EXCLUSIVE MODE").execute(&mut *target).await?;
    let state =
        "SELECT EXISTS (SELECT FROM entries), coalesce(unix > unix_time() - 5000, false) FROM heartbeat";
    match sqlx::query_as(state).fetch_one(&mut *target).await? {
        (true, _) => return Err(OpenError::Unfit("the database holds games or events already".into())),
        (_, true) => {
            return Err(OpenError::Unfit("a node has used the database in the last five seconds".into()));
        }
        _ => {}
    }

    for table in &TABLES {
        let count = AssertSqlSafe(format!("SELECT count(*) FROM {}", table.name));
        let total = sqlx::query_scalar(count).fetch_one(&source.readers).await?;
        let mut report = |doing, done| show(Progress { doing, table: table.name, done, total });
        table.copy(&source, &mut target, |done| report("Copying", done)).await?;
        table.check(&source, &mut target, |done| report("Checking", done)).await?;
    }
    sqlx::raw_sql("INSERT INTO heads SELECT owner_of(log), count(*) FROM entries GROUP BY 1; ANALYZE entries, games, heads")
        .execute(&mut *target)
        .await?;
    // So that clocks go on from where they stood.
    let time = sqlx::query("UPDATE heartbeat SET uptime = $1, unix = NULL");
    time.bind(source.uptime().await?.cast_signed()).execute(&mut *target).await?;
    migrate::upgrade_facts(migrate::Transaction::Postgres(&mut target), format, upgrade).await?;
    // Before the commit, so that no crash leaves two places to serve.
    let (mark, was_moved_before) = (folder.join(MARK), refuse_if_moved(folder).is_err());
    fs::write(&mark, format!("{to}\n"))?;
    if let Err(error) = target.commit().await {
        // After any other error the commit may have gone through.
        if !was_moved_before && matches!(error, sqlx::Error::Database(_)) {
            fs::remove_file(mark)?;
        }
        return Err(error.into());
    }
    source.close().await;
    Ok(connection.close().await?)
}

impl Table {
    fn rows<'a>(&self, source: &'a Sqlite) -> impl Stream<Item = sqlx::Result<String>> + use<'a> {
        let Table { name, key, fields } = self;
        sqlx::query_scalar(AssertSqlSafe(format!("SELECT json_object({fields}) FROM {name} ORDER BY {key}")))
            .fetch(&source.readers)
    }

    async fn copy(
        &self,
        source: &Sqlite,
        target: &mut PgConnection,
        mut report: impl FnMut(u64),
    ) -> sqlx::Result<()> {
        let insert =
            format!("INSERT INTO {0} SELECT * FROM json_populate_recordset(NULL::{0}, $1::json)", self.name);
        let (mut rows, mut done) = (self.rows(source), 0);
        loop {
            let (mut batch, mut bytes) = (Vec::new(), 0);
            while bytes < BATCH
                && let Some(row) = rows.try_next().await?
            {
                bytes += row.len();
                batch.push(row);
            }
            let query = sqlx::query(AssertSqlSafe(insert.as_str())).bind(format!("[{}]", batch.join(",")));
            done += query.execute(&mut *target).await?.rows_affected();
            report(done);
            if bytes < BATCH {
                return Ok(());
            }
        }
    }

    async fn check(
        &self,
        source: &Sqlite,
        target: &mut PgConnection,
        mut report: impl FnMut(u64),
    ) -> Result<(), OpenError> {
        let Table { name, key, .. } = self;
        let select = AssertSqlSafe(format!("SELECT to_json({name})::text FROM {name} ORDER BY {key}"));
        let (mut originals, mut copies) = (self.rows(source), sqlx::query_scalar(select).fetch(target));
        let read = |row: String| serde_json::from_str::<Value>(&row).ok();
        for done in 0.. {
            report(done);
            match (originals.try_next().await?.map(read), copies.try_next().await?.map(read)) {
                (None, None) => break,
                (Some(Some(original)), Some(Some(copy))) if original == copy => {}
                _ => {
                    return Err(OpenError::Unfit(format!(
                        "row {} of {name} did not read back the same",
                        done + 1
                    )));
                }
            }
        }
        Ok(())
    }
}
