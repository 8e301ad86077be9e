"""What the base rules tell the log. A card with something of its own to tell declares that itself."""

from typing import Final

from stemtide.core.flow import SEAT
from stemtide.core.journal import NUMBER, Fact, Happening
from stemtide.pandemic.cards import INFECTION_CARDS, PLAYER_CARDS
from stemtide.pandemic.world import CITIES, COLOURS

A_CITY: Final = Fact(CITIES)
A_COLOUR: Final = Fact(COLOURS)
A_CARD: Final = Fact(PLAYER_CARDS)
SOME_CARDS: Final = Fact(PLAYER_CARDS, listed=True)
AN_INFECTION_CARD: Final = Fact(INFECTION_CARDS)
SOME_INFECTION_CARDS: Final = Fact(INFECTION_CARDS, listed=True)

DEALT: Final = Happening("dealt", {"seat": SEAT, "cards": SOME_CARDS})
DEALT_UNSEEN: Final = Happening("dealt-unseen", {"seat": SEAT, "count": NUMBER})
STARTS: Final = Happening("starts", {"seat": SEAT})

MOVED: Final = Happening("moved", {"seat": SEAT, "pawn": SEAT, "from": A_CITY, "to": A_CITY})
BUILT: Final = Happening("built", {"seat": SEAT, "city": A_CITY})
STATION_REMOVED: Final = Happening("station-removed", {"city": A_CITY})
SHARED: Final = Happening("shared", {"from": SEAT, "to": SEAT, "card": A_CARD})
RETRIEVED: Final = Happening("retrieved", {"seat": SEAT, "card": A_CARD})
DISCARDED: Final = Happening("discarded", {"seat": SEAT, "cards": SOME_CARDS})
CURED: Final = Happening("cured", {"seat": SEAT, "colour": A_COLOUR})
ERADICATED: Final = Happening("eradicated", {"colour": A_COLOUR})
EVENT_PLAYED: Final = Happening("event", {"seat": SEAT, "card": A_CARD})

_CUBES: Final = {"city": A_CITY, "colour": A_COLOUR, "count": NUMBER, "total": NUMBER}
CUBES_PLACED: Final = Happening("cubes-placed", _CUBES)
CUBES_REMOVED: Final = Happening("cubes-removed", {**_CUBES, "seat": SEAT})
PREVENTED: Final = Happening("prevented", {"city": A_CITY, "colour": A_COLOUR})
OUTBREAK: Final = Happening("outbreak", {"city": A_CITY, "colour": A_COLOUR, "total": NUMBER})

DREW: Final = Happening("drew", {"seat": SEAT, "cards": SOME_CARDS})
DREW_UNSEEN: Final = Happening("drew-unseen", {"seat": SEAT, "count": NUMBER})
EPIDEMIC_STRUCK: Final = Happening("epidemic", {"card": A_CARD, "number": NUMBER, "rate": NUMBER})
INFECTION_CARD_DRAWN: Final = Happening("infection-card", {"city": AN_INFECTION_CARD})
INTENSIFIED: Final = Happening("intensified", {"count": NUMBER})
RESHUFFLED: Final = Happening("reshuffled", {"count": NUMBER})
ONE_MORE_CARD: Final = Happening("one-more-card", {})
EFFECT_ENDED: Final = Happening("effect-ended", {"card": A_CARD})
