BEGIN TRANSACTION;
CREATE TABLE seats (
            table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
            seat TEXT NOT NULL,
            holder TEXT NOT NULL,
            ask_always INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (table_id, seat)
        );
INSERT INTO "seats" VALUES('dcQJVszH3G2k','p1','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0);
INSERT INTO "seats" VALUES('dcQJVszH3G2k','p2','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',1);
INSERT INTO "seats" VALUES('sVbJClCQQuwn','p1','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0);
INSERT INTO "seats" VALUES('sVbJClCQQuwn','p2','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',0);
CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            owner TEXT NOT NULL,
            version INTEGER NOT NULL,
            record TEXT NOT NULL,
            undo_marks TEXT NOT NULL,
            summary TEXT NOT NULL,
            created TEXT NOT NULL,
            updated TEXT NOT NULL
        );
INSERT INTO "tables" VALUES('dcQJVszH3G2k','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',8775855692493829,'stemtide record 1
game: pandemic
rules: 1
players: 2
epidemics: 5
brink: false
challenges: none
edition: 2009
hands: open
confirm: true
roles: medic, scientist
seed: 1

pass
continue
continue
continue
drive miami
drive bogota

position: {"format": 1, "game": "pandemic", "options": {"players": 2, "epidemics": 5, "brink": false, "challenges": [], "edition": 2009, "hands": "open", "confirm": true}, "waiting": "action", "current": "p1", "cubes": {"london": {"blue": 1}, "madrid": {"blue": 3}, "paris": {"blue": 3}, "kinshasa": {"yellow": 2}, "miami": {"yellow": 1}, "kolkata": {"black": 2}, "tehran": {"black": 2}, "bangkok": {"red": 1}, "beijing": {"red": 1}, "osaka": {"red": 1}, "seoul": {"red": 3}}, "stations": ["atlanta"], "cures": {}, "supply": {"blue": 17, "yellow": 21, "black": 20, "red": 18}, "outbreaks": 0, "epidemics_drawn": 0, "player_piles": [8, 10, 10, 10, 10], "player_discards": [], "infection_layers": [], "infection_discards": ["paris", "seoul", "madrid", "kolkata", "kinshasa", "tehran", "bangkok", "osaka", "beijing", "miami", "london"], "strain": null, "strain_effects": [], "removed_cubes": {}, "travel_ban": null, "quiet_night": false, "actions_left": 2, "bt": null, "players": [{"role": "medic", "at": "bogota", "stored": null, "samples": {}, "hand": ["mexico-city", "delhi", "bangkok", "ho-chi-minh-city"]}, {"role": "scientist", "at": "atlanta", "stored": null, "samples": {}, "hand": ["new-york", "st-petersburg", "hong-kong", "jakarta", "taipei", "airlift"]}], "player_deck": ["cairo", "miami", "beijing", "epidemic", "baghdad", "lagos", "shanghai", "seoul", "madrid", "washington", "sao-paulo", "san-francisco", "atlanta", "essen", "london", "resilient-population", "epidemic", "milan", "forecast", "tokyo", "osaka", "montreal", "istanbul", "kolkata", "moscow", "one-quiet-night", "government-grant", "epidemic", "santiago", "bogota", "chicago", "algiers", "khartoum", "chennai", "riyadh", "paris", "tehran", "epidemic", "lima", "los-angeles", "kinshasa", "sydney", "epidemic", "johannesburg", "buenos-aires", "mumbai", "karachi", "manila"], "infection_deck": ["tokyo", "johannesburg", "st-petersburg", "atlanta", "buenos-aires", "istanbul", "jakarta", "milan", "lima", "bogota", "moscow", "sydney", "hong-kong", "mumbai", "los-angeles", "khartoum", "baghdad", "new-york", "shanghai", "sao-paulo", "chicago", "ho-chi-minh-city", "cairo", "montreal", "karachi", "delhi", "algiers", "santiago", "chennai", "taipei", "essen", "mexico-city", "washington", "manila", "san-francisco", "lagos", "riyadh"], "seed": 1, "resume": {"turn": 2, "shuffles": 0, "steps": [{"step": "actions", "detail": 0}], "part": null, "result": null, "has_drawn": false, "used": [], "just_cured": null, "hazards_drawn": [], "bt_trail": null, "treated": {}, "mobile_hospital": false, "special_orders": [], "bt_secrets": null, "looks": [], "shown": [[], []], "removed_player_cards": [], "removed_infection_cards": []}}
','[4]','{"game": "pandemic", "options": {"players": 2, "epidemics": 5, "brink": false, "challenges": [], "edition": 2009, "hands": "open", "confirm": true}, "turn": 2, "result": null, "roles": ["medic", "scientist"], "damaged": false}','2026-12-25T11:07:50.372+00:00','2026-12-25T11:07:50.709+00:00');
INSERT INTO "tables" VALUES('sVbJClCQQuwn','80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238',2660390825928295,'stemtide record 1
game: cthulhu
rules: 1
players: 2
difficulty: standard
confirm: true
roles: doctor, driver
seed: 1

walk cafe

position: {"format": 1, "game": "cthulhu", "options": {"players": 2, "difficulty": "standard", "confirm": true}, "waiting": "action", "current": "p1", "actions_left": 4, "cultists": {"police-station": 2, "secret-lodge": 3, "pawn-shop": 1, "old-mill": 2, "historic-inn": 1, "theater": 3}, "shoggoths": ["woods"], "supply": {"cultists": 14, "shoggoths": 2}, "sealed": [], "awake": [], "evil_stirs_drawn": 0, "player_piles": [10, 10, 10, 10], "player_discards": [], "summoning_layers": [], "summoning_discards": ["secret-lodge", "theater", "police-station", "old-mill", "pawn-shop", "historic-inn", "woods"], "bizarre_statue": false, "elder_sign": null, "mi_go_eye": false, "seal_of_leng": null, "warded_box": null, "players": [{"role": "doctor", "at": "cafe", "sanity": 4, "hand": ["innsmouth", "dunwich", "kingsport", "kingsport"]}, {"role": "driver", "at": "train-station", "sanity": 4, "hand": ["arkham", "kingsport", "kingsport", "kingsport"]}], "sleeping": ["dagon", "tsathoggua", "yig", "nyarlathotep", "yog-sothoth", "shub-niggurath", "cthulhu"], "player_deck": ["kingsport", "arkham", "dunwich", "dunwich", "arkham", "kingsport", "innsmouth", "dunwich", "arkham", "evil-stirs", "xaos-mirror", "kingsport", "arkham", "bizarre-statue", "dunwich", "dunwich", "last-hourglass", "dunwich", "arkham", "evil-stirs", "arkham", "arkham", "alien-carving", "innsmouth", "evil-stirs", "dunwich", "innsmouth", "innsmouth", "arkham", "kingsport", "evil-stirs", "dunwich", "innsmouth", "innsmouth", "dunwich", "innsmouth", "innsmouth", "arkham", "kingsport", "innsmouth"], "relic_deck": ["elder-sign", "song-of-kadath", "alhazreds-flame", "mi-go-eye", "book-of-shadow", "silver-key", "seal-of-leng", "warded-box"], "summoning_deck": ["market", "farmstead", "hospital", "university", "wharf", "graveyard", "park", "train-station", "boardwalk", "great-hall", "swamp", "church", "junkyard", "diner", "docks", "factory", "cafe"], "rolls": [], "seed": 1, "resume": {"turn": 1, "shuffles": 0, "steps": [{"step": "actions", "detail": 0}], "part": null, "result": null, "has_drawn": false, "used": [], "rolls_made": 0, "cards_seen": 0, "turned_up": [], "offer": []}}
','[0]','{"game": "cthulhu", "options": {"players": 2, "difficulty": "standard", "confirm": true}, "turn": 1, "result": null, "roles": ["doctor", "driver"], "damaged": false}','2026-12-25T11:07:50.859+00:00','2026-12-25T11:07:50.948+00:00');
CREATE INDEX tables_by_owner ON tables (owner, updated);
COMMIT;
PRAGMA user_version = 1;
