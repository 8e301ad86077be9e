"""The keys of a position and of a view."""

from typing import Final

from stemtide.core.fields import keys
from stemtide.core.names import Names
from stemtide.core.resume import FLOW_KEYS
from stemtide.pandemic.box import CARD_KEYS

# What everybody sees, and a view therefore shows just as a position does.
OPEN_KEYS: Final = keys(
    """format game options waiting current actions_left cubes stations cures supply outbreaks
    epidemics_drawn player_piles player_discards infection_layers infection_discards""",
    CARD_KEYS,
).ids
OPEN_PLAYER_KEYS: Final = keys("role at stored").ids
OPEN_RESUME_KEYS: Final = keys(f"{FLOW_KEYS} has_drawn used")

POSITION_KEYS: Final = keys("players player_deck infection_deck seed resume", OPEN_KEYS)
PLAYER_KEYS: Final = keys("hand", OPEN_PLAYER_KEYS)
RESUME_KEYS: Final = keys("shown removed_player_cards removed_infection_cards", OPEN_RESUME_KEYS.ids)

VIEW_KEYS: Final = keys(
    """seat turn result resume players stations_left infection_rate infection_track turns_left
    player_deck epidemics_left removed_player_cards
    infection_deck known_layers removed_infection_cards forecast""",
    OPEN_KEYS,
)
VIEW_PLAYER_KEYS: Final = keys("hand_size checked hand_limit cards_to_cure", PLAYER_KEYS.ids)

CURE_STATES: Final = Names("state of a cure", ["cured", "eradicated"])
# What a seat has learnt of a hidden hand by being able to take from it.
CHECKS: Final = Names("check", ["own-city", "every-city"])
