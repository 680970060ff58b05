-- The facts are upgraded in the same transaction. Nodes of format 1 must neither start on those nor write beside them,
-- so the two functions that they write through go.
LOCK heads, heartbeat;
DELETE FROM formats;
INSERT INTO formats VALUES (2);
ALTER FUNCTION append RENAME TO write_group;
DROP FUNCTION beat;

-- The latest time in which no node was running: the uptime at which it was, and the Unix time of its end.
ALTER TABLE heartbeat ADD outage_uptime bigint, ADD outage_ended bigint;

-- was_off says that the node has just started or woken. If time stood still meanwhile, no other node was running.
CREATE FUNCTION beat(was_off boolean, OUT uptime_now bigint, OUT unix_now bigint, OUT outage bigint, OUT ended bigint)
LANGUAGE plpgsql SET lock_timeout = '4s' AS $$
BEGIN
    PERFORM FROM heartbeat FOR UPDATE;
    unix_now := unix_time();
    UPDATE heartbeat
    SET outage_uptime = uptime(heartbeat, unix_now), outage_ended = unix_now, uptime = uptime + 1
    WHERE was_off AND (unix IS NULL OR unix < unix_now - 1500);
    UPDATE heartbeat SET uptime = uptime(heartbeat, unix_now), unix = unix_now
    RETURNING uptime, outage_uptime, outage_ended INTO uptime_now, outage, ended;
END
$$;

CREATE FUNCTION erase_game(game_id text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- First, since that waits for a write that is under way.
    DELETE FROM heads WHERE owner = 'game/' || game_id;
    DELETE FROM entries WHERE log >= 'game/' || game_id AND log < 'game/' || game_id || '0';
    DELETE FROM games WHERE id = game_id;
END
$$;
