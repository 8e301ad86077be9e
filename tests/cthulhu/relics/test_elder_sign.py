from cthulhu.support import table

SIGNED = {"sealed": ["kingsport"], "elder_sign": "kingsport"}


def test_the_sign_goes_on_a_sealed_town():
    game = table("detective park elder-sign", sealed=["dunwich", "kingsport"], rolls="blank")
    assert game.moves("elder-sign") == ["elder-sign dunwich", "elder-sign kingsport"]
    assert game.play("elder-sign dunwich")["elder_sign"] == "dunwich"


def test_a_blocked_cards_icon_still_moves_the_shoggoths_even_into_the_town():
    game = table(
        shoggoths=["docks"], summons="woods", sealed=["innsmouth", "kingsport"], elder_sign="kingsport"
    )
    assert (game.end_turn()["shoggoths"], game["cultists"]) == (["woods"], {})
    assert "No cultist at the Woods: the Elder Sign protects the town." in game.story()


def test_it_blocks_the_dies_cultists_but_not_a_lured_one():
    game = table("occultist woods mi-go-eye", cultists={"docks": 1}, rolls="cultists", **SIGNED)
    assert game.play("mi-go-eye", "lure cultist docks woods")["cultists"] == {"woods": 1}


def test_it_blocks_the_shoggoth_of_evil_stirs_whose_card_is_still_restacked():
    game = table(draws="evil-stirs", bottom="graveyard", sleeping=["yig"], rolls="blank", **SIGNED).end_turn()
    assert (game["shoggoths"], game["summoning_discards"]) == ([], ["graveyard", "theater"])
