from typing import Final

from stemtide.core.bits import bit, members
from stemtide.core.journal import Happening
from stemtide.pandemic.challenges.strains.card import NO_EFFECT, StrainEpidemic
from stemtide.pandemic.happenings import A_COLOUR
from stemtide.pandemic.infection import infect, protector
from stemtide.pandemic.state import State
from stemtide.pandemic.world import cities_of

_CAME_BACK: Final = Happening("strain-returns", {"colour": A_COLOUR})


class HiddenPocket(StrainEpidemic):
    """An eradicated strain comes back, with a cube in each of its cities in the infection discards."""

    def __init__(self) -> None:
        super().__init__("hidden-pocket")

    def strike(self, state: State) -> None:
        strain = state.strain
        pockets = members(state.infection_discards.as_set() & cities_of(strain))
        exposed = [city for city in pockets if not protector(state, city, strain)]
        if not state.is_eradicated(strain) or not exposed:
            state.tell(NO_EFFECT, self.card)
            return
        state.eradicated &= ~bit(strain)
        state.tell(_CAME_BACK, strain)
        for city in pockets:
            infect(state, city, strain, 1, self.name)
