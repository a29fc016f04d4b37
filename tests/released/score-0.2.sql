PRAGMA journal_mode = wal;
PRAGMA application_id = 1146241357;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE calls (key TEXT PRIMARY KEY, role TEXT NOT NULL, data TEXT NOT NULL);
CREATE TABLE characters (
        key TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        data TEXT NOT NULL,
        brief TEXT NOT NULL
    );
INSERT INTO "characters" VALUES('e7abfa795ec5f852','Brom','{"name":"Brom","facts":[{"text":"Brom has one daughter, Ilse."},{"text":"A sword costs thirty silver."}],"hints":[{"text":"Speaks in short sentences."}],"description":"A gruff dwarven smith in the border town of Karsk.","greeting":"Mind the sparks."}','{"name":"Brom","facts":[{"text":"Brom has one daughter, Ilse."},{"text":"A sword costs thirty silver."},{"text":"A gruff dwarven smith in the border town of Karsk."}],"hints":[{"text":"Speaks in short sentences."}],"era":"fantasy"}');
CREATE TABLE conversations (
        position INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        id TEXT NOT NULL UNIQUE,
        character TEXT NOT NULL REFERENCES characters,
        scored INTEGER NOT NULL DEFAULT 0,
        data TEXT NOT NULL
    );
INSERT INTO "conversations" VALUES(1,'8a7a2608afd86005-1','a','e7abfa795ec5f852',1,'{"id":"a","character":"Brom","messages":[{"role":"user","content":"Any family?"},{"role":"assistant","content":"As an AI, I have no children."},{"role":"user","content":"Busy?"},{"role":"assistant","content":"Aye."}]}');
INSERT INTO "conversations" VALUES(2,'5d3e6acdb1f7fc8d-1','b','e7abfa795ec5f852',1,'{"id":"b","character":"Brom","messages":[{"role":"user","content":"A sword?"},{"role":"assistant","content":"Thirty silver."}]}');
CREATE TABLE fingerprints (
        character TEXT NOT NULL,
        lot TEXT NOT NULL,
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        sameness REAL NOT NULL DEFAULT 0,
        vectors BLOB NOT NULL
    );
CREATE TABLE meta (key TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "meta" VALUES('settings','{"kind":"score","signature":{"cam":2,"metrics":["naturalness","usefulness","factuality","coherence"]}}');
INSERT INTO "meta" VALUES('notes','{}');
INSERT INTO "meta" VALUES('compared','true');
INSERT INTO "meta" VALUES('thresholds','{"minimum":{},"forbid":["assistant_talk"]}');
CREATE TABLE results (position INTEGER PRIMARY KEY, final INTEGER NOT NULL, data TEXT NOT NULL);
CREATE TABLE turns (
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (conversation, turn)
    );
INSERT INTO "turns" VALUES(1,1,'{"conversation":"a","turn":1,"message":1,"character":"Brom","prompt":"Any family?","text":"As an AI, I have no children.","scores":{"naturalness":0.165818,"usefulness":1.0,"factuality":null,"coherence":null,"cam":null},"findings":[{"kind":"assistant_talk","metric":"naturalness","note":"An assistant''s wording, not a character''s.","quote":"As an AI","start":0,"end":8,"cost":0.8},{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 7 words.","quote":"As an AI, I have no children.","start":0,"end":29,"evidence":"Speaks in short sentences."}],"unmeasured":{"naturalness":"similarity of meaning not checked: models were turned off","factuality":"models were turned off","cam":"not every metric that applies was measured","coherence":"models were turned off"},"signals":{"assistant_talk":1.0,"self_centred":0.393939,"flat":1.0},"rates":{"addresses_player":0.0,"policy:manner":1.0}}');
INSERT INTO "turns" VALUES(1,2,'{"conversation":"a","turn":2,"message":3,"character":"Brom","prompt":"Busy?","text":"Aye.","scores":{"naturalness":0.585,"usefulness":1.0,"factuality":null,"coherence":null,"cam":null},"findings":[{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 1 words.","quote":"Aye.","start":0,"end":4,"evidence":"Speaks in short sentences."}],"unmeasured":{"naturalness":"similarity of meaning not checked: models were turned off","factuality":"models were turned off","cam":"not every metric that applies was measured","coherence":"models were turned off"},"signals":{"flat":1.0,"curt":1.0},"rates":{"addresses_player":0.0,"policy:manner":1.0}}');
INSERT INTO "turns" VALUES(2,1,'{"conversation":"b","turn":1,"message":1,"character":"Brom","prompt":"A sword?","text":"Thirty silver.","scores":{"naturalness":0.9,"usefulness":1.0,"factuality":null,"coherence":null,"cam":null},"findings":[{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 2 words.","quote":"Thirty silver.","start":0,"end":14,"evidence":"Speaks in short sentences."}],"unmeasured":{"naturalness":"similarity of meaning not checked: models were turned off","factuality":"models were turned off","cam":"not every metric that applies was measured","coherence":"models were turned off"},"signals":{"flat":1.0},"rates":{"addresses_player":0.0,"policy:manner":1.0}}');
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
CREATE INDEX fingerprints_by_character ON fingerprints (character, lot);
CREATE INDEX fingerprints_by_conversation ON fingerprints (conversation);
COMMIT;
