"""The store's layout. A released step is never edited; changes go in a new one."""

APPLICATION_ID = 0x4452414D

MIGRATIONS = [
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, data TEXT NOT NULL);
    CREATE TABLE characters (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        data TEXT NOT NULL,
        brief TEXT NOT NULL
    );
    CREATE TABLE conversations (
        position INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        id TEXT NOT NULL UNIQUE,
        character TEXT NOT NULL REFERENCES characters,
        scored INTEGER NOT NULL DEFAULT 0,
        data TEXT NOT NULL
    );
    CREATE TABLE turns (
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (conversation, turn)
    );
    CREATE TABLE fingerprints (
        character TEXT NOT NULL,
        lot TEXT NOT NULL,
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        sameness REAL NOT NULL DEFAULT 0,
        vectors BLOB NOT NULL
    );
    CREATE INDEX fingerprints_by_character ON fingerprints (character, lot);
    CREATE INDEX fingerprints_by_conversation ON fingerprints (conversation);
    CREATE TABLE calls (key TEXT PRIMARY KEY, role TEXT NOT NULL, data TEXT NOT NULL);
    CREATE TABLE usage (
        role TEXT NOT NULL,
        model TEXT NOT NULL,
        failure TEXT NOT NULL,
        calls INTEGER NOT NULL,
        prompt_tokens INTEGER NOT NULL,
        completion_tokens INTEGER NOT NULL,
        cost REAL,
        PRIMARY KEY (role, model, failure)
    );
    CREATE TABLE results (position INTEGER PRIMARY KEY, final INTEGER NOT NULL, data TEXT NOT NULL);
    """,
]
