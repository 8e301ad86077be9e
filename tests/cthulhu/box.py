"""What is in the box, written out from the rules so that no test takes the engine's word for it."""

# ruff: noqa: SIM905

PLACES_OF = {
    "arkham": "train-station university police-station park secret-lodge diner".split(),
    "innsmouth": "junkyard pawn-shop hospital factory boardwalk docks".split(),
    "dunwich": "cafe church old-mill historic-inn farmstead swamp".split(),
    "kingsport": "woods great-hall market theater wharf graveyard".split(),
}
TOWNS = list(PLACES_OF)
PLACES = [place for places in PLACES_OF.values() for place in places]
GATE_OF = {"arkham": "park", "innsmouth": "hospital", "dunwich": "old-mill", "kingsport": "graveyard"}
BUS_STATIONS = "train-station diner factory historic-inn market".split()
ICONS = "university secret-lodge pawn-shop docks historic-inn swamp woods great-hall".split()

ROLES = "detective doctor driver hunter magician occultist reporter".split()
ONCE = "atlach-nacha dagon hastur shub-niggurath shudde-mell tsathoggua".split()
ONGOING = "azathoth ithaqua nyarlathotep yig yog-sothoth".split()
RELICS = """alhazreds-flame alien-carving bizarre-statue book-of-shadow elder-sign last-hourglass mi-go-eye
    seal-of-leng silver-key song-of-kadath warded-box xaos-mirror""".split()
DIFFICULTIES = ["introductory", "standard", "expert"]
