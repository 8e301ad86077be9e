from typing import Final

from mypy_extensions import i64

from stemtide.core.journal import NUMBER, Happening
from stemtide.cthulhu.ending import lose
from stemtide.cthulhu.old_one import OldOne
from stemtide.cthulhu.state import State

_CULTISTS: Final = 3
_WITHHELD: Final = Happening("cultists-withheld", {"count": NUMBER})
_RETURNED: Final = Happening("cultists-returned", {"count": NUMBER})


class Azathoth(OldOne):
    """Three cultists leave the supply. With fewer there, the game is lost."""

    def __init__(self) -> None:
        super().__init__("azathoth", ongoing=True)

    def cultists_withheld(self) -> i64:
        return _CULTISTS

    def wake(self, state: State) -> None:
        if state.cultist_supply() < 0:
            lose(state, "cultists")
        else:
            state.tell(_WITHHELD, _CULTISTS, cause=self.name)

    def after_cancelling(self, state: State) -> None:
        state.tell(_RETURNED, _CULTISTS, cause=self.name)
