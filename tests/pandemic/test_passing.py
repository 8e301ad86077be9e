"""How long a team lasts that does nothing: a check of the deal, the epidemics and the outbreaks together."""

from statistics import fmean, stdev

import pytest

import stemtide

GAMES = 4000 if stemtide.COMPILED else 200
TEAM = ["medic", "scientist", "researcher", "dispatcher"]


def turns_survived(players, epidemics, seed):
    game, turns = stemtide.new_game(roles=TEAM[:players], epidemics=epidemics, seed=seed), 0
    while game.result is None:
        if game.waiting == "discard":
            game.play(next(move for move in game.legal_moves() if "discard" in str(move)))
        elif game.waiting == "action":
            game.play("pass")
            turns += 1
        else:
            game.play("continue")
    return turns


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("epidemics", "average"), [(4, 9.56), (5, 8.10), (6, 7.59)])
def test_a_team_that_only_passes_loses_after_the_known_number_of_turns(players, epidemics, average):
    turns = [turns_survived(players, epidemics, players * GAMES + seed) for seed in range(GAMES)]
    assert fmean(turns) == pytest.approx(average, abs=0.005 + 3.5 * stdev(turns) / GAMES**0.5)


if __name__ == "__main__":
    for epidemics in 4, 5, 6:
        for players in 2, 4:
            turns = [turns_survived(players, epidemics, players * 50_000 + seed) for seed in range(50_000)]
            error = stdev(turns) / len(turns) ** 0.5
            print(f"{epidemics} epidemics, {players} players: {fmean(turns):.3f} +- {error:.3f}")
