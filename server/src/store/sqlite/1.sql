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
    summary TEXT NOT NULL,
    -- For a game of an event: the event, what it needs to know, and whether the game is under way.
    event TEXT,
    report TEXT,
    running INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_shelf ON games (shelf, updated_at) WHERE shelf IS NOT NULL;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX games_running ON games (updated_at) WHERE running;

-- The same for events.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    listed INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    -- The Unix time at which the event next needs attention.
    due INTEGER,
    summary TEXT NOT NULL
) STRICT;
CREATE INDEX events_listed ON events (created_at) WHERE listed;
CREATE INDEX events_by_due ON events (due) WHERE due IS NOT NULL;

-- The short codes on team cards.
CREATE TABLE codes (code TEXT PRIMARY KEY, event TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX codes_by_event ON codes (event);

-- Milliseconds for which a server has been up on this database. It starts high, so that an imported event's past fits.
CREATE TABLE heartbeat (uptime INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (1000000000000);
