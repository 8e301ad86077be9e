"""Every Old One. The row is shuffled from this order, so it is part of every released deal."""

from typing import Final

from stemtide.cthulhu.cards import OLD_ONE_NAMES
from stemtide.cthulhu.old_one import OLD_ONES, OldOne
from stemtide.cthulhu.old_ones.atlach_nacha import AtlachNacha
from stemtide.cthulhu.old_ones.azathoth import Azathoth
from stemtide.cthulhu.old_ones.cthulhu import Cthulhu
from stemtide.cthulhu.old_ones.dagon import Dagon
from stemtide.cthulhu.old_ones.hastur import Hastur
from stemtide.cthulhu.old_ones.ithaqua import Ithaqua
from stemtide.cthulhu.old_ones.nyarlathotep import Nyarlathotep
from stemtide.cthulhu.old_ones.shub_niggurath import ShubNiggurath
from stemtide.cthulhu.old_ones.shudde_mell import ShuddeMell
from stemtide.cthulhu.old_ones.tsathoggua import Tsathoggua
from stemtide.cthulhu.old_ones.yig import Yig
from stemtide.cthulhu.old_ones.yog_sothoth import YogSothoth

CTHULHU: Final = Cthulhu()


def _enlist(old_ones: list[OldOne]) -> None:
    for old_one in old_ones:
        old_one.number = OLD_ONE_NAMES.add(old_one.name)
        OLD_ONES.append(old_one)


_enlist(
    [
        AtlachNacha(),
        Azathoth(),
        Dagon(),
        Hastur(),
        Ithaqua(),
        Nyarlathotep(),
        ShubNiggurath(),
        ShuddeMell(),
        Tsathoggua(),
        Yig(),
        YogSothoth(),
        CTHULHU,
    ]
)
