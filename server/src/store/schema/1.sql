-- The truth. Rows are only ever added; positions count from 0 within a log.
CREATE TABLE entries (
    log TEXT NOT NULL,
    position INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (log, position)
) STRICT, WITHOUT ROWID;

-- One row a game, rewritten in the same transaction as its logs, and derived from them.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- The lobby's list that shows the game: 'live', 'recent' or NULL.
    shelf TEXT,
    updated_at INTEGER NOT NULL,
    -- The uptime at which the game next needs attention.
    due INTEGER,
    summary TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_shelf ON games (shelf, updated_at) WHERE shelf IS NOT NULL;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;

-- Milliseconds for which a server has been up on this database.
CREATE TABLE heartbeat (uptime INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (0);
