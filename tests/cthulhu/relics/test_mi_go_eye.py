from cthulhu.support import table


def test_the_eye_adds_to_the_detectives_saving_and_is_spent_by_the_seal():
    game = table("detective park arkham*5 mi-go-eye", rolls="blank").play("mi-go-eye", "seal")
    assert (game.hand(), game["mi_go_eye"]) == ("arkham arkham", False)


def test_it_waits_through_any_number_of_turns_for_anyones_seal():
    game = (
        table("detective cafe mi-go-eye", "doctor park arkham*4", rolls="blank").play("mi-go-eye").end_turn()
    )
    assert game.play("seal")["sealed"] == ["arkham"]


def test_it_does_not_save_yigs_clue():
    game = table("doctor park arkham*5 dunwich", mi_go_eye=True, awake=["yig"])
    game.refuses("seal")
    assert game.play("seal dunwich").hand() == "arkham"
