"""The fullest tables, with the longest names."""

from browser.positions import BLUE, player, position

EVENTS = ["commercial-travel-ban", "special-orders", "rapid-vaccine-deployment", "re-examined-research"]
CLUES = ["arkham", "dunwich", "innsmouth", "kingsport", "kingsport"]

BRINK = position(
    player("containment-specialist", "istanbul", [*EVENTS, "istanbul", "ho-chi-minh-city", "johannesburg"]),
    player("field-operative", "istanbul", [*BLUE, "lima"], samples={"blue": 1, "red": 2, "purple": 1}),
    player("quarantine-specialist", "cairo", ["airlift", "st-petersburg"]),
    player("operations-expert", "istanbul", ["forecast"]),
    player("archivist", "sydney", ["cairo", "delhi", "osaka", "seoul", "taipei", "manila", "miami", "lagos"]),
    options={"challenges": ["mutation", "virulent-strain"], "epidemics": 7},
    cubes={"istanbul": {"blue": 2, "black": 3, "purple": 1}, "cairo": {"black": 2}, "milan": {"blue": 3}},
    stations=["atlanta", "milan"],
    cures={"yellow": "eradicated", "blue": "cured"},
    strain="red",
    strain_effects=["chronic-effect", "complex-molecular-structure"],
    epidemics_drawn=3,
    outbreaks=3,
)

NIGHT = {
    "game": "cthulhu",
    "players": [
        player("occultist", "university", [*CLUES, "alhazreds-flame", "song-of-kadath"], sanity=2),
        player("detective", "university", ["arkham", "book-of-shadow"], sanity=0),
        player("magician", "docks", ["elder-sign"]),
        player("reporter", "church", ["dunwich"]),
    ],
    "cultists": {"university": 2, "park": 3, "docks": 1},
    "shoggoths": ["church"],
    "sealed": ["dunwich"],
    "awake": ["ithaqua", "shudde-mell", "yig"],
    "mi_go_eye": True,
    "rolls": ["blank"] * 9,
}
