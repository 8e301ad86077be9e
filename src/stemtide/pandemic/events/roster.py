"""Every event. Decks are shuffled from this order, so it is part of every released deal."""

from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit
from stemtide.pandemic.cards import HAND_CARDS, PLAYER_CARDS
from stemtide.pandemic.event import EVENTS, Event
from stemtide.pandemic.events.airlift import Airlift
from stemtide.pandemic.events.forecast import Forecast
from stemtide.pandemic.events.government_grant import GovernmentGrant
from stemtide.pandemic.events.one_quiet_night import OneQuietNight
from stemtide.pandemic.events.resilient_population import ResilientPopulation


def _enlist(events: list[Event]) -> i64:
    cards: i64 = 0
    for event in events:
        HAND_CARDS.add(event.name)
        event.card = PLAYER_CARDS.add(event.name)
        EVENTS.append(event)
        cards |= bit(event.card)
    return cards


BASE_EVENTS: Final = _enlist(
    [Airlift(), Forecast(), GovernmentGrant(), OneQuietNight(), ResilientPopulation()]
)
