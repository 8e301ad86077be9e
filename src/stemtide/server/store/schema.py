"""The database's schema, as the steps that lead to it. A new database takes them all.

A step that has been released never changes. Add to the last step until it is, and then begin another.
"""

REVIEW_ROWS = ("reviews", "mistakes", "mistake_tries")
# The SQL tables whose rows go with a table.
TABLE_ROWS = (
    *("games", "progress", "moves", "chat", "members", "former_members", "notices", "club_tables"),
    *REVIEW_ROWS,
)
# Those whose rows go with a club, the members last.
CLUB_ROWS = ("club_seasons", "club_tables", "club_games", "club_members")

# `holder` is a player's id (see `holdings.py`), and `facts` a `TableConfig`. A game's record is its
# `opening`, its first `played` moves and its `position`.
_TABLES = """
CREATE TABLE games (id TEXT PRIMARY KEY, facts TEXT NOT NULL, opening TEXT NOT NULL, created TEXT NOT NULL);
CREATE TABLE progress (
    id TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    updated TEXT NOT NULL,
    summary TEXT NOT NULL,
    state TEXT NOT NULL,
    position TEXT NOT NULL
);
CREATE TABLE moves (id TEXT, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
CREATE TABLE chat (id TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;
CREATE TABLE members (id TEXT, holder TEXT, host INTEGER NOT NULL, PRIMARY KEY (id, holder)) WITHOUT ROWID;
CREATE INDEX members_by_holder ON members (holder)
"""
# These outlive a table. A row of `sittings` is a participation: a token has seen cards of a seed.
_DEALS_AND_RESULTS = """
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE deals (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    seed TEXT NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    UNIQUE (day, game)
);
CREATE INDEX deals_by_seed ON deals (seed);
CREATE TABLE sittings (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    seed TEXT NOT NULL,
    bots INTEGER NOT NULL DEFAULT 0,
    hints INTEGER NOT NULL DEFAULT 0,
    UNIQUE (id, holder)
);
CREATE INDEX sittings_by_seed ON sittings (seed, holder);
CREATE TABLE results (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    seed TEXT NOT NULL,
    finished TEXT NOT NULL,
    outcome TEXT NOT NULL,
    kind TEXT NOT NULL,
    bots INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    name TEXT, ranking INTEGER,
    UNIQUE (id, holder)
);
CREATE INDEX results_by_holder ON results (holder, finished);
CREATE INDEX results_by_seed ON results (seed, holder, finished);
CREATE INDEX results_by_ranking ON results (seed, ranking, finished, id) WHERE ranking IS NOT NULL
"""
# A move's `player` is a member's id or a bot's level. It is empty for a move that came with a file, and
# null for one from before version 5. A result's `accuracy` is JSON, and null until its game is analysed.
# A review has its table's id. An upload has a `holder`, a `record` and a `sender`, the HMAC of an address.
_REVIEWS = """
ALTER TABLE moves ADD COLUMN player TEXT;
ALTER TABLE results ADD COLUMN accuracy TEXT;
CREATE INDEX results_to_analyse ON results (finished) WHERE accuracy IS NULL;
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    created TEXT NOT NULL,
    link TEXT UNIQUE,
    holder TEXT,
    sender TEXT,
    game TEXT,
    record BLOB,
    analysis BLOB
);
CREATE INDEX uploads ON reviews (holder, created, sender) WHERE holder IS NOT NULL;
CREATE TABLE mistakes (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    step INTEGER NOT NULL,
    finished TEXT NOT NULL,
    mistake BLOB NOT NULL,
    UNIQUE (id, holder, step)
);
CREATE INDEX mistakes_by_holder ON mistakes (holder, finished)
"""
# A puzzle's `rating` is its grade at the first try, and null in a lesson. `clean` is solved at that try.
_PUZZLES = """
CREATE TABLE puzzle_tries (
    holder TEXT NOT NULL,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    rating INTEGER,
    clean INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (holder, game, puzzle)
);
CREATE TABLE mistake_tries (
    id TEXT NOT NULL,
    holder TEXT NOT NULL,
    step INTEGER NOT NULL,
    missed TEXT NOT NULL,
    solved INTEGER NOT NULL,
    UNIQUE (id, holder, step)
);
CREATE INDEX mistake_tries_by_holder ON mistake_tries (holder)
"""
# A table `expires` if nobody plays at it. One that came from a file, or from before version 5, does not.
_EXPIRY = "ALTER TABLE games ADD COLUMN expires INTEGER NOT NULL DEFAULT 0"
# A device's `token` and a pass are stored as hashes. A pass is a pairing link's key or a recovery code.
# Times are in seconds since 1970. A token from before version 5 needs no row: its hash is its player's id.
_PLAYERS = """
CREATE TABLE players (holder TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE devices (
    token TEXT PRIMARY KEY,
    holder TEXT NOT NULL,
    agent TEXT NOT NULL DEFAULT '',
    used INTEGER,
    endpoint TEXT UNIQUE,
    subscription TEXT
);
CREATE INDEX devices_by_holder ON devices (holder);
CREATE TABLE passes (hash TEXT PRIMARY KEY, holder TEXT NOT NULL, kind TEXT NOT NULL, made INTEGER NOT NULL);
CREATE INDEX passes_by_holder ON passes (holder);
CREATE INDEX sittings_by_holder ON sittings (holder)
"""
# Members who have left a table, or have become another. Their words and names are still in its chat.
_FORMER_MEMBERS = """
CREATE TABLE former_members (
    id TEXT NOT NULL,
    member TEXT NOT NULL,
    holder TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (id, member)
) WITHOUT ROWID;
CREATE INDEX former_members_by_holder ON former_members (holder)
"""
# A contest's `holder` is its organiser, and `ticked` the last time that the server ran its turn clocks. A
# team's `id` is its table's, and `due` the end of its turn. These and `closes_at` are in ms since 1970.
_CONTESTS = """
CREATE TABLE contests (
    id TEXT PRIMARY KEY,
    holder TEXT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    seed TEXT NOT NULL,
    pace TEXT NOT NULL,
    turn_seconds INTEGER,
    closes_at INTEGER,
    club TEXT,
    created TEXT NOT NULL,
    ticked INTEGER NOT NULL,
    ended TEXT,
    parting TEXT
);
CREATE INDEX contests_by_holder ON contests (holder);
CREATE INDEX contests_by_club ON contests (club) WHERE club IS NOT NULL;
CREATE INDEX open_contests ON contests (closes_at) WHERE ended IS NULL;
CREATE TABLE teams (
    contest TEXT NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    id TEXT UNIQUE,
    phase TEXT NOT NULL DEFAULT 'lobby',
    turn INTEGER NOT NULL DEFAULT 0,
    result TEXT,
    ranking INTEGER,
    due INTEGER,
    chances TEXT,
    UNIQUE (contest, number)
);
CREATE INDEX running_clocks ON teams (due) WHERE due IS NOT NULL;
CREATE TABLE entrants (
    contest TEXT NOT NULL,
    holder TEXT NOT NULL,
    team INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (contest, holder)
);
CREATE INDEX entrants_by_holder ON entrants (holder)
"""
# `told` is JSON: the turn of each member's latest notice. A device's `subscription` is JSON too.
_NOTICES = """
CREATE TABLE notices (id TEXT, way TEXT, told TEXT NOT NULL, PRIMARY KEY (id, way)) WITHOUT ROWID
"""
# A club's `key` is its link's. A member who was deleted, or has become their `heir`, has no `holder`.
# `club_tables` has the unfinished ones. A game's `players` are by seat, as in `club_games.seats_of`.
_CLUBS = """
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    key TEXT NOT NULL,
    members_made INTEGER NOT NULL
);
CREATE TABLE club_members (
    club TEXT NOT NULL,
    number INTEGER NOT NULL,
    holder TEXT,
    name TEXT NOT NULL,
    joined TEXT NOT NULL,
    visited TEXT NOT NULL,
    organiser INTEGER NOT NULL DEFAULT 0,
    gone INTEGER NOT NULL DEFAULT 0,
    heir INTEGER,
    UNIQUE (club, number),
    UNIQUE (holder, club)
);
CREATE TABLE club_seasons (
    club TEXT NOT NULL,
    number INTEGER NOT NULL,
    title TEXT,
    began TEXT NOT NULL,
    UNIQUE (club, number)
);
CREATE TABLE club_tables (id TEXT PRIMARY KEY, club TEXT NOT NULL);
CREATE INDEX tables_by_club ON club_tables (club);
CREATE TABLE club_games (
    id TEXT PRIMARY KEY,
    club TEXT NOT NULL,
    number INTEGER NOT NULL,
    season INTEGER NOT NULL,
    finished TEXT NOT NULL,
    seed TEXT NOT NULL,
    game TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    advantage TEXT,
    players TEXT NOT NULL,
    winner TEXT NOT NULL,
    score INTEGER NOT NULL,
    summary TEXT NOT NULL,
    UNIQUE (club, number)
);
CREATE INDEX club_history ON club_games (club, season, number);
CREATE INDEX club_scores ON club_games (club, season, game, difficulty, advantage, players, winner, score)
"""
# The scripts that lead to each version from the one before.
STEPS = {
    4: [_TABLES, _DEALS_AND_RESULTS],
    5: [_REVIEWS, _PUZZLES, _EXPIRY, _PLAYERS, _FORMER_MEMBERS, _NOTICES, _CONTESTS, _CLUBS],
}
OLDEST, VERSION = min(STEPS), max(STEPS)
