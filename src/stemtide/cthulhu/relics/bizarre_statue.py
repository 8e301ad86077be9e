from typing import Final

from stemtide.core.journal import Happening
from stemtide.cthulhu.effect import Effect
from stemtide.cthulhu.relic import PendingRelic
from stemtide.cthulhu.state import State

_SKIPPED: Final = Happening("summoning-skipped", {})


class BizarreStatue(PendingRelic):
    """The next summoning step that has not begun is skipped."""

    def __init__(self) -> None:
        super().__init__(Stillness("bizarre-statue"))


class Stillness(Effect):
    def skips_summoning(self) -> bool:
        return True

    def after_skipped_summoning(self, state: State) -> None:
        state.tell(_SKIPPED, cause=self.name)
        state.end_effect(self)
