"""Every investigator. The draft is shuffled from this order, so it is part of every released deal."""

from typing import Final

from stemtide.cthulhu.cards import ROLE_NAMES
from stemtide.cthulhu.investigator import INVESTIGATORS, Investigator
from stemtide.cthulhu.investigators.detective import Detective
from stemtide.cthulhu.investigators.doctor import Doctor
from stemtide.cthulhu.investigators.driver import Driver
from stemtide.cthulhu.investigators.hunter import Hunter
from stemtide.cthulhu.investigators.magician import Magician
from stemtide.cthulhu.investigators.occultist import Occultist
from stemtide.cthulhu.investigators.reporter import Reporter


def _enlist(investigators: list[Investigator]) -> list[Investigator]:
    for investigator in investigators:
        investigator.number = ROLE_NAMES.add(investigator.name)
        INVESTIGATORS.append(investigator)
    return investigators


EVERY_INVESTIGATOR: Final = _enlist(
    [Detective(), Doctor(), Driver(), Hunter(), Magician(), Occultist(), Reporter()]
)
