-- The tables stay as they are. Their facts are upgraded in the same transaction, and older servers must refuse those.
PRAGMA user_version = 2;
