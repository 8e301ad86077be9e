"""Every relic. The pile is shuffled from this order, so it is part of every released deal."""

from typing import Final

from stemtide.cthulhu.cards import HAND_CARDS, PLAYER_CARDS
from stemtide.cthulhu.moments import RELICS
from stemtide.cthulhu.relic import LastingRelic, Relic
from stemtide.cthulhu.relics.alhazreds_flame import AlhazredsFlame
from stemtide.cthulhu.relics.alien_carving import AlienCarving
from stemtide.cthulhu.relics.bizarre_statue import BizarreStatue
from stemtide.cthulhu.relics.book_of_shadow import BookOfShadow
from stemtide.cthulhu.relics.elder_sign import ElderSign
from stemtide.cthulhu.relics.last_hourglass import LastHourglass
from stemtide.cthulhu.relics.mi_go_eye import MiGoEye
from stemtide.cthulhu.relics.seal_of_leng import SealOfLeng
from stemtide.cthulhu.relics.silver_key import SilverKey
from stemtide.cthulhu.relics.song_of_kadath import SongOfKadath
from stemtide.cthulhu.relics.warded_box import WardedBox
from stemtide.cthulhu.relics.xaos_mirror import XaosMirror


def _enlist(relics: list[Relic]) -> None:
    for relic in relics:
        HAND_CARDS.add(relic.name)
        relic.card = PLAYER_CARDS.add(relic.name)
        RELICS.append(relic)
    PLAYER_CARDS.add("evil-stirs")


_enlist(
    [
        AlhazredsFlame(),
        AlienCarving(),
        BizarreStatue(),
        BookOfShadow(),
        ElderSign(),
        LastHourglass(),
        MiGoEye(),
        SealOfLeng(),
        SilverKey(),
        SongOfKadath(),
        WardedBox(),
        XaosMirror(),
    ]
)
LASTING_RELICS: Final[list[LastingRelic]] = [relic for relic in RELICS if isinstance(relic, LastingRelic)]
