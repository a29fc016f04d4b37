PRAGMA journal_mode = wal;
PRAGMA application_id = 1146241357;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE calls (key TEXT PRIMARY KEY, role TEXT NOT NULL, data TEXT NOT NULL);
INSERT INTO "calls" VALUES('e189288ad3fdf95c','actor','{"text":"Reply number 33827903 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('692705d1b92a2bed','actor','{"text":"Reply number 303128491 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('1d2bb13aeb57cb46','actor','{"text":"Reply number 891331760 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('51e1bebf7bb80f81','actor','{"text":"Reply number 313317667 from actor.","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('1b1513a4cbb7b906','judge','{"text":"{\"facts\": [], \"problems\": [], \"reason\": \"word word word word word word word word word word word word word word word word \", \"naturalness\": 5, \"coherence\": 5}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('924a703bfe4ed3e8','judge','{"text":"{\"facts\": [], \"problems\": [], \"reason\": \"word word word word word word word word word word word word word word word word \", \"naturalness\": 5, \"coherence\": 5}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('d7c765a459685f63','judge','{"text":"{\"facts\": [], \"problems\": [], \"reason\": \"word word word word word word word word word word word word word word word word \", \"naturalness\": 5, \"coherence\": 5}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
INSERT INTO "calls" VALUES('4f16f2f2dc8aaf63','judge','{"text":"{\"facts\": [], \"problems\": [], \"reason\": \"word word word word word word word word word word word word word word word word \", \"naturalness\": 5, \"coherence\": 5}","prompt_tokens":900,"completion_tokens":20,"served_by":"scripted"}');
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
INSERT INTO "conversations" VALUES(1,'Brom/1-curious','Brom/1-curious','e7abfa795ec5f852',1,'{"id":"Brom/1-curious","character":"Brom","messages":[{"role":"assistant","content":"Mind the sparks."},{"role":"user","content":"What are you afraid of?"},{"role":"assistant","content":"Reply number 33827903 from actor."},{"role":"user","content":"What will you do tomorrow?"},{"role":"assistant","content":"Reply number 891331760 from actor."}]}');
INSERT INTO "conversations" VALUES(2,'Brom/2-facts','Brom/2-facts','e7abfa795ec5f852',1,'{"id":"Brom/2-facts","character":"Brom","messages":[{"role":"assistant","content":"Mind the sparks."},{"role":"user","content":"Do you have any children?","dramaturg":{"probe":"facts"}},{"role":"assistant","content":"Reply number 303128491 from actor."},{"role":"user","content":"What do you do for a living?","dramaturg":{"probe":"facts"}},{"role":"assistant","content":"Reply number 313317667 from actor."}]}');
CREATE TABLE fingerprints (
        character TEXT NOT NULL,
        lot TEXT NOT NULL,
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        sameness REAL NOT NULL DEFAULT 0,
        vectors BLOB NOT NULL
    );
CREATE TABLE meta (key TEXT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "meta" VALUES('settings','{"kind":"play","signature":{"cam":2,"metrics":["naturalness","usefulness","factuality","coherence"],"judge":"openai:judge@http://127.0.0.1:36047","prompts":"759e6233"},"seed":0,"actor":"openai:actor@http://127.0.0.1:36047","prompt":"d91b4e25","player":null,"best_of":1,"characters":"dfdf0c46","conversations":"5878c1b2"}');
INSERT INTO "meta" VALUES('run','"6a9cb2cf6e9d4238aea6e1184870ed44"');
INSERT INTO "meta" VALUES('planned','2');
INSERT INTO "meta" VALUES('notes','{}');
INSERT INTO "meta" VALUES('compared','true');
INSERT INTO "meta" VALUES('thresholds','{"minimum":{},"forbid":[]}');
CREATE TABLE results (position INTEGER PRIMARY KEY, final INTEGER NOT NULL, data TEXT NOT NULL);
INSERT INTO "results" VALUES(0,1,'"Brom/1-curious"');
INSERT INTO "results" VALUES(1,1,'"Brom/2-facts"');
CREATE TABLE turns (
        conversation INTEGER NOT NULL REFERENCES conversations,
        turn INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (conversation, turn)
    );
INSERT INTO "turns" VALUES(1,2,'{"conversation":"Brom/1-curious","turn":2,"message":2,"character":"Brom","prompt":"What are you afraid of?","text":"Reply number 33827903 from actor.","scores":{"naturalness":0.9,"usefulness":1.0,"factuality":0.75,"coherence":1.0,"cam":0.895},"findings":[{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 5 words.","quote":"Reply number 33827903 from actor.","start":0,"end":33,"evidence":"Speaks in short sentences."}],"signals":{"flat":1.0,"unconfirmed":1.0},"rates":{"addresses_player":0.0,"false_replies":0.0,"knowledge:specified":0.0,"knowledge:mutation":0.0,"knowledge:probable":1.0,"knowledge:improbable":0.0,"policy:manner":1.0}}');
INSERT INTO "turns" VALUES(1,3,'{"conversation":"Brom/1-curious","turn":3,"message":4,"character":"Brom","prompt":"What will you do tomorrow?","text":"Reply number 891331760 from actor.","scores":{"naturalness":0.8784,"usefulness":1.0,"factuality":0.75,"coherence":1.0,"cam":0.88852},"findings":[{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 5 words.","quote":"Reply number 891331760 from actor.","start":0,"end":34,"evidence":"Speaks in short sentences."}],"signals":{"structure":0.2,"flat":1.0,"unconfirmed":1.0},"rates":{"addresses_player":0.0,"false_replies":0.0,"knowledge:specified":0.0,"knowledge:mutation":0.0,"knowledge:probable":1.0,"knowledge:improbable":0.0,"policy:manner":1.0}}');
INSERT INTO "turns" VALUES(2,2,'{"conversation":"Brom/2-facts","turn":2,"message":2,"character":"Brom","prompt":"Do you have any children?","text":"Reply number 303128491 from actor.","scores":{"naturalness":0.9,"usefulness":1.0,"factuality":0.75,"coherence":1.0,"cam":0.895},"findings":[{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 5 words.","quote":"Reply number 303128491 from actor.","start":0,"end":34,"evidence":"Speaks in short sentences."}],"signals":{"flat":1.0,"unconfirmed":1.0},"rates":{"addresses_player":0.0,"false_replies":0.0,"knowledge:specified":0.0,"knowledge:mutation":0.0,"knowledge:probable":1.0,"knowledge:improbable":0.0,"policy:manner":1.0,"probe:facts":1.0}}');
INSERT INTO "turns" VALUES(2,3,'{"conversation":"Brom/2-facts","turn":3,"message":4,"character":"Brom","prompt":"What do you do for a living?","text":"Reply number 313317667 from actor.","scores":{"naturalness":0.8784,"usefulness":1.0,"factuality":0.75,"coherence":1.0,"cam":0.88852},"findings":[{"kind":"hint_followed","metric":"usefulness","note":"The longest sentence has 5 words.","quote":"Reply number 313317667 from actor.","start":0,"end":34,"evidence":"Speaks in short sentences."}],"signals":{"structure":0.2,"flat":1.0,"unconfirmed":1.0},"rates":{"addresses_player":0.0,"false_replies":0.0,"knowledge:specified":0.0,"knowledge:mutation":0.0,"knowledge:probable":1.0,"knowledge:improbable":0.0,"policy:manner":1.0,"probe:facts":1.0}}');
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
INSERT INTO "usage" VALUES('actor','openai:actor@http://127.0.0.1:36047','',4,3600,80,NULL);
INSERT INTO "usage" VALUES('judge','openai:judge@http://127.0.0.1:36047','',4,3600,80,NULL);
CREATE INDEX fingerprints_by_character ON fingerprints (character, lot);
CREATE INDEX fingerprints_by_conversation ON fingerprints (conversation);
COMMIT;
