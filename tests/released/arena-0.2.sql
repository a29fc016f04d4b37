PRAGMA journal_mode = wal;
PRAGMA application_id = 1146241357;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE calls (key TEXT PRIMARY KEY, role TEXT NOT NULL, data TEXT NOT NULL);
INSERT INTO "calls" VALUES('e7ec22698b5f4558','judge','{"text":"{\"next_user_line\": \"word word word word word word word word word word word word word word word word \"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('3d6c58be602dd58a','judge','{"text":"{\"next_user_line\": \"word word word word word word word word word word word word word word word word \"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('5cae57b651241d1c','actor','{"text":"Reply number 205095675 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('b906ddafe606590f','baseline','{"text":"Reply number 12707491 from baseline.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('55b2bc449403a519','actor','{"text":"Reply number 214059791 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('417e7143a87e9044','baseline','{"text":"Reply number 662995676 from baseline.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('0a2c3058dad35c2c','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\", \"next_user_line\": \"word word word word word word word word word word word word word word word word \"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('c27679269579df82','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\", \"next_user_line\": \"word word word word word word word word word word word word word word word word \"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('b20b79ad080889f4','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\", \"next_user_line\": \"word word word word word word word word word word word word word word word word \"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('2d69f7dfee72cbf8','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\", \"next_user_line\": \"word word word word word word word word word word word word word word word word \"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('04d300868bbccc7e','actor','{"text":"Reply number 192556091 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('9d8cb0eeb972cc55','baseline','{"text":"Reply number 805222557 from baseline.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('a3a8c1e47655b197','actor','{"text":"Reply number 122188000 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('5dd5440b167ec30d','baseline','{"text":"Reply number 166925033 from baseline.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('08e1e62b4ff80520','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('a60095ddae8feff8','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('09a0bc8c5c0fdc30','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('aae6b23eff19032a','judge','{"text":"{\"reason\": \"word word word word word word word word word word word word word word word word \", \"winner\": \"A\"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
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
CREATE TABLE fingerprints (
        character TEXT NOT NULL,
        lot TEXT NOT NULL,
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        sameness REAL NOT NULL DEFAULT 0,
        vectors BLOB NOT NULL
    );
CREATE TABLE meta (key TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "meta" VALUES('settings','{"kind":"arena","signature":{"protocol":"default","history":"shared","judges":["openai:judge@http://127.0.0.1:36047"],"player":null,"prompts":"4c1a3f94","cast":"b05c4f6a","turns":2,"seed":0},"until_decided":false,"actor":"openai:actor@http://127.0.0.1:36047","baseline":"openai:baseline@http://127.0.0.1:36047"}');
INSERT INTO "meta" VALUES('run','"4f5f89b8029a4db2aaf4230f4689b9dc"');
INSERT INTO "meta" VALUES('planned','2');
INSERT INTO "meta" VALUES('notes','{}');
INSERT INTO "meta" VALUES('cast','{"Brom/character-1":{"name":"Brom","facts":[{"text":"Brom has one daughter, Ilse."},{"text":"A sword costs thirty silver."}],"hints":[{"text":"Speaks in short sentences."}],"description":"A gruff dwarven smith in the border town of Karsk.","greeting":"Mind the sparks."},"Ilse/character-1":{"name":"Ilse"}}');
CREATE TABLE results (position INTEGER PRIMARY KEY, final INTEGER NOT NULL, data TEXT NOT NULL);
INSERT INTO "results" VALUES(0,1,'{"id":"Brom/character-1","character":"Brom","persona":"Brom","setting":"character","greeting":"Mind the sparks.","rounds":[{"line":"word word word word word word word word word word word word word word word word ","replies":{"actor":{"text":"Reply number 205095675 from actor.","ends_scene":false},"baseline":{"text":"Reply number 12707491 from baseline.","ends_scene":false}},"verdicts":[{"judge":"openai:judge@http://127.0.0.1:36047","first":"baseline","winner":"baseline","reason":"word word word word word word word word word word word word word word word word ","next_line":"word word word word word word word word word word word word word word word word"},{"judge":"openai:judge@http://127.0.0.1:36047","first":"actor","winner":"actor","reason":"word word word word word word word word word word word word word word word word ","next_line":"word word word word word word word word word word word word word word word word"}],"kept":"baseline"},{"line":"word word word word word word word word word word word word word word word word","replies":{"actor":{"text":"Reply number 192556091 from actor.","ends_scene":false},"baseline":{"text":"Reply number 805222557 from baseline.","ends_scene":false}},"verdicts":[{"judge":"openai:judge@http://127.0.0.1:36047","first":"baseline","winner":"baseline","reason":"word word word word word word word word word word word word word word word word ","next_line":""},{"judge":"openai:judge@http://127.0.0.1:36047","first":"actor","winner":"actor","reason":"word word word word word word word word word word word word word word word word ","next_line":""}],"kept":"baseline"}],"failures":{},"is_final":true}');
INSERT INTO "results" VALUES(1,1,'{"id":"Ilse/character-1","character":"Ilse","persona":"Ilse","setting":"character","greeting":"","rounds":[{"line":"word word word word word word word word word word word word word word word word ","replies":{"actor":{"text":"Reply number 214059791 from actor.","ends_scene":false},"baseline":{"text":"Reply number 662995676 from baseline.","ends_scene":false}},"verdicts":[{"judge":"openai:judge@http://127.0.0.1:36047","first":"actor","winner":"actor","reason":"word word word word word word word word word word word word word word word word ","next_line":"word word word word word word word word word word word word word word word word"},{"judge":"openai:judge@http://127.0.0.1:36047","first":"baseline","winner":"baseline","reason":"word word word word word word word word word word word word word word word word ","next_line":"word word word word word word word word word word word word word word word word"}],"kept":"actor"},{"line":"word word word word word word word word word word word word word word word word","replies":{"actor":{"text":"Reply number 122188000 from actor.","ends_scene":false},"baseline":{"text":"Reply number 166925033 from baseline.","ends_scene":false}},"verdicts":[{"judge":"openai:judge@http://127.0.0.1:36047","first":"baseline","winner":"baseline","reason":"word word word word word word word word word word word word word word word word ","next_line":""},{"judge":"openai:judge@http://127.0.0.1:36047","first":"actor","winner":"actor","reason":"word word word word word word word word word word word word word word word word ","next_line":""}],"kept":"baseline"}],"failures":{},"is_final":true}');
CREATE TABLE turns (
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (conversation, turn)
    );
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
INSERT INTO "usage" VALUES('judge','openai:judge@http://127.0.0.1:36047','',10,9000,200,NULL);
INSERT INTO "usage" VALUES('actor','openai:actor@http://127.0.0.1:36047','',4,3600,80,NULL);
INSERT INTO "usage" VALUES('baseline','openai:baseline@http://127.0.0.1:36047','',4,3600,80,NULL);
CREATE INDEX fingerprints_by_character ON fingerprints (character, lot);
CREATE INDEX fingerprints_by_conversation ON fingerprints (conversation);
COMMIT;
