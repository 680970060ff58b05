-- entries, games, events and codes are as in SQLite, where their columns are explained. Names are compared bytewise.
CREATE TABLE entries (
    log text COLLATE "C",
    position bigint,
    body text NOT NULL,
    PRIMARY KEY (log, position)
);

CREATE TABLE games (
    id text COLLATE "C" PRIMARY KEY,
    shelf text,
    updated_at bigint NOT NULL,
    due bigint,
    summary text NOT NULL,
    event text COLLATE "C",
    report text,
    running boolean NOT NULL
);
CREATE INDEX games_by_shelf ON games (shelf, updated_at) WHERE shelf IS NOT NULL;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX games_running ON games (updated_at) WHERE running;

CREATE TABLE events (
    id text COLLATE "C" PRIMARY KEY,
    listed boolean NOT NULL,
    created_at bigint NOT NULL,
    due bigint,
    summary text NOT NULL
);
CREATE INDEX events_listed ON events (created_at) WHERE listed;
CREATE INDEX events_by_due ON events (due) WHERE due IS NOT NULL;

CREATE TABLE codes (code text COLLATE "C" PRIMARY KEY, event text COLLATE "C" NOT NULL);
CREATE INDEX codes_by_event ON codes (event);

-- How many entries a game or an event has in all its logs. Nodes poll it, and writers lock it.
CREATE TABLE heads (owner text COLLATE "C" PRIMARY KEY, entries bigint NOT NULL) WITH (fillfactor = 70);

-- Which node attends to a game that is due, and until what uptime. Losing it only costs work done twice.
CREATE UNLOGGED TABLE leases (game text COLLATE "C" PRIMARY KEY, node bigint NOT NULL, until bigint NOT NULL);

-- The uptime at the last heartbeat of any node, and when that was.
CREATE TABLE heartbeat (uptime bigint NOT NULL, unix bigint, cluster uuid NOT NULL);
INSERT INTO heartbeat VALUES (1000000000000, NULL, gen_random_uuid());

CREATE FUNCTION owner_of(log text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT rtrim(split_part(log, '/', 1) || '/' || split_part(log, '/', 2), '/')
$$;

CREATE FUNCTION unix_time() RETURNS bigint LANGUAGE sql AS $$
    SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint
$$;

-- Time stands still from 1.5 s after a heartbeat.
CREATE FUNCTION uptime(beat heartbeat, unix bigint) RETURNS bigint LANGUAGE sql IMMUTABLE AS $$
    SELECT beat.uptime + least(greatest(coalesce(unix - beat.unix, 0), 0), 1500)
$$;

-- Here and below, the wait for a lock ends before the node's own patience does. Otherwise such waits would pile up.
CREATE FUNCTION beat(OUT uptime_now bigint, OUT unix_now bigint) LANGUAGE plpgsql SET lock_timeout = '4s' AS $$
BEGIN
    PERFORM FROM heartbeat FOR UPDATE;
    unix_now := unix_time();
    UPDATE heartbeat SET uptime = uptime(heartbeat, unix_now), unix = unix_now RETURNING uptime INTO uptime_now;
END
$$;

-- A group of writes in one statement, so that a node which freezes or vanishes never holds a lock.
CREATE FUNCTION append(writes jsonb) RETURNS SETOF text LANGUAGE plpgsql
SET lock_timeout = '4s' SET jit = off SET enable_seqscan = off AS $$
DECLARE
    owners text[];
    present bigint;
    one jsonb;
    named record;
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    owners := ARRAY(
        SELECT DISTINCT owner_of(log #>> '{}') COLLATE "C" FROM jsonb_path_query(writes, '$[*].appends[*].log') log ORDER BY 1
    );
    -- The key of entries settles a race for one log. These locks, always taken in one order, also hold still the logs
    -- that a write has only read.
    INSERT INTO heads SELECT unnest(owners), 0 ON CONFLICT (owner) DO UPDATE SET entries = 0 WHERE false;
    SELECT uptime(heartbeat, unix_time()) INTO present FROM heartbeat;

    FOR one IN SELECT jsonb_array_elements(writes) LOOP
        IF EXISTS (
            SELECT FROM jsonb_to_recordset(one -> 'appends') AS guard (log text, len bigint)
            WHERE guard.len <> (SELECT coalesce(max(position) + 1, 0) FROM entries WHERE entries.log = guard.log)
        ) THEN
            RETURN NEXT 'conflict';
            CONTINUE;
        ELSIF (one ->> 'decided')::bigint < present - 2000 THEN
            RETURN NEXT 'late';
            CONTINUE;
        END IF;

        WITH added AS (
            INSERT INTO entries
            SELECT log, len + number - 1, body
            FROM jsonb_to_recordset(one -> 'appends') AS tail (log text, len bigint, entries jsonb),
                jsonb_array_elements_text(tail.entries) WITH ORDINALITY AS entry (body, number)
            RETURNING log
        )
        INSERT INTO heads SELECT owner_of(log), count(*) FROM added GROUP BY 1
        ON CONFLICT (owner) DO UPDATE SET entries = heads.entries + excluded.entries;

        -- Of two rows for one game, the later stands.
        INSERT INTO games
        SELECT DISTINCT ON (id) id, shelf, updated_at, due, summary, event, report, coalesce(running, false)
        FROM jsonb_populate_recordset(NULL::games, one -> 'games') WITH ORDINALITY ORDER BY id, ordinality DESC
        ON CONFLICT (id) DO UPDATE SET (shelf, updated_at, due, summary, event, report, running) = (
            excluded.shelf, excluded.updated_at, excluded.due, excluded.summary, excluded.event, excluded.report,
            excluded.running
        );

        FOR named IN SELECT * FROM jsonb_to_recordset(one -> 'events')
            AS (id text, listed boolean, created_at bigint, due bigint, summary text, codes text[])
        LOOP
            INSERT INTO events VALUES (named.id, named.listed, named.created_at, named.due, named.summary)
            ON CONFLICT (id) DO UPDATE SET (listed, created_at, due, summary) =
                (excluded.listed, excluded.created_at, excluded.due, excluded.summary);
            CONTINUE WHEN named.codes IS NULL;
            DELETE FROM codes WHERE event = named.id;
            INSERT INTO codes SELECT unnest(named.codes), named.id ON CONFLICT DO NOTHING;
        END LOOP;
        RETURN NEXT 'stored';
    END LOOP;
    DELETE FROM heads WHERE owner = ANY (owners) AND entries = 0;
END
$$;

-- The games that are due by some uptime, or just one of them, unless another node has them. A lease runs for 3 s.
CREATE FUNCTION lease(holder bigint, due_by bigint, only_game text) RETURNS SETOF text LANGUAGE plpgsql
SET lock_timeout = '4s' AS $$
DECLARE
    present bigint := (SELECT uptime(heartbeat, unix_time()) FROM heartbeat);
    wanted text[];
BEGIN
    IF only_game IS NULL THEN
        wanted := ARRAY(SELECT id FROM games WHERE due <= due_by ORDER BY id);
    ELSE
        wanted := ARRAY(SELECT id FROM games WHERE id = only_game AND due <= due_by);
    END IF;
    RETURN QUERY
        INSERT INTO leases SELECT unnest(wanted), holder, present + 3000
        ON CONFLICT (game) DO UPDATE SET node = holder, until = excluded.until
        WHERE leases.node = holder OR leases.until < present
        RETURNING game COLLATE "default";
    -- Last, so that nothing is waited for while these rows are locked.
    IF only_game IS NULL THEN
        DELETE FROM leases WHERE game IN (SELECT game FROM leases WHERE until < present FOR UPDATE SKIP LOCKED);
    END IF;
END
$$;

CREATE FUNCTION owners_in(event_id text) RETURNS SETOF text LANGUAGE sql STABLE AS $$
    SELECT 'event/' || event_id UNION ALL SELECT 'game/' || id FROM games WHERE event = event_id
$$;

-- An owner's logs have names from its own up to that with a 0 after it.
CREATE FUNCTION entries_in(event_id text) RETURNS SETOF entries LANGUAGE sql STABLE SET jit = off SET enable_seqscan = off AS $$
    SELECT entries.* FROM owners_in(event_id) AS owner JOIN entries ON log >= owner AND log < owner || '0'
$$;

CREATE FUNCTION erase_event(event_id text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- The event first: once it is locked, it gets no more games.
    PERFORM FROM heads WHERE owner = 'event/' || event_id FOR UPDATE;
    PERFORM FROM heads WHERE owner = ANY (ARRAY(SELECT owners_in(event_id))) ORDER BY owner FOR UPDATE;
    DELETE FROM entries WHERE log = ANY (ARRAY(SELECT DISTINCT log FROM entries_in(event_id)));
    DELETE FROM heads WHERE owner = ANY (ARRAY(SELECT owners_in(event_id)));
    DELETE FROM games WHERE event = event_id;
    DELETE FROM codes WHERE event = event_id;
    DELETE FROM events WHERE id = event_id;
END
$$;
