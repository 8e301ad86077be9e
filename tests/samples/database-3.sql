BEGIN TRANSACTION;
CREATE TABLE chat (id TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
CREATE TABLE deals (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    seed TEXT NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    UNIQUE (day, game)
);
INSERT INTO "deals" VALUES('R7Ynn1r7FPApjBD3','pandemic','{"brink": true, "challenges": [], "confirm": true, "edition": 2009, "epidemics": 7, "events": [], "hands": "open", "players": 2}','136167649346974067721328964862880310394','shared',NULL);
INSERT INTO "deals" VALUES('syAHUecYeV-S8lGm','pandemic','{"brink": false, "challenges": [], "confirm": true, "edition": 2009, "epidemics": 5, "hands": "open", "players": 2}','61585083491389446967298892433729348588','daily','2026-03-01');
INSERT INTO "deals" VALUES('el1RUW1KGN4bRuDP','cthulhu','{"confirm": true, "difficulty": "standard", "players": 2}','187793503746957085607985224753293522197','daily','2026-03-01');
CREATE TABLE games (id TEXT PRIMARY KEY, facts TEXT NOT NULL, opening TEXT NOT NULL, created TEXT NOT NULL);
INSERT INTO "games" VALUES('kp4pDWDU0dXjdRii','{"online":false,"dealt":true,"fixed":true,"known":true,"source":"shared","salt":"216746dc958260efa126cfcf334b8789","settings":{"window_seconds":null,"consent":true,"bot_seconds":1.0,"locked":false},"host":"m1","members":{"m1":{"id":"m1","holder":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","name":"","key":null,"sides":["team"],"gone":false}},"members_made":1,"seats":{"p1":{"member":"m1","bot":null,"role":null,"pauses":"usual"},"p2":{"member":"m1","bot":null,"role":null,"pauses":"usual"}}}','stemtide record 1
game: pandemic
rules: 1
players: 2
epidemics: 7
brink: true
challenges: none
edition: 2009
hands: open
confirm: true
events: none
seed: 136167649346974067721328964862880310394','2026-12-25T18:53:22.261+00:00');
INSERT INTO "games" VALUES('4dp-FO_-LQ3kwWKc','{"online":false,"dealt":true,"fixed":true,"known":true,"source":"daily","salt":"63937ed1a07abf471a107b92ad6f3d9b","settings":{"window_seconds":null,"consent":true,"bot_seconds":1.0,"locked":false},"host":"m1","members":{"m1":{"id":"m1","holder":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","name":"","key":null,"sides":["team"],"gone":false}},"members_made":1,"seats":{"p1":{"member":"m1","bot":null,"role":null,"pauses":"usual"},"p2":{"member":"m1","bot":null,"role":null,"pauses":"usual"}}}','stemtide record 1
game: pandemic
rules: 1
players: 2
epidemics: 5
brink: false
challenges: none
edition: 2009
hands: open
confirm: true
seed: 61585083491389446967298892433729348588','2026-12-25T18:53:25.141+00:00');
CREATE TABLE members (id TEXT, holder TEXT, host INTEGER NOT NULL, PRIMARY KEY (id, holder)) WITHOUT ROWID;
INSERT INTO "members" VALUES('4dp-FO_-LQ3kwWKc','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1);
INSERT INTO "members" VALUES('kp4pDWDU0dXjdRii','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',1);
CREATE TABLE moves (id TEXT, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',0,'p1: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',1,'p1: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',2,'p2: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',3,'p2: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',4,'p1: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',5,'p1: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',6,'p1: discard madrid');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',7,'p2: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',8,'p2: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',9,'p1: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',10,'p1: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',11,'p1: discard kinshasa');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',12,'p1: discard lagos');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',13,'p2: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',14,'p2: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',15,'p2: discard milan');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',16,'p1: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',17,'p1: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',18,'p1: discard miami');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',19,'p1: discard sao-paulo');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',20,'p2: pass');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',21,'p2: continue');
INSERT INTO "moves" VALUES('kp4pDWDU0dXjdRii',22,'p2: discard atlanta');
CREATE TABLE progress (
    id TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    updated TEXT NOT NULL,
    summary TEXT NOT NULL,
    state TEXT NOT NULL,
    position TEXT NOT NULL
);
INSERT INTO "progress" VALUES('kp4pDWDU0dXjdRii',23,'2026-12-25T18:53:24.618+00:00','{"game":"pandemic","options":{"players":2,"epidemics":7,"brink":true,"challenges":[],"edition":2009,"hands":"open","confirm":true,"events":[]},"roles":["field-operative","dispatcher"],"turn":8,"result":{"winner":"nobody","reason":"outbreaks","score":0},"online":false,"phase":"over","known":true,"kind":"shared","damaged":false}','{"version":24,"unseen":0,"marks":[22],"moment":{"declined":[],"closes_at":null,"requests":[],"proposals":[],"thought":null,"thought_from":98,"refused":[],"refusals":0}}','{"format":1,"game":"pandemic","options":{"players":2,"epidemics":7,"brink":true,"challenges":[],"edition":2009,"hands":"open","confirm":true,"events":[]},"waiting":"over","current":"p2","cubes":{"atlanta":{"blue":1},"madrid":{"blue":3},"milan":{"blue":3},"montreal":{"blue":1},"new-york":{"blue":1},"paris":{"blue":3},"san-francisco":{"red":2},"washington":{"blue":3},"bogota":{"yellow":2},"khartoum":{"black":1},"kinshasa":{"yellow":1},"miami":{"blue":1},"santiago":{"yellow":3},"algiers":{"black":3},"baghdad":{"black":3},"cairo":{"black":3},"delhi":{"black":1},"istanbul":{"black":2},"karachi":{"black":2},"moscow":{"black":1},"riyadh":{"black":3},"tehran":{"black":3},"hong-kong":{"red":1},"manila":{"red":1},"osaka":{"red":3},"seoul":{"red":2},"shanghai":{"red":3},"taipei":{"red":3},"tokyo":{"red":3}},"stations":["atlanta"],"cures":{},"supply":{"blue":8,"yellow":18,"black":2,"red":6},"outbreaks":8,"epidemics_drawn":3,"player_piles":[5,7,7,6,6],"player_discards":["madrid","kinshasa","lagos","milan","miami","sao-paulo","atlanta"],"infection_layers":[7,5],"infection_discards":["tehran","riyadh"],"strain":null,"strain_effects":[],"removed_cubes":{},"travel_ban":null,"quiet_night":false,"actions_left":0,"bt":null,"players":[{"role":"field-operative","at":"atlanta","stored":null,"samples":{},"hand":["baghdad","cairo","delhi","beijing","hong-kong","manila","osaka"]},{"role":"dispatcher","at":"atlanta","stored":null,"samples":{},"hand":["montreal","st-petersburg","washington","bogota","santiago","riyadh","tehran"]}],"player_deck":["buenos-aires","mexico-city","algiers","moscow","taipei","san-francisco","epidemic","ho-chi-minh-city","los-angeles","lima","istanbul","bangkok","epidemic","karachi","khartoum","sydney","chicago","shanghai","chennai","tokyo","new-york","kolkata","mumbai","london","epidemic","epidemic","johannesburg","essen","seoul","paris","jakarta"],"infection_deck":["milan","bogota","taipei","madrid","cairo","washington","tokyo","istanbul","santiago","algiers","kinshasa","paris","lagos","moscow","st-petersburg","san-francisco","ho-chi-minh-city","kolkata","khartoum","sao-paulo","essen","shanghai","hong-kong","chicago","new-york","miami","mexico-city","bangkok","seoul","montreal","manila","jakarta","osaka","karachi","beijing","delhi","baghdad","chennai","london","sydney","atlanta","buenos-aires","lima","mumbai","los-angeles","johannesburg"],"seed":"136167649346974067721328964862880310394","resume":{"turn":8,"shuffles":3,"steps":[],"part":null,"result":{"winner":"nobody","reason":"outbreaks","score":0},"has_drawn":true,"used":[],"just_cured":null,"hazards_drawn":[],"bt_trail":null,"treated":{},"mobile_hospital":false,"special_orders":[],"bt_secrets":null,"looks":[],"shown":[[],[]],"removed_player_cards":[],"removed_infection_cards":[]}}');
INSERT INTO "progress" VALUES('4dp-FO_-LQ3kwWKc',0,'2026-12-25T18:53:25.141+00:00','{"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"roles":["quarantine-specialist","scientist"],"turn":1,"result":null,"online":false,"phase":"playing","known":true,"kind":"daily","damaged":false}','{"version":1,"unseen":0,"marks":[],"moment":{"declined":[],"closes_at":null,"requests":[],"proposals":[],"thought":null,"thought_from":0,"refused":[],"refusals":0}}','{"format":1,"game":"pandemic","options":{"players":2,"epidemics":5,"brink":false,"challenges":[],"edition":2009,"hands":"open","confirm":true},"waiting":"action","current":"p2","cubes":{"atlanta":{"blue":1},"madrid":{"blue":2},"khartoum":{"yellow":2},"los-angeles":{"yellow":3},"baghdad":{"black":1},"karachi":{"black":2},"kolkata":{"black":1},"riyadh":{"black":3},"beijing":{"red":3}},"stations":["atlanta"],"cures":{},"supply":{"blue":21,"yellow":19,"black":17,"red":21},"outbreaks":0,"epidemics_drawn":0,"player_piles":[10,10,10,10,10],"player_discards":[],"infection_layers":[],"infection_discards":["riyadh","beijing","los-angeles","khartoum","madrid","karachi","kolkata","atlanta","baghdad"],"strain":null,"strain_effects":[],"removed_cubes":{},"travel_ban":null,"quiet_night":false,"actions_left":4,"bt":null,"players":[{"role":"quarantine-specialist","at":"atlanta","stored":null,"samples":{},"hand":["bogota","kinshasa","karachi","beijing"]},{"role":"scientist","at":"atlanta","stored":null,"samples":{},"hand":["madrid","los-angeles","seoul","airlift"]}],"player_deck":["one-quiet-night","forecast","mexico-city","khartoum","baghdad","montreal","moscow","epidemic","tehran","taipei","sydney","manila","istanbul","new-york","shanghai","santiago","bangkok","algiers","milan","epidemic","chicago","epidemic","hong-kong","atlanta","cairo","essen","kolkata","miami","san-francisco","mumbai","lima","riyadh","tokyo","jakarta","washington","lagos","epidemic","resilient-population","johannesburg","osaka","delhi","london","paris","st-petersburg","sao-paulo","ho-chi-minh-city","epidemic","buenos-aires","chennai","government-grant"],"infection_deck":["mumbai","algiers","manila","istanbul","san-francisco","kinshasa","montreal","ho-chi-minh-city","tokyo","mexico-city","st-petersburg","chennai","essen","bangkok","johannesburg","lagos","seoul","taipei","chicago","washington","buenos-aires","moscow","hong-kong","london","sao-paulo","jakarta","bogota","milan","lima","paris","osaka","cairo","miami","sydney","santiago","shanghai","delhi","new-york","tehran"],"seed":"61585083491389446967298892433729348588","resume":{"turn":1,"shuffles":0,"steps":[{"step":"actions","detail":0}],"part":null,"result":null,"has_drawn":false,"used":[],"just_cured":null,"hazards_drawn":[],"bt_trail":null,"treated":{},"mobile_hospital":false,"special_orders":[],"bt_secrets":null,"looks":[],"shown":[[],[]],"removed_player_cards":[],"removed_infection_cards":[]}}');
CREATE TABLE results (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    seed TEXT NOT NULL,
    finished TEXT NOT NULL,
    outcome TEXT NOT NULL,
    kind TEXT NOT NULL,
    bots INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    name TEXT,
    UNIQUE (id, holder)
);
INSERT INTO "results" VALUES('jkoLmeM_ZwlxXmqY','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','136167649346974067721328964862880310394','2026-12-25T18:53:21.874+00:00','{"game":"pandemic","options":{"players":2,"epidemics":7,"brink":true,"challenges":[],"edition":2009,"hands":"open","confirm":true,"events":[]},"turn":8,"result":{"winner":"nobody","reason":"outbreaks","score":0},"side":"team","roles":["field-operative","dispatcher"],"people":1}','fresh',0,0,NULL);
INSERT INTO "results" VALUES('kp4pDWDU0dXjdRii','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','136167649346974067721328964862880310394','2026-12-25T18:53:24.618+00:00','{"game":"pandemic","options":{"players":2,"epidemics":7,"brink":true,"challenges":[],"edition":2009,"hands":"open","confirm":true,"events":[]},"turn":8,"result":{"winner":"nobody","reason":"outbreaks","score":0},"side":"team","roles":["field-operative","dispatcher"],"people":1}','shared',0,0,'Ben');
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "secrets" VALUES('deals','e362999ccabe69ec12019135f9312b69713cec9ec07d58a7ca777ec00778e6e8');
CREATE TABLE sittings (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    seed TEXT NOT NULL,
    bots INTEGER NOT NULL DEFAULT 0,
    hints INTEGER NOT NULL DEFAULT 0,
    UNIQUE (id, holder)
);
INSERT INTO "sittings" VALUES('jkoLmeM_ZwlxXmqY','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','136167649346974067721328964862880310394',0,0);
INSERT INTO "sittings" VALUES('kp4pDWDU0dXjdRii','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','136167649346974067721328964862880310394',0,0);
INSERT INTO "sittings" VALUES('4dp-FO_-LQ3kwWKc','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','61585083491389446967298892433729348588',0,0);
CREATE INDEX members_by_holder ON members (holder)
;
CREATE INDEX deals_by_seed ON deals (seed);
CREATE INDEX sittings_by_seed ON sittings (seed, holder);
CREATE INDEX results_by_holder ON results (holder, finished);
CREATE INDEX results_by_seed ON results (seed)
;
COMMIT;
PRAGMA user_version = 3;
