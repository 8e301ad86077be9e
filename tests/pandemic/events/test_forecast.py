from pandemic.support import choice, ruling, table

HOLDER = "scientist atlanta forecast"
SIX = "paris essen milan lima lagos bogota"
TURNED = "bogota lagos lima milan essen paris"


def test_forecast_puts_the_top_six_back_in_any_order_which_everyone_then_knows():
    game = table(HOLDER, infections=f"{SIX} cairo").play("forecast", f"order {TURNED}")
    assert game["infection_deck"][:7] == [*TURNED.split(), "cairo"]
    assert (game.turn, game.foreseen("p2")) == (("p1", 4), TURNED)


def test_the_order_names_each_of_the_six_once_and_nothing_else_happens_meanwhile():
    game = table(f"{HOLDER} airlift", infections=f"{SIX} cairo").play("forecast")
    five = "paris essen milan lima lagos"
    game.refuses(f"order {five}", f"order {five} cairo", f"order {five} paris", f"order {SIX} cairo")
    game.refuses("airlift p1 lima", "pass", f"p2: order {SIX}")


def test_the_order_can_be_given_a_card_at_a_time():
    game = table(HOLDER, infections=SIX).play("forecast", "order bogota ...")
    assert (game.waiting, len(game.moves("order bogota"))) == ("part", 5)
    assert game.play(f"order {TURNED}")["infection_deck"][:6] == TURNED.split()


def test_the_order_can_be_undone_but_not_the_look():
    game = table(HOLDER, infections=SIX).play("forecast", f"order {TURNED}")
    game.game.undo()
    assert (game.waiting, game.can_undo()) == ("order", False)


@ruling(6)
def test_a_forecast_after_intensify_can_bury_the_city_of_the_epidemic():
    game = table(HOLDER, infections=SIX, draws="epidemic", bottom="santiago").play("pass", "continue")
    game.play("forecast", "order paris essen milan lima lagos santiago")
    assert (game["outbreaks"], game["infection_discards"]) == (0, ["paris", "essen"])


@choice(1, 2)
def test_a_forecast_of_a_short_deck_orders_what_is_there_and_causes_no_shuffle():
    game = table(HOLDER, infection_deck=["paris", "lima"], infection_discards=["essen"])
    game.play("forecast", "order lima paris")
    assert (game["infection_deck"], game["infection_discards"]) == (["lima", "paris"], ["essen"])


def test_a_single_card_needs_no_order():
    assert table(HOLDER, infection_deck=["paris"]).play("forecast").turn == ("p1", 4)
