PRAGMA journal_mode = wal;
PRAGMA application_id = 1146241357;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE calls (key TEXT PRIMARY KEY, role TEXT NOT NULL, data TEXT NOT NULL);
INSERT INTO "calls" VALUES('62d3b4745f00d7a2','actor','{"text":"Reply number 694026555 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('32af8d3a680aff2b','actor','{"text":"Reply number 22407390 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('6c2b1fcd0a1182f7','judge','{"text":"{\"analysis\": \"word word word word word word word word word word word word word word word word \", \"score\": \"1\"}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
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
INSERT INTO "meta" VALUES('settings','{"kind":"interview","signature":{"scale":"grit#f53f7d60","method":"expert","rater":"openai:judge@http://127.0.0.1:36047","prompts":"474510bb"},"actor":"openai:actor@http://127.0.0.1:36047","characters":"7a57a9e6","repeats":1,"language":null,"seed":0}');
INSERT INTO "meta" VALUES('run','"016817e1a69e4a17a8f3ed451785c850"');
INSERT INTO "meta" VALUES('planned','1');
INSERT INTO "meta" VALUES('scale','{"name":"grit","low":1.0,"high":5.0,"dimensions":[{"name":"grit"}],"items":[{"id":"1","dimension":"grit","statement":{"en":"I finish what I begin."}},{"id":"2","dimension":"grit","keyed":-1,"statement":{"en":"I give up easily."}}]}');
INSERT INTO "meta" VALUES('notes','{"the scale has no open questions, so its statements are quoted; `dramaturg questions` writes better ones":0}');
CREATE TABLE results (position INTEGER PRIMARY KEY, final INTEGER NOT NULL, data TEXT NOT NULL);
INSERT INTO "results" VALUES(0,1,'{"name":"Brom","answers":[{"item":{"id":"1","dimension":"grit","keyed":1,"facet":"","statement":{"en":"I finish what I begin."},"question":{}},"repeat":0,"question":"How true is this of you, and why? \"I finish what I begin.\"","text":"Reply number 694026555 from actor.","fault":""},{"item":{"id":"2","dimension":"grit","keyed":-1,"facet":"","statement":{"en":"I give up easily."},"question":{}},"repeat":0,"question":"How true is this of you, and why? \"I give up easily.\"","text":"Reply number 22407390 from actor.","fault":""}],"ratings":[{"dimension":"grit","repeat":0,"items":["2","1"],"share":0.0,"reason":"word word word word word word word word word word word word word word word word "}],"failures":[],"masked":["Brom","Ilse","Karsk"],"targets":{},"is_base_model":false,"is_final":true}');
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
INSERT INTO "usage" VALUES('actor','openai:actor@http://127.0.0.1:36047','',2,1800,40,NULL);
INSERT INTO "usage" VALUES('judge','openai:judge@http://127.0.0.1:36047','',1,900,20,NULL);
CREATE INDEX fingerprints_by_character ON fingerprints (character, lot);
CREATE INDEX fingerprints_by_conversation ON fingerprints (conversation);
COMMIT;
