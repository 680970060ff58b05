SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.append(writes jsonb) RETURNS SETOF text
    LANGUAGE plpgsql
    SET lock_timeout TO '4s'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    AS $_$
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
$_$;
CREATE FUNCTION public.beat(OUT uptime_now bigint, OUT unix_now bigint) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '4s'
    AS $$
BEGIN
    PERFORM FROM heartbeat FOR UPDATE;
    unix_now := unix_time();
    UPDATE heartbeat SET uptime = uptime(heartbeat, unix_now), unix = unix_now RETURNING uptime INTO uptime_now;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.entries (
    log text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    body text NOT NULL
);
CREATE FUNCTION public.entries_in(event_id text) RETURNS SETOF public.entries
    LANGUAGE sql STABLE
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    AS $$
    SELECT entries.* FROM owners_in(event_id) AS owner JOIN entries ON log >= owner AND log < owner || '0'
$$;
CREATE FUNCTION public.erase_event(event_id text) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.lease(holder bigint, due_by bigint, only_game text) RETURNS SETOF text
    LANGUAGE plpgsql
    SET lock_timeout TO '4s'
    AS $$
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
CREATE FUNCTION public.owner_of(log text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT rtrim(split_part(log, '/', 1) || '/' || split_part(log, '/', 2), '/')
$$;
CREATE FUNCTION public.owners_in(event_id text) RETURNS SETOF text
    LANGUAGE sql STABLE
    AS $$
    SELECT 'event/' || event_id UNION ALL SELECT 'game/' || id FROM games WHERE event = event_id
$$;
CREATE FUNCTION public.unix_time() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint
$$;
CREATE TABLE public.heartbeat (
    uptime bigint NOT NULL,
    unix bigint,
    cluster uuid NOT NULL
);
CREATE FUNCTION public.uptime(beat public.heartbeat, unix bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT beat.uptime + least(greatest(coalesce(unix - beat.unix, 0), 0), 1500)
$$;
CREATE TABLE public.codes (
    code text NOT NULL COLLATE pg_catalog."C",
    event text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.events (
    id text NOT NULL COLLATE pg_catalog."C",
    listed boolean NOT NULL,
    created_at bigint NOT NULL,
    due bigint,
    summary text NOT NULL
);
CREATE TABLE public.formats (
    format integer NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    shelf text,
    updated_at bigint NOT NULL,
    due bigint,
    summary text NOT NULL,
    event text COLLATE pg_catalog."C",
    report text,
    running boolean NOT NULL
);
CREATE TABLE public.heads (
    owner text NOT NULL COLLATE pg_catalog."C",
    entries bigint NOT NULL
)
WITH (fillfactor='70');
CREATE UNLOGGED TABLE public.leases (
    game text NOT NULL COLLATE pg_catalog."C",
    node bigint NOT NULL,
    until bigint NOT NULL
);
INSERT INTO public.codes VALUES
	('28SWJ3SA', '3885e11f-987a-4fbe-8103-50e02890ca29'),
	('BVJRXD2Z', '3885e11f-987a-4fbe-8103-50e02890ca29'),
	('HDFKZQXH', '3885e11f-987a-4fbe-8103-50e02890ca29'),
	('RCAVXRY2', '3885e11f-987a-4fbe-8103-50e02890ca29'),
	('RVH28SVN', '3885e11f-987a-4fbe-8103-50e02890ca29');
INSERT INTO public.entries VALUES
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 0, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"created":{"name":"Spring Cup","scheme":{"format":"swiss","rounds":3,"double":false,"games_per_match":1,"bye_points":2,"tie_breaks":["game_points","direct_encounter","sonneborn_berger","buchholz"],"knockout_tie":"higher_seed"},"games":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null},"round_minutes":null,"show_members":false,"pause_on_outage":true}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 1, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"audience_invite":"1e82695286cffe44299bb79ad4d056cb"}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 2, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"joined":[null,{"seat":1249318983,"name":"The organiser","applicant":false,"tokens":["1af5c28ed71ef55ae1c2ea05a21b6d0c7eb2c737517d23cde923cb4e4e23a4f2"],"key":null}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 3, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"entered":{"name":"A","invite":"2f97e6863a04375764ffe179840dab80","code":"RVH28SVN","open":false,"members":[{"seat":3698688054,"name":"A 1","applicant":false,"tokens":[],"key":null},{"seat":704074025,"name":"A 2","applicant":false,"tokens":[],"key":null}],"captain":3698688054}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 4, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"entered":{"name":"B","invite":"f5f1e9a0b978c32c10ddc5bf43d91336","code":"BVJRXD2Z","open":false,"members":[{"seat":3410408335,"name":"B 1","applicant":false,"tokens":[],"key":null},{"seat":2041198864,"name":"B 2","applicant":false,"tokens":[],"key":null}],"captain":3410408335}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 5, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"entered":{"name":"C","invite":"306c4a12b382214f19825aab40893525","code":"28SWJ3SA","open":false,"members":[{"seat":3541391929,"name":"C 1","applicant":false,"tokens":[],"key":null},{"seat":3007954081,"name":"C 2","applicant":false,"tokens":[],"key":null}],"captain":3541391929}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 6, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"entered":{"name":"D","invite":"c619b3eb2270b6e6f37e9c8ec2c7ecc0","code":"RCAVXRY2","open":false,"members":[{"seat":275881542,"name":"D 1","applicant":false,"tokens":[],"key":null},{"seat":486947589,"name":"D 2","applicant":false,"tokens":[],"key":null}],"captain":275881542}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 7, '{"stamp":{"at":1798192956071,"uptime":1000000000436},"fact":{"entered":{"name":"E","invite":"341a1bb2b58447157cfe1b0baf944cef","code":"HDFKZQXH","open":false,"members":[{"seat":3437493744,"name":"E 1","applicant":false,"tokens":[],"key":null},{"seat":3394776688,"name":"E 2","applicant":false,"tokens":[],"key":null}],"captain":3437493744}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 8, '{"stamp":{"at":1798192956083,"uptime":1000000000448},"fact":{"keyed":[3698688054,["9d7cd265510697d4f6e62a4747fc33fd5018a9ea53ce3df15c5955cf8b78c6a2"],null]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 9, '{"stamp":{"at":1798192956090,"uptime":1000000000456,"by":1249318983},"fact":{"joined":[null,{"seat":921953747,"name":"Kim","applicant":false,"tokens":["59512dc9736c4c6a3f91930e40cc622591112f4a3a1f4ea208db0e7c89544176"],"key":null}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 10, '{"stamp":{"at":1798192956096,"uptime":1000000000461,"by":1249318983},"fact":{"opened":{"matches":[[[0,2],["fa0669ea-a27c-423a-8d52-55d009d8e6d3"]],[[3,1],["8dc7a624-575d-4b56-8d66-31f531f5f455"]]],"byes":[4]}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 11, '{"stamp":{"at":1798192956127,"uptime":1000000000492,"by":1249318983},"fact":{"forfeited":[0,1,[false,true]]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 12, '{"stamp":{"at":1798192956127,"uptime":1000000000492,"by":1249318983},"fact":{"noted":[null,{"kind":"ruling","by":"The organiser","text":"ruled that B forfeits to D in round 1","reason":"Because","side":null}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 13, '{"stamp":{"at":1798192956138,"uptime":1000000000504,"by":1249318983},"fact":{"corrected":["fa0669ea-a27c-423a-8d52-55d009d8e6d3",{"white":7.5,"black":2.5}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 14, '{"stamp":{"at":1798192956138,"uptime":1000000000504,"by":1249318983},"fact":{"noted":[null,{"kind":"ruling","by":"The organiser","text":"corrected A v C to 7.5 : 2.5","reason":"Because","side":null}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 15, '{"stamp":{"at":1798192956157,"uptime":1000000000522,"by":1249318983},"fact":{"withdrawn":3}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 16, '{"stamp":{"at":1798192956157,"uptime":1000000000522,"by":1249318983},"fact":{"noted":[null,{"kind":"ruling","by":"The organiser","text":"withdrew D","reason":"Because","side":null}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 17, '{"stamp":{"at":1798192956170,"uptime":1000000000535,"by":1249318983},"fact":{"drafted":{"matches":[[4,0],[2,1]],"byes":[]}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 18, '{"stamp":{"at":1798192956178,"uptime":1000000000543,"by":1249318983},"fact":{"opened":{"matches":[[[4,0],["c196d7e1-bca2-4b14-b318-975ce71a80f9"]],[[2,1],["b55a6270-2ceb-4d7a-9fcc-b513bd0d2530"]]],"byes":[]}}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 19, '{"stamp":{"at":1798192956219,"uptime":1000000000584,"by":1249318983},"fact":{"noted":[null,{"kind":"announcement","by":"The organiser","text":"Tea","reason":"Because","side":null}]}}'),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 20, '{"stamp":{"at":1798192956243,"uptime":1000000000608,"by":1249318983},"fact":{"registration_invite":"95dc8da488f7f2bd9b48065de8b3e316"}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 0, '{"stamp":{"at":1798192955733,"uptime":1000000000098},"fact":{"created":{"names":{"white":"Red Rooks","black":"Ночные кони"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":{"base_s":1800.0,"increment_s":5.0},"listed":true,"challenge":false,"ready_check":true,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 1, '{"stamp":{"at":1798192955787,"uptime":1000000000152,"by":714513246},"fact":{"offered":["start","white"]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 2, '{"stamp":{"at":1798192955790,"uptime":1000000000155,"by":481088320},"fact":{"agreed":{"matter":"start","by_arbiter":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 3, '{"stamp":{"at":1798192955798,"uptime":1000000000164,"by":714513246},"fact":{"turn":{"turn":{"moves":{"1":"e4"},"split":{"board":1,"move":"d4","rating":4}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 4, '{"stamp":{"at":1798192955803,"uptime":1000000000168,"by":481088320},"fact":{"turn":{"turn":{"moves":{"1":"e5","2":"d5"},"split":{"board":1,"move":"c5","rating":3}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 5, '{"stamp":{"at":1798192955810,"uptime":1000000000175,"by":714513246},"fact":{"turn":{"turn":{"moves":{"1":"Nf3","2":"c4","3":"Nf3"},"split":{"board":2,"move":"Bf4","rating":2}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 6, '{"stamp":{"at":1798192955818,"uptime":1000000000183,"by":481088320},"fact":{"turn":{"turn":{"moves":{"1":"Nc6","2":"e6","3":"d6","4":"Nf6"},"split":{"board":3,"move":"e6","rating":1}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 7, '{"stamp":{"at":1798192955830,"uptime":1000000000195,"by":714513246},"fact":{"turn":{"turn":{"moves":{"1":"Bb5","2":"Nc3","3":"d4","4":"e3","5":"d4"},"pass":{"from":1,"to":4}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 8, '{"stamp":{"at":1798192955834,"uptime":1000000000199,"by":481088320},"fact":{"turn":{"turn":{"moves":{"1":"a6","2":"Nf6","3":"cxd4","4":"c5","5":"cxd4"}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 9, '{"stamp":{"at":1798192955838,"uptime":1000000000203,"by":2010004516},"fact":"taken_back"}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 10, '{"stamp":{"at":1798192955846,"uptime":1000000000211,"by":481088320},"fact":{"turn":{"turn":{"moves":{"1":"a6","2":"Nf6","3":"cxd4","4":"c5","5":"cxd4"}},"refund_ms":0}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 11, '{"stamp":{"at":1798192955954,"uptime":1000000000319,"by":2010004516},"fact":{"clock_set":["black",900000]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 12, '{"stamp":{"at":1798192955959,"uptime":1000000000324,"by":2010004516},"fact":{"agreed":{"matter":"pause","by_arbiter":true}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/black', 0, '{"stamp":{"at":1798192955803,"uptime":1000000000168,"by":481088320},"fact":{"round":[{"ply":1,"era":0},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/black', 1, '{"stamp":{"at":1798192955818,"uptime":1000000000183,"by":481088320},"fact":{"round":[{"ply":3,"era":0},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/black', 2, '{"stamp":{"at":1798192955834,"uptime":1000000000199,"by":481088320},"fact":{"round":[{"ply":5,"era":0},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/black', 3, '{"stamp":{"at":1798192955846,"uptime":1000000000211,"by":481088320},"fact":{"round":[{"ply":5,"era":9},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/black', 4, '{"stamp":{"at":1798192955858,"uptime":1000000000223,"by":481088320},"fact":{"said":{"seat":481088320,"name":"Dara","text":"<b>quiet</b>","ply":6}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/black', 5, '{"stamp":{"at":1798192955911,"uptime":1000000000276,"by":481088320},"fact":{"procedure":{"mode":"vote","discussion_s":null,"vote_s":30,"beat_the_flag":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/booth', 0, '{"stamp":{"at":1798192955927,"uptime":1000000000292,"by":828626222},"fact":{"said":{"name":"Lee","text":"Five boards.","ply":6,"about":null}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/booth', 1, '{"stamp":{"at":1798192955931,"uptime":1000000000296,"by":828626222},"fact":{"steered":{"show":"tree"}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/notices', 0, '{"stamp":{"at":1798192955838,"uptime":1000000000203,"by":2010004516},"fact":{"kind":"ruling","by":"Kim","text":"took back turn 6","reason":"A slip","side":null}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/notices', 1, '{"stamp":{"at":1798192955942,"uptime":1000000000307,"by":481088320},"fact":{"kind":"call","by":"Dara","text":"Noise","reason":null,"side":"black"}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/notices', 2, '{"stamp":{"at":1798192955946,"uptime":1000000000311,"by":2010004516},"fact":{"kind":"ruling","by":"Kim","text":"muted Bo","reason":"Lunch","side":"white"}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/notices', 3, '{"stamp":{"at":1798192955954,"uptime":1000000000319,"by":2010004516},"fact":{"kind":"ruling","by":"Kim","text":"set Black''s clock to 15:00","reason":"Lunch","side":null}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/notices', 4, '{"stamp":{"at":1798192955959,"uptime":1000000000324,"by":2010004516},"fact":{"kind":"ruling","by":"Kim","text":"paused the game","reason":"Lunch","side":null}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 0, '{"stamp":{"at":1798192955733,"uptime":1000000000098},"fact":{"invited":["white",{"secret":"2311e12551b4124e83bdc99ec958a7e5","once":false}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 1, '{"stamp":{"at":1798192955733,"uptime":1000000000098},"fact":{"invited":["black",{"secret":"3ec669c0292206d2df5152687114f0c3","once":false}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 2, '{"stamp":{"at":1798192955733,"uptime":1000000000098},"fact":{"invited":["audience",{"secret":"f1285ff22e2cb0acb89d315acde7d366","once":false}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 3, '{"stamp":{"at":1798192955733,"uptime":1000000000098},"fact":{"invited":["arbiter",{"secret":"815bb85a5271cf06f959f9d14970cf7d","once":false}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 4, '{"stamp":{"at":1798192955756,"uptime":1000000000121},"fact":{"joined":{"id":714513246,"name":"Ana","door":"white","key":null,"applicant":false,"reserved":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 5, '{"stamp":{"at":1798192955756,"uptime":1000000000121},"fact":{"token_issued":[714513246,"13e8d883fd45cdc129cdd079b34d16d830da20fd737f7022da6739b8d79f7c86"]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 6, '{"stamp":{"at":1798192955761,"uptime":1000000000126},"fact":{"joined":{"id":481088320,"name":"Dara","door":"black","key":null,"applicant":false,"reserved":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 7, '{"stamp":{"at":1798192955761,"uptime":1000000000126},"fact":{"token_issued":[481088320,"4e1a54866147d18b2bdabd7a0d14d4bb3d656f5ad8c15c833fbc84ae575714f7"]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 8, '{"stamp":{"at":1798192955770,"uptime":1000000000135},"fact":{"joined":{"id":923457496,"name":"Bo","door":"white","key":null,"applicant":false,"reserved":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 9, '{"stamp":{"at":1798192955770,"uptime":1000000000135},"fact":{"token_issued":[923457496,"dbc5a15b195467b15d857b35d601d69e944d2c1bd85ecd1d4e0a3dc382981a67"]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 10, '{"stamp":{"at":1798192955774,"uptime":1000000000139},"fact":{"joined":{"id":2010004516,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 11, '{"stamp":{"at":1798192955774,"uptime":1000000000139},"fact":{"token_issued":[2010004516,"eb7a7c39cd2c4a4c15b067ed40aeee853a3fa2cdee02bce39b286031d6803819"]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 12, '{"stamp":{"at":1798192955778,"uptime":1000000000143},"fact":{"joined":{"id":828626222,"name":"Lee","door":"audience","key":null,"applicant":false,"reserved":false}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 13, '{"stamp":{"at":1798192955778,"uptime":1000000000143},"fact":{"token_issued":[828626222,"d0a9b379c283e95636cb417ce7dba36ce9a8c81e6c0922a99b7c553cc4063836"]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 14, '{"stamp":{"at":1798192955918,"uptime":1000000000283,"by":481088320},"fact":{"closed":["black",true]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/seats', 15, '{"stamp":{"at":1798192955946,"uptime":1000000000311,"by":2010004516},"fact":{"muted":[923457496,true]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 0, '{"stamp":{"at":1798192955798,"uptime":1000000000164,"by":714513246},"fact":{"round":[{"ply":0,"era":0},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 1, '{"stamp":{"at":1798192955810,"uptime":1000000000175,"by":714513246},"fact":{"round":[{"ply":2,"era":0},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 2, '{"stamp":{"at":1798192955830,"uptime":1000000000195,"by":714513246},"fact":{"round":[{"ply":4,"era":0},{"sent":["captain","person"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 3, '{"stamp":{"at":1798192955854,"uptime":1000000000219,"by":923457496},"fact":{"said":{"seat":923457496,"name":"Bo","text":"Ba4 on 1, Chloé?","ply":6}}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 4, '{"stamp":{"at":1798192955869,"uptime":1000000000234,"by":923457496},"fact":{"round":[{"ply":6,"era":9},{"proposed":{"seat":923457496,"idea":{"kind":"move","board":1,"move":"Ba4"},"reason":"keeps the pin"}}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 5, '{"stamp":{"at":1798192955875,"uptime":1000000000240,"by":714513246},"fact":{"round":[{"ply":6,"era":9},{"drafted":[714513246,{"moves":{"2":"Bg5"}}]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 6, '{"stamp":{"at":1798192955886,"uptime":1000000000251,"by":923457496},"fact":{"study":[1,{"loaded":[{"branch":1,"ply":0,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},null]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 7, '{"stamp":{"at":1798192955886,"uptime":1000000000251,"by":923457496},"fact":{"study":[1,{"explored":[923457496,[]]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 8, '{"stamp":{"at":1798192955890,"uptime":1000000000255,"by":923457496},"fact":{"study":[1,{"explored":[923457496,["c4","e5"]]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 9, '{"stamp":{"at":1798192955897,"uptime":1000000000262,"by":923457496},"fact":{"study":[1,{"assessed":[["c4","e5"],"=+"]}]}}'),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3/white', 10, '{"stamp":{"at":1798192955906,"uptime":1000000000271,"by":714513246},"fact":{"voice_link":"https://example.org/call"}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 0, '{"stamp":{"at":1798192955969,"uptime":1000000000334},"fact":{"created":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":false,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 1, '{"stamp":{"at":1798192955999,"uptime":1000000000364,"by":916239708},"fact":{"turn":{"turn":{"moves":{"1":"e4"},"split":{"board":1,"move":"d4","rating":4}},"refund_ms":0}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 2, '{"stamp":{"at":1798192956014,"uptime":1000000000379,"by":1897807699},"fact":{"turn":{"turn":{"moves":{"1":"e5"},"select":{"board":2,"to":{"1":4}}},"refund_ms":0}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 3, '{"stamp":{"at":1798192956019,"uptime":1000000000384,"by":916239708},"fact":{"ending":{"resignation":"white"}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 4, '{"stamp":{"at":1798192956025,"uptime":1000000000390,"by":916239708},"fact":{"offered":["rematch","white"]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 5, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"rematch":"934ec2a4-f499-4c1f-82a7-ab0f557b3701"}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/black', 0, '{"stamp":{"at":1798192956014,"uptime":1000000000379,"by":1897807699},"fact":{"round":[{"ply":1,"era":0},{"sent":["captain","person"]}]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 0, '{"stamp":{"at":1798192955969,"uptime":1000000000334},"fact":{"invited":["white",{"secret":"c38df81fc87aa0974f04881036f7110e","once":false}]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 1, '{"stamp":{"at":1798192955969,"uptime":1000000000334},"fact":{"invited":["black",{"secret":"b7e32631e90210c85400a2270df6a192","once":false}]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 2, '{"stamp":{"at":1798192955969,"uptime":1000000000334},"fact":{"invited":["audience",{"secret":"b1a4f8781f1ee581f1df6186a6504540","once":false}]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 3, '{"stamp":{"at":1798192955969,"uptime":1000000000334},"fact":{"invited":["arbiter",{"secret":"f2467032a5c257a15a4b031969dd6031","once":false}]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 4, '{"stamp":{"at":1798192955984,"uptime":1000000000349},"fact":{"joined":{"id":916239708,"name":"Ana","door":"white","key":null,"applicant":false,"reserved":false}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 5, '{"stamp":{"at":1798192955984,"uptime":1000000000349},"fact":{"token_issued":[916239708,"26874f8952a93bfdc4fa722ed8ca2666d1babd3d3fabc4ffac7da4bda308db6c"]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 6, '{"stamp":{"at":1798192955991,"uptime":1000000000356},"fact":{"joined":{"id":1897807699,"name":"Dara","door":"black","key":null,"applicant":false,"reserved":false}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 7, '{"stamp":{"at":1798192955991,"uptime":1000000000356},"fact":{"token_issued":[1897807699,"a380a0ee5f5f9f36cbcd6d3c311fb4b8869c9374769a3325b08d8b5e6eeb7694"]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 8, '{"stamp":{"at":1798192955995,"uptime":1000000000360},"fact":{"joined":{"id":3801604515,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":false}}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/seats', 9, '{"stamp":{"at":1798192955995,"uptime":1000000000360},"fact":{"token_issued":[3801604515,"fe4f07d1e2d4738ef1ae815d6fafa94f8e3136effd2b807c2efccb845bf841cd"]}}'),
	('game/1f74b175-7065-463b-beeb-9693b02e3d05/white', 0, '{"stamp":{"at":1798192955999,"uptime":1000000000364,"by":916239708},"fact":{"round":[{"ply":0,"era":0},{"sent":["captain","person"]}]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455', 0, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"created":{"names":{"white":"D","black":"B"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":1,"table":2,"teams":{"white":3,"black":1},"next":null}}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455', 1, '{"stamp":{"at":1798192956127,"uptime":1000000000492},"fact":"aborted"}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/notices', 0, '{"stamp":{"at":1798192956127,"uptime":1000000000492},"fact":{"kind":"ruling","by":"The organiser","text":"ruled that B forfeits to D","reason":"Because","side":null}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 0, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"invited":["white",{"secret":"c619b3eb2270b6e6f37e9c8ec2c7ecc0","once":false}]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 1, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"invited":["black",{"secret":"f5f1e9a0b978c32c10ddc5bf43d91336","once":false}]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 2, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"invited":["audience",{"secret":"1e82695286cffe44299bb79ad4d056cb","once":false}]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 3, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":275881542,"name":"D 1","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 4, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":486947589,"name":"D 2","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 5, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":3410408335,"name":"B 1","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 6, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":2041198864,"name":"B 2","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 7, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":1249318983,"name":"The organiser","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 8, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"token_issued":[1249318983,"1af5c28ed71ef55ae1c2ea05a21b6d0c7eb2c737517d23cde923cb4e4e23a4f2"]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 9, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":921953747,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 10, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"token_issued":[921953747,"59512dc9736c4c6a3f91930e40cc622591112f4a3a1f4ea208db0e7c89544176"]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 11, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"closed":["white",true]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 12, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"captain":275881542}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 13, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"closed":["black",true]}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 14, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"captain":3410408335}}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 15, '{"stamp":{"at":1798192956127,"uptime":1000000000492},"fact":"sealed"}'),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455/seats', 16, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":"sealed"}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701', 0, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"created":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":false,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":["1f74b175-7065-463b-beeb-9693b02e3d05"],"event":null}}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/black', 0, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"procedure":{"mode":"captain","discussion_s":null,"vote_s":30,"beat_the_flag":false}}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/black', 1, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"voice_link":null}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 0, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"invited":["black",{"secret":"c38df81fc87aa0974f04881036f7110e","once":false}]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 1, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"invited":["white",{"secret":"b7e32631e90210c85400a2270df6a192","once":false}]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 2, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"invited":["audience",{"secret":"b1a4f8781f1ee581f1df6186a6504540","once":false}]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 3, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"invited":["arbiter",{"secret":"f2467032a5c257a15a4b031969dd6031","once":false}]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 4, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"joined":{"id":916239708,"name":"Ana","door":"black","key":null,"applicant":false,"reserved":false}}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 5, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"token_issued":[916239708,"26874f8952a93bfdc4fa722ed8ca2666d1babd3d3fabc4ffac7da4bda308db6c"]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 6, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"joined":{"id":1897807699,"name":"Dara","door":"white","key":null,"applicant":false,"reserved":false}}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 7, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"token_issued":[1897807699,"a380a0ee5f5f9f36cbcd6d3c311fb4b8869c9374769a3325b08d8b5e6eeb7694"]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 8, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"joined":{"id":3801604515,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":false}}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/seats', 9, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"token_issued":[3801604515,"fe4f07d1e2d4738ef1ae815d6fafa94f8e3136effd2b807c2efccb845bf841cd"]}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/white', 0, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"procedure":{"mode":"captain","discussion_s":null,"vote_s":30,"beat_the_flag":false}}}'),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701/white', 1, '{"stamp":{"at":1798192956037,"uptime":1000000000402,"by":1897807699},"fact":{"voice_link":null}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530', 0, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"created":{"names":{"white":"C","black":"B"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":2,"table":2,"teams":{"white":2,"black":1},"next":null}}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/notices', 0, '{"stamp":{"at":1798192956219,"uptime":1000000000584},"fact":{"kind":"announcement","by":"The organiser","text":"Tea","reason":"Because","side":null}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 0, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"invited":["white",{"secret":"306c4a12b382214f19825aab40893525","once":false}]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 1, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"invited":["black",{"secret":"f5f1e9a0b978c32c10ddc5bf43d91336","once":false}]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 2, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"invited":["audience",{"secret":"1e82695286cffe44299bb79ad4d056cb","once":false}]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 3, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":3541391929,"name":"C 1","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 4, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":3007954081,"name":"C 2","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 5, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":3410408335,"name":"B 1","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 6, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":2041198864,"name":"B 2","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 7, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":1249318983,"name":"The organiser","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 8, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"token_issued":[1249318983,"1af5c28ed71ef55ae1c2ea05a21b6d0c7eb2c737517d23cde923cb4e4e23a4f2"]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 9, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":921953747,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 10, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"token_issued":[921953747,"59512dc9736c4c6a3f91930e40cc622591112f4a3a1f4ea208db0e7c89544176"]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 11, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"closed":["white",true]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 12, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"captain":3541391929}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 13, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"closed":["black",true]}}'),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530/seats', 14, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"captain":3410408335}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9', 0, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"created":{"names":{"white":"E","black":"A"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":2,"table":1,"teams":{"white":4,"black":0},"next":null}}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/notices', 0, '{"stamp":{"at":1798192956219,"uptime":1000000000584},"fact":{"kind":"announcement","by":"The organiser","text":"Tea","reason":"Because","side":null}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 0, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"invited":["white",{"secret":"341a1bb2b58447157cfe1b0baf944cef","once":false}]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 1, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"invited":["black",{"secret":"2f97e6863a04375764ffe179840dab80","once":false}]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 2, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"invited":["audience",{"secret":"1e82695286cffe44299bb79ad4d056cb","once":false}]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 3, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":3437493744,"name":"E 1","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 4, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":3394776688,"name":"E 2","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 5, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":3698688054,"name":"A 1","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 6, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"token_issued":[3698688054,"9d7cd265510697d4f6e62a4747fc33fd5018a9ea53ce3df15c5955cf8b78c6a2"]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 7, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":704074025,"name":"A 2","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 8, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":1249318983,"name":"The organiser","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 9, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"token_issued":[1249318983,"1af5c28ed71ef55ae1c2ea05a21b6d0c7eb2c737517d23cde923cb4e4e23a4f2"]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 10, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"joined":{"id":921953747,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 11, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"token_issued":[921953747,"59512dc9736c4c6a3f91930e40cc622591112f4a3a1f4ea208db0e7c89544176"]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 12, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"closed":["white",true]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 13, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"captain":3437493744}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 14, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"closed":["black",true]}}'),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9/seats', 15, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":{"captain":3698688054}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 0, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"created":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":6,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 1, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"turn":{"turn":{"moves":{"1":"e4"},"split":{"board":1,"move":"d4","rating":4}},"refund_ms":0}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 2, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"turn":{"turn":{"moves":{"1":"e5","2":"d5"},"split":{"board":1,"move":"c5","rating":3}},"refund_ms":0}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 3, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"turn":{"turn":{"moves":{"1":"Nf3","2":"c4","3":"Nf3"},"split":{"board":2,"move":"Bf4","rating":2}},"refund_ms":0}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 4, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"turn":{"turn":{"moves":{"1":"Nc6","2":"e6","3":"d6","4":"Nf6"},"split":{"board":3,"move":"e6","rating":1}},"refund_ms":0}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 5, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"turn":{"turn":{"moves":{"1":"Bb5","2":"Nc3","3":"d4","4":"e3","5":"d4"},"pass":{"from":1,"to":4}},"refund_ms":0}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 6, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"turn":{"turn":{"moves":{"1":"a6","2":"Nf6","3":"cxd4","4":"c5","5":"cxd4"}},"refund_ms":0}}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca/seats', 0, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"invited":["white",{"secret":"74d42df3730f07a333313d9d0072edd6","once":false}]}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca/seats', 1, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"invited":["black",{"secret":"d830bd81a00af7fe213c09069e936ebd","once":false}]}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca/seats', 2, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"invited":["audience",{"secret":"8c92120b0e7d7116e5cc7622dae37e02","once":false}]}}'),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca/seats', 3, '{"stamp":{"at":1798192956059,"uptime":1000000000424},"fact":{"invited":["arbiter",{"secret":"081c30d558641418c6223e7c92906fc2","once":false}]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3', 0, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"created":{"names":{"white":"A","black":"C"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":1,"table":1,"teams":{"white":0,"black":2},"next":null}}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3', 1, '{"stamp":{"at":1798192956122,"uptime":1000000000487,"by":921953747},"fact":{"ending":{"adjudication":{"board":1,"result":"1-0"}}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/notices', 0, '{"stamp":{"at":1798192956122,"uptime":1000000000487,"by":921953747},"fact":{"kind":"ruling","by":"Kim","text":"ruled 1-0 on board 1","reason":null,"side":null}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/notices', 1, '{"stamp":{"at":1798192956138,"uptime":1000000000504},"fact":{"kind":"ruling","by":"The organiser","text":"corrected A v C to 7.5 : 2.5","reason":"Because","side":null}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 0, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"invited":["white",{"secret":"2f97e6863a04375764ffe179840dab80","once":false}]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 1, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"invited":["black",{"secret":"306c4a12b382214f19825aab40893525","once":false}]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 2, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"invited":["audience",{"secret":"1e82695286cffe44299bb79ad4d056cb","once":false}]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 3, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":3698688054,"name":"A 1","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 4, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"token_issued":[3698688054,"9d7cd265510697d4f6e62a4747fc33fd5018a9ea53ce3df15c5955cf8b78c6a2"]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 5, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":704074025,"name":"A 2","door":"white","key":null,"applicant":false,"reserved":true}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 6, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":3541391929,"name":"C 1","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 7, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":3007954081,"name":"C 2","door":"black","key":null,"applicant":false,"reserved":true}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 8, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":1249318983,"name":"The organiser","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 9, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"token_issued":[1249318983,"1af5c28ed71ef55ae1c2ea05a21b6d0c7eb2c737517d23cde923cb4e4e23a4f2"]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 10, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"joined":{"id":921953747,"name":"Kim","door":"arbiter","key":null,"applicant":false,"reserved":true}}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 11, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"token_issued":[921953747,"59512dc9736c4c6a3f91930e40cc622591112f4a3a1f4ea208db0e7c89544176"]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 12, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"closed":["white",true]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 13, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"captain":3698688054}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 14, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"closed":["black",true]}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 15, '{"stamp":{"at":1798192956096,"uptime":1000000000461},"fact":{"captain":3541391929}}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 16, '{"stamp":{"at":1798192956138,"uptime":1000000000504},"fact":"sealed"}'),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3/seats', 17, '{"stamp":{"at":1798192956178,"uptime":1000000000543},"fact":"sealed"}');
INSERT INTO public.events VALUES
	('3885e11f-987a-4fbe-8103-50e02890ca29', true, 1798192956071, NULL, '{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","format":"swiss","teams":4}');
INSERT INTO public.formats VALUES
	(1);
INSERT INTO public.games VALUES
	('11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 'live', 1798192955959, NULL, '{"id":"11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3","setup":{"names":{"white":"Red Rooks","black":"Ночные кони"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":{"base_s":1800.0,"increment_s":5.0},"listed":true,"challenge":false,"ready_check":true,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null},"phase":"paused","ply":6,"to_move":"white","score":{"white":0,"black":0},"boards":[{"board":1,"rating":2,"fen":"r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"},{"board":2,"rating":2,"fen":"rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 2 4"},{"board":3,"rating":2,"fen":"rnbqkbnr/pp2pppp/3p4/8/3pP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 4"},{"board":4,"rating":3,"fen":"rnbqkb1r/pp2pppp/5n2/2pp4/3P1B2/4P3/PPP2PPP/RN1QKBNR w KQkq - 0 4"},{"board":5,"rating":1,"fen":"rnbqkbnr/pp1p1ppp/4p3/8/3pP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 4"}]}', NULL, NULL, false),
	('1f74b175-7065-463b-beeb-9693b02e3d05', NULL, 1798192956037, NULL, '{"id":"1f74b175-7065-463b-beeb-9693b02e3d05","setup":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":false,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null},"phase":"over","ply":2,"to_move":"white","score":{"white":4,"black":10},"boards":[{"board":1,"rating":10,"fen":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"}]}', NULL, NULL, false),
	('8dc7a624-575d-4b56-8d66-31f531f5f455', NULL, 1798192956127, NULL, '{"id":"8dc7a624-575d-4b56-8d66-31f531f5f455","setup":{"names":{"white":"D","black":"B"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":1,"table":2,"teams":{"white":3,"black":1},"next":null}},"phase":"aborted","ply":0,"to_move":"white","score":{"white":0,"black":0},"boards":[{"board":1,"rating":10,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}]}', '3885e11f-987a-4fbe-8103-50e02890ca29', '{"live":{"phase":"aborted","score":{"white":0,"black":0},"at":0},"public":{"phase":"aborted","score":{"white":0,"black":0},"at":0},"incidents":[{"line":0,"at":1798192956127,"kind":"ruling","by":"The organiser","text":"ruled that B forfeits to D","reason":"Because","side":null}]}', false),
	('934ec2a4-f499-4c1f-82a7-ab0f557b3701', NULL, 1798192956037, NULL, '{"id":"934ec2a4-f499-4c1f-82a7-ab0f557b3701","setup":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":false,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":["1f74b175-7065-463b-beeb-9693b02e3d05"],"event":null},"phase":"playing","ply":0,"to_move":"white","score":{"white":0,"black":0},"boards":[{"board":1,"rating":10,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}]}', NULL, NULL, false),
	('b55a6270-2ceb-4d7a-9fcc-b513bd0d2530', 'live', 1798192956178, NULL, '{"id":"b55a6270-2ceb-4d7a-9fcc-b513bd0d2530","setup":{"names":{"white":"C","black":"B"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":2,"table":2,"teams":{"white":2,"black":1},"next":null}},"phase":"playing","ply":0,"to_move":"white","score":{"white":0,"black":0},"boards":[{"board":1,"rating":10,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}]}', '3885e11f-987a-4fbe-8103-50e02890ca29', '{"live":{"phase":"playing","score":{"white":0,"black":0},"at":0},"public":{"phase":"playing","score":{"white":0,"black":0},"at":0},"incidents":[]}', true),
	('c196d7e1-bca2-4b14-b318-975ce71a80f9', 'live', 1798192956178, NULL, '{"id":"c196d7e1-bca2-4b14-b318-975ce71a80f9","setup":{"names":{"white":"E","black":"A"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":2,"table":1,"teams":{"white":4,"black":0},"next":null}},"phase":"playing","ply":0,"to_move":"white","score":{"white":0,"black":0},"boards":[{"board":1,"rating":10,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}]}', '3885e11f-987a-4fbe-8103-50e02890ca29', '{"live":{"phase":"playing","score":{"white":0,"black":0},"at":0},"public":{"phase":"playing","score":{"white":0,"black":0},"at":0},"incidents":[]}', true),
	('ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 'live', 1798192956059, NULL, '{"id":"ec9e42ae-b1e6-41d9-b0b8-b32d32093dca","setup":{"names":{"white":null,"black":null},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":6,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":null},"phase":"playing","ply":6,"to_move":"white","score":{"white":0,"black":0},"boards":[{"board":1,"rating":2,"fen":"r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"},{"board":2,"rating":2,"fen":"rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 2 4"},{"board":3,"rating":2,"fen":"rnbqkbnr/pp2pppp/3p4/8/3pP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 4"},{"board":4,"rating":3,"fen":"rnbqkb1r/pp2pppp/5n2/2pp4/3P1B2/4P3/PPP2PPP/RN1QKBNR w KQkq - 0 4"},{"board":5,"rating":1,"fen":"rnbqkbnr/pp1p1ppp/4p3/8/3pP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 4"}]}', NULL, NULL, false),
	('fa0669ea-a27c-423a-8d52-55d009d8e6d3', 'recent', 1798192956122, NULL, '{"id":"fa0669ea-a27c-423a-8d52-55d009d8e6d3","setup":{"names":{"white":"A","black":"C"},"settings":{"chips":10,"boards":5,"fen":null},"imported_turns":0,"time_control":null,"listed":true,"challenge":false,"ready_check":false,"mode":null,"computer":{"white":null,"black":null},"delay_s":0,"showcase":null,"earlier":[],"event":{"id":"3885e11f-987a-4fbe-8103-50e02890ca29","name":"Spring Cup","round":1,"table":1,"teams":{"white":0,"black":2},"next":null}},"phase":"over","ply":0,"to_move":"white","score":{"white":10,"black":0},"boards":[{"board":1,"rating":10,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}]}', '3885e11f-987a-4fbe-8103-50e02890ca29', '{"live":{"phase":"over","score":{"white":10,"black":0},"at":1798192956122},"public":{"phase":"over","score":{"white":10,"black":0},"at":1798192956122},"incidents":[{"line":1,"at":1798192956138,"kind":"ruling","by":"The organiser","text":"corrected A v C to 7.5 : 2.5","reason":"Because","side":null},{"line":0,"at":1798192956122,"kind":"ruling","by":"Kim","text":"ruled 1-0 on board 1","reason":null,"side":null}]}', false);
INSERT INTO public.heads VALUES
	('game/1f74b175-7065-463b-beeb-9693b02e3d05', 18),
	('game/8dc7a624-575d-4b56-8d66-31f531f5f455', 20),
	('game/ec9e42ae-b1e6-41d9-b0b8-b32d32093dca', 11),
	('game/11c1f1e0-4cc6-4ea9-9dcf-3af1ab2419e3', 53),
	('event/3885e11f-987a-4fbe-8103-50e02890ca29', 21),
	('game/fa0669ea-a27c-423a-8d52-55d009d8e6d3', 22),
	('game/b55a6270-2ceb-4d7a-9fcc-b513bd0d2530', 17),
	('game/934ec2a4-f499-4c1f-82a7-ab0f557b3701', 15),
	('game/c196d7e1-bca2-4b14-b318-975ce71a80f9', 18);
INSERT INTO public.heartbeat VALUES
	(1000000000731, NULL, '85df8fbf-7182-4447-8719-c72a8c9deda7');
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (log, "position");
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.formats
    ADD CONSTRAINT formats_pkey PRIMARY KEY (format);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heads
    ADD CONSTRAINT heads_pkey PRIMARY KEY (owner);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (game);
CREATE INDEX codes_by_event ON public.codes USING btree (event);
CREATE INDEX events_by_due ON public.events USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX events_listed ON public.events USING btree (created_at) WHERE listed;
CREATE INDEX games_by_due ON public.games USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX games_by_event ON public.games USING btree (event) WHERE (event IS NOT NULL);
CREATE INDEX games_by_shelf ON public.games USING btree (shelf, updated_at) WHERE (shelf IS NOT NULL);
CREATE INDEX games_running ON public.games USING btree (updated_at) WHERE running;
