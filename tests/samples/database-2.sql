BEGIN TRANSACTION;
CREATE TABLE chat (id TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
INSERT INTO "chat" VALUES('s1mRAr63qfrVfCPC',1,'{"n":1,"at":1798211518808,"member":null,"name":null,"text":"Ben joined.","code":"announce.joined","details":{"name":"Ben"}}');
INSERT INTO "chat" VALUES('s1mRAr63qfrVfCPC',2,'{"n":2,"at":1798211518833,"member":null,"name":null,"text":"Ben now plays Player 2.","code":"announce.seat-taken","details":{"name":"Ben","seat":"p2"}}');
INSERT INTO "chat" VALUES('s1mRAr63qfrVfCPC',3,'{"n":3,"at":1798211518855,"member":null,"name":null,"text":"Tom joined.","code":"announce.joined","details":{"name":"Tom"}}');
INSERT INTO "chat" VALUES('s1mRAr63qfrVfCPC',4,'{"n":4,"at":1798211518883,"member":null,"name":null,"text":"Tom now plays Bio-Terrorist.","code":"announce.seat-taken","details":{"name":"Tom","seat":"bt"}}');
INSERT INTO "chat" VALUES('s1mRAr63qfrVfCPC',5,'{"n":5,"at":1798211518909,"member":null,"name":null,"text":"The game has started. This is a known deal: somebody may know the order of the cards.","code":"announce.dealt-known","details":{}}');
INSERT INTO "chat" VALUES('s1mRAr63qfrVfCPC',6,'{"n":6,"at":1798211519252,"member":"m2","name":"Ben","text":"Grüße","code":null,"details":null}');
CREATE TABLE games (id TEXT PRIMARY KEY, facts TEXT NOT NULL, opening TEXT NOT NULL, created TEXT NOT NULL);
INSERT INTO "games" VALUES('s1mRAr63qfrVfCPC','{"online":true,"dealt":true,"fixed":false,"known":true,"salt":"a615d776779c1e6c7da458a7a9acf0eb","settings":{"window_seconds":null,"consent":true,"bot_seconds":1.0,"locked":false},"host":"m1","members":{"m1":{"id":"m1","holder":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","key":null,"sides":["team"],"gone":false},"m2":{"id":"m2","holder":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","name":"Ben","key":null,"sides":["team"],"gone":false},"m3":{"id":"m3","holder":"80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238","name":"Tom","key":null,"sides":["bt"],"gone":false}},"members_made":3,"seats":{"p1":{"member":"m1","bot":null,"role":"dispatcher","pauses":"usual"},"p2":{"member":"m2","bot":null,"role":"medic","pauses":"always"},"bt":{"member":"m3","bot":null,"role":null,"pauses":"usual"}}}','stemtide record 1
game: pandemic
rules: 1
players: 2
epidemics: 5
brink: true
challenges: bio-terrorist
edition: 2009
hands: open
confirm: true
roles: dispatcher, medic
events: none
seed: 1','2026-12-25T15:11:58.769+00:00');
INSERT INTO "games" VALUES('TyXY4KL_s8n4L99s','{"online":true,"dealt":false,"fixed":false,"known":false,"salt":"b97170dc6a01f22b8db4aa36cfe11a8e","settings":{"window_seconds":20.0,"consent":true,"bot_seconds":1.0,"locked":false},"host":"m1","members":{"m1":{"id":"m1","holder":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","key":null,"sides":[],"gone":false}},"members_made":1,"seats":{"p1":{"member":"m1","bot":null,"role":"hunter","pauses":"usual"},"p2":{"member":null,"bot":"expert","role":null,"pauses":"usual"}}}','stemtide record 1
game: cthulhu
rules: 1
players: 2
difficulty: standard
confirm: true
seed: 313211053657601789484182716333603143534','2026-12-25T15:11:59.350+00:00');
CREATE TABLE members (id TEXT, holder TEXT, host INTEGER NOT NULL, PRIMARY KEY (id, holder)) WITHOUT ROWID;
INSERT INTO "members" VALUES('TyXY4KL_s8n4L99s','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1);
INSERT INTO "members" VALUES('s1mRAr63qfrVfCPC','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1);
INSERT INTO "members" VALUES('s1mRAr63qfrVfCPC','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0);
INSERT INTO "members" VALUES('s1mRAr63qfrVfCPC','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964',0);
CREATE TABLE moves (id TEXT, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
INSERT INTO "moves" VALUES('s1mRAr63qfrVfCPC',0,'bt: start seoul');
INSERT INTO "moves" VALUES('s1mRAr63qfrVfCPC',1,'p2: pass');
INSERT INTO "moves" VALUES('s1mRAr63qfrVfCPC',2,'p2: continue');
INSERT INTO "moves" VALUES('s1mRAr63qfrVfCPC',3,'bt: drive tokyo');
INSERT INTO "moves" VALUES('s1mRAr63qfrVfCPC',4,'bt: pass');
INSERT INTO "moves" VALUES('s1mRAr63qfrVfCPC',5,'p1: drive chicago');
CREATE TABLE progress (
    id TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    updated TEXT NOT NULL,
    summary TEXT NOT NULL,
    state TEXT NOT NULL,
    position TEXT NOT NULL
);
INSERT INTO "progress" VALUES('s1mRAr63qfrVfCPC',6,'2026-12-25T15:11:59.271+00:00','{"game":"pandemic","options":{"players":2,"epidemics":5,"brink":true,"challenges":["bio-terrorist"],"edition":2009,"hands":"open","confirm":true,"events":[]},"roles":["dispatcher","medic"],"turn":2,"result":null,"online":true,"phase":"playing","known":true,"damaged":false}','{"version":5,"unseen":1,"marks":[5],"moment":{"declined":[],"closes_at":null,"requests":[{"id":"394e7a546a8d","seat":"p1","lines":["p1: drive p2 miami"],"asks":[{"seat":"p2","kind":"move","to":"miami","card":null,"allowed":false}],"steps":[{"code":"step.pandemic.drive.pawn","details":{"pawn":"p2","to":"miami"},"notes":[],"seat":"p1","verb":"drive","places":["miami"],"legs":[{"pawn":"p2","from":"atlanta","to":"miami","road":true}]}],"thought":null,"closes_at":null}],"proposals":[{"id":"c5057a25f115","member":"m2","seat":"p1","lines":["p1: drive montreal"],"steps":[{"code":"step.pandemic.drive","details":{"to":"montreal"},"notes":[],"seat":"p1","verb":"drive","places":["montreal"],"legs":[{"pawn":"p1","from":"chicago","to":"montreal","road":true}]}]}],"thought":null,"thought_from":27,"refused":[],"refusals":0}}','{"format":1,"game":"pandemic","options":{"players":2,"epidemics":5,"brink":true,"challenges":["bio-terrorist"],"edition":2009,"hands":"open","confirm":true,"events":[]},"waiting":"action","current":"p1","cubes":{"madrid":{"blue":3},"paris":{"blue":3},"johannesburg":{"yellow":1},"kinshasa":{"yellow":2},"kolkata":{"black":2},"tehran":{"black":2},"bangkok":{"red":1},"beijing":{"red":1},"osaka":{"red":1},"seoul":{"red":3},"tokyo":{"red":1}},"stations":["atlanta"],"cures":{},"supply":{"blue":18,"yellow":21,"black":20,"red":17,"purple":12},"outbreaks":0,"epidemics_drawn":0,"player_piles":[7,9,9,9,9],"player_discards":[],"infection_layers":[],"infection_discards":["paris","seoul","madrid","kolkata","kinshasa","tehran","bangkok","osaka","beijing","tokyo","johannesburg"],"strain":null,"strain_effects":[],"removed_cubes":{},"travel_ban":null,"quiet_night":false,"actions_left":3,"bt":{"at":"tokyo","hand":["london","miami"],"captured":false},"players":[{"role":"dispatcher","at":"chicago","stored":null,"samples":{},"hand":["lima","baghdad","moscow","riyadh"]},{"role":"medic","at":"atlanta","stored":null,"samples":{},"hand":["montreal","miami","delhi","bangkok","manila","seoul"]}],"player_deck":["sydney","ho-chi-minh-city","shanghai","hong-kong","tokyo","san-francisco","epidemic","khartoum","london","atlanta","tehran","cairo","paris","essen","madrid","epidemic","st-petersburg","new-york","santiago","mumbai","beijing","epidemic","milan","algiers","kolkata","chicago","karachi","osaka","mexico-city","los-angeles","bogota","taipei","epidemic","sao-paulo","chennai","buenos-aires","washington","lagos","epidemic","jakarta","johannesburg","kinshasa","istanbul"],"infection_deck":["st-petersburg","atlanta","buenos-aires","istanbul","jakarta","milan","lima","bogota","moscow","sydney","hong-kong","mumbai","los-angeles","khartoum","baghdad","new-york","shanghai","sao-paulo","chicago","ho-chi-minh-city","cairo","montreal","karachi","delhi","algiers","santiago","chennai","taipei","essen","mexico-city","washington","manila","san-francisco","lagos","riyadh"],"seed":1,"resume":{"turn":2,"shuffles":0,"steps":[{"step":"actions","detail":0}],"part":null,"result":null,"has_drawn":false,"used":[],"just_cured":null,"hazards_drawn":[],"bt_trail":{"after":"p1","ruled_out":["atlanta"],"drives_left":0,"seen_using":[]},"treated":{},"mobile_hospital":false,"special_orders":[],"bt_secrets":{"cards":[{"card":"london","layer":null,"seen_by":[]},{"card":"miami","layer":null,"seen_by":[]}],"used":[]},"looks":[],"shown":[[],[]],"removed_player_cards":[],"removed_infection_cards":[]}}');
INSERT INTO "progress" VALUES('TyXY4KL_s8n4L99s',0,'2026-12-25T15:11:59.374+00:00','{"game":"cthulhu","options":{"players":2,"difficulty":"standard","confirm":true},"roles":["hunter"],"turn":0,"result":null,"online":true,"phase":"lobby","known":false,"damaged":false}','{"version":0,"unseen":0,"marks":[],"moment":{"declined":[],"closes_at":null,"requests":[],"proposals":[],"thought":null,"thought_from":0,"refused":[],"refusals":0}}','{"format":1,"game":"cthulhu","options":{"players":2,"difficulty":"standard","confirm":true},"waiting":"draft","current":"p1","actions_left":0,"cultists":{"university":2,"police-station":3,"boardwalk":2,"docks":1,"cafe":3,"graveyard":1},"shoggoths":["old-mill"],"supply":{"cultists":14,"shoggoths":2},"sealed":[],"awake":[],"evil_stirs_drawn":0,"player_piles":[8,10,10,10,10],"player_discards":[],"summoning_layers":[],"summoning_discards":["cafe","police-station","boardwalk","university","graveyard","docks","old-mill"],"bizarre_statue":false,"elder_sign":null,"mi_go_eye":false,"seal_of_leng":null,"warded_box":null,"players":[{"role":null,"at":"train-station","sanity":4,"hand":[]},{"role":null,"at":"train-station","sanity":4,"hand":[]}],"sleeping":["shub-niggurath","yog-sothoth","ithaqua","yig","tsathoggua","shudde-mell","cthulhu"],"player_deck":["kingsport","dunwich","arkham","innsmouth","innsmouth","innsmouth","mi-go-eye","dunwich","dunwich","innsmouth","innsmouth","kingsport","arkham","warded-box","arkham","kingsport","evil-stirs","dunwich","arkham","innsmouth","evil-stirs","alhazreds-flame","arkham","dunwich","kingsport","kingsport","arkham","kingsport","arkham","evil-stirs","kingsport","kingsport","dunwich","arkham","kingsport","dunwich","arkham","dunwich","innsmouth","evil-stirs","dunwich","dunwich","innsmouth","kingsport","innsmouth","innsmouth","elder-sign","arkham"],"relic_deck":["silver-key","xaos-mirror","seal-of-leng","last-hourglass","bizarre-statue","book-of-shadow","song-of-kadath","alien-carving"],"summoning_deck":["church","hospital","historic-inn","secret-lodge","swamp","farmstead","pawn-shop","train-station","woods","diner","factory","park","theater","market","wharf","great-hall","junkyard"],"rolls":[],"seed":"313211053657601789484182716333603143534","resume":{"turn":1,"shuffles":0,"steps":[{"step":"draft","detail":0}],"part":null,"result":null,"has_drawn":false,"used":[],"rolls_made":0,"cards_seen":0,"turned_up":[],"offer":["doctor","occultist"]}}');
CREATE INDEX members_by_holder ON members (holder)
;
COMMIT;
PRAGMA user_version = 2;
