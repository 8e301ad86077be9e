"""Every event. Decks are shuffled from this order, so it is part of every released deal."""

from typing import Final

from mypy_extensions import i64

from stemtide.core.bits import bit
from stemtide.pandemic.cards import HAND_CARDS, PLAYER_CARDS
from stemtide.pandemic.event import EVENTS, Event
from stemtide.pandemic.events.airlift import Airlift
from stemtide.pandemic.events.borrowed_time import BorrowedTime
from stemtide.pandemic.events.commercial_travel_ban import CommercialTravelBan
from stemtide.pandemic.events.forecast import Forecast
from stemtide.pandemic.events.government_grant import GovernmentGrant
from stemtide.pandemic.events.mobile_hospital import MobileHospital
from stemtide.pandemic.events.new_assignment import NewAssignment
from stemtide.pandemic.events.one_quiet_night import OneQuietNight
from stemtide.pandemic.events.rapid_vaccine_deployment import RapidVaccineDeployment
from stemtide.pandemic.events.re_examined_research import ReExaminedResearch
from stemtide.pandemic.events.remote_treatment import RemoteTreatment
from stemtide.pandemic.events.resilient_population import ResilientPopulation
from stemtide.pandemic.events.special_orders import SpecialOrders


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
BRINK_EVENTS: Final = _enlist(
    [
        BorrowedTime(),
        CommercialTravelBan(),
        MobileHospital(),
        NewAssignment(),
        RapidVaccineDeployment(),
        ReExaminedResearch(),
        RemoteTreatment(),
        SpecialOrders(),
    ]
)
