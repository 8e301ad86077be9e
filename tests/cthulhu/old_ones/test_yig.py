import pytest

from cthulhu import box
from cthulhu.support import table


@pytest.mark.parametrize(
    ("town", "extras"),
    [
        ("arkham", "dunwich innsmouth"),
        ("kingsport", "dunwich innsmouth"),
        ("dunwich", "arkham kingsport"),
        ("innsmouth", "arkham kingsport"),
    ],
)
def test_the_extra_clue_is_of_a_town_next_to_the_gates(town, extras):
    game = table(f"detective {box.GATE_OF[town]} {town}*3 {' '.join(box.TOWNS)}", awake=["yig"])
    assert game.moves("seal") == [f"seal {extra}" for extra in extras.split()]


def test_a_sixth_clue_of_the_gates_own_town_will_not_do():
    told = table("doctor park arkham*6", awake=["yig"]).refuses("seal", "seal arkham")
    assert told.startswith("Yig is awake: this seal also takes a clue of Innsmouth or Dunwich")
