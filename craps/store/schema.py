"""The database's layout. Step n takes it from version n − 1 to n; a released step never changes."""

# "CRAP", so that someone else's database is never mistaken for an empty one of ours.
APPLICATION_ID = 0x43524150

STEPS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE sessions (
            id TEXT PRIMARY KEY,
            link TEXT NOT NULL UNIQUE,
            moves INTEGER NOT NULL,
            moved_at INTEGER NOT NULL,
            state TEXT NOT NULL,
            name TEXT NOT NULL,
            seed BLOB  -- only once the session has ended
        )""",
        "CREATE INDEX sessions_by_age ON sessions (moved_at)",
        """CREATE TABLE session_moves (
            session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (session, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            moved_at INTEGER NOT NULL,
            state TEXT NOT NULL
        )""",
        "CREATE INDEX tables_by_age ON tables (moved_at)",
        """CREATE TABLE table_moves (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            tap TEXT,  -- names the tap that made the move, so that a resent one counts once
            PRIMARY KEY (code, number)
        ) WITHOUT ROWID""",
        "CREATE UNIQUE INDEX table_taps ON table_moves (code, tap) WHERE tap IS NOT NULL",
        """CREATE TABLE table_worths (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            throw INTEGER NOT NULL,
            worths TEXT NOT NULL,  -- each player's, after that throw
            PRIMARY KEY (code, throw)
        ) WITHOUT ROWID""",
    ),
    (
        # The browser that started it. Unknown, and so null, for what version 1 stored.
        "ALTER TABLE sessions ADD COLUMN owner TEXT",
        "CREATE INDEX sessions_by_owner ON sessions (owner, moved_at)",
        "ALTER TABLE sessions ADD COLUMN played INTEGER NOT NULL DEFAULT 1",
        "UPDATE sessions SET played = json_array_length(state, '$.games') > 0",
        "CREATE INDEX unplayed_sessions ON sessions (moved_at) WHERE NOT played",
        "ALTER TABLE tables ADD COLUMN owner TEXT",
        "ALTER TABLE tables ADD COLUMN opened_by TEXT  /* the tap, so that it opens only one */",
        "CREATE INDEX tables_by_owner ON tables (owner)",
        # A deleted session's seed may be out, so a cookie this old must not bring it back.
        """CREATE TABLE deleted_sessions (
            owner TEXT PRIMARY KEY,  -- empty for everyone's
            moved_until INTEGER NOT NULL
        )""",
        """CREATE TABLE challenges (
            code TEXT PRIMARY KEY,
            rounds INTEGER NOT NULL,
            starter TEXT NOT NULL,
            owner TEXT NOT NULL,
            tap TEXT,  -- the one that started it, so that it starts only one
            listed INTEGER NOT NULL,
            played INTEGER NOT NULL DEFAULT 0,
            closed INTEGER NOT NULL DEFAULT 0,
            version INTEGER NOT NULL,
            moved_at INTEGER NOT NULL
        )""",
        "CREATE INDEX challenges_by_age ON challenges (moved_at)",
        "CREATE INDEX challenges_by_owner ON challenges (owner)",
        """CREATE TABLE challenge_entries (
            code TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
            number INTEGER NOT NULL,
            name TEXT NOT NULL,
            owner TEXT NOT NULL,
            session TEXT NOT NULL UNIQUE,  -- no reference, as the score outlives the session
            removed INTEGER NOT NULL DEFAULT 0,
            balance INTEGER NOT NULL,
            games INTEGER NOT NULL,
            shooter_wins INTEGER NOT NULL,
            counts TEXT NOT NULL,
            ended INTEGER NOT NULL,
            partial INTEGER NOT NULL,
            PRIMARY KEY (code, number),
            UNIQUE (owner, code)
        ) WITHOUT ROWID""",
    ),
    (
        # A duel on two phones. Its session's owner is the browser that started it.
        """CREATE TABLE duels (
            code TEXT PRIMARY KEY,
            session TEXT NOT NULL UNIQUE REFERENCES sessions ON DELETE CASCADE,
            guest TEXT,  -- the other browser; of a rematch, the only one that may join
            waiting INTEGER NOT NULL DEFAULT 1,
            rematch_of TEXT  -- a session
        )""",
        "CREATE INDEX duels_by_guest ON duels (guest)",
        "CREATE INDEX duels_by_rematch ON duels (rematch_of)",
        "CREATE INDEX waiting_duels ON duels (session) WHERE waiting",
    ),
)

VERSION = len(STEPS)
