"""What the engine tells players: why a move is refused, and what has happened."""

import pytest

from pandemic.support import ALL_BUT_BLUE, FIVE_BLUES, FOUR_BLUES, SIX_STATIONS, table


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("drive paris", "Paris is not next to Lima."),
        ("drive lima", "Player 1 is already in Lima."),
        ("direct sao-paulo", "Player 1 does not hold the São Paulo card."),
        ("charter paris", "A charter flight from Lima takes the Lima card."),
        ("shuttle atlanta", "Lima has no research station."),
        ("build", "Building here takes the Lima card."),
        ("treat blue", "Lima has no blue cube to take."),
        ("give p2 essen", "Nobody else is in Lima."),
        ("cure blue", "A cure is discovered at a research station, and Lima has none."),
        ("p2: drive tehran", "It is the turn of Player 1."),
        ("p3: pass", "There is no seat p3 at this table."),
        ("drive p2 tehran", "You have no power to move the pawn of Player 2."),
        ("dispatch p2 lima", "Only the Dispatcher can do that."),
        ("airlift p1 paris", "Player 1 does not hold the Airlift card."),
        ("continue", "Not now: actions are being taken."),
    ],
)
def test_a_refusal_gives_its_reason_in_a_players_words(line, reason):
    assert table("scientist lima essen", yellow={"lima": 1}).refuses(line) == reason


def test_a_refused_cure_counts_the_cards():
    assert table(f"medic atlanta {FOUR_BLUES}").refuses("cure blue").startswith("Curing blue takes 5 cards")
    assert "Lima cannot help" in table(f"medic atlanta {FIVE_BLUES} lima").refuses(
        f"cure blue lima {FOUR_BLUES}"
    )


def test_a_refused_seventh_station_asks_which_to_move():
    assert "choose the one to move" in table("medic essen essen", stations=SIX_STATIONS).refuses("build")


def test_the_log_tells_a_turn_in_order():
    game = table("scientist atlanta lima", yellow={"lima": 2}, draws="essen paris", infections="milan lagos")
    assert game.play("direct lima", "treat yellow", "pass").story() == [
        "Player 1 spends Lima.",
        "Player 1 flies direct to Lima.",
        "Player 1 treats a yellow cube in Lima.",
        "Player 1 gives up 2 actions.",
        "Player 1 draws Essen and Paris.",
        "Infection card: Milan.",
        "Milan gets a blue cube and now has 1.",
        "Infection card: Lagos.",
        "Lagos gets a yellow cube and now has 1.",
        "Turn 2: Player 2",
    ]


def test_the_log_finishes_one_outbreak_before_the_one_that_it_sets_off():
    game = table(yellow={"johannesburg": 3, "khartoum": 3}, infections="johannesburg").end_turn()
    told = [(each["kind"], each["city"]) for each in game.game.log() if each.get("colour") == "yellow"]
    assert told[:3] == [("outbreak", "johannesburg"), ("cubes-placed", "kinshasa"), ("outbreak", "khartoum")]


def test_the_log_tells_the_three_steps_of_an_epidemic():
    story = table(draws="epidemic", bottom="lima", infection_discards=["essen"]).end_turn().story()
    start = story.index("Epidemic! The infection rate is now 2.")
    assert story[start + 1 : start + 4] == [
        "From the bottom of the infection deck: Lima.",
        "Lima gets 3 yellow cubes.",
        "Intensify: the 2 infection discards are shuffled and go back on top.",
    ]


@pytest.mark.parametrize(
    ("guard", "facts", "why"),
    [
        ("quarantine-specialist essen", {}, "the Quarantine Specialist protects it"),
        (
            "medic paris",
            {"cures": {"blue": "cured"}, "blue": {"essen": 1}},
            "the Medic is there and blue is cured",
        ),
        ("scientist", {"cures": {"blue": "eradicated"}}, "blue is eradicated"),
    ],
)
def test_the_log_says_why_a_cube_was_not_placed(guard, facts, why):
    assert f"No cube in Paris: {why}." in table(guard, infections="paris", **facts).end_turn().story()


def test_the_log_ends_with_the_result_and_forgets_what_was_undone():
    game = table(f"scientist atlanta {FOUR_BLUES}", cures=ALL_BUT_BLUE).play("drive miami")
    game.game.undo()
    assert game.story() == []
    assert game.play("cure blue").story()[-1] == "The cures are found. The team wins!"
