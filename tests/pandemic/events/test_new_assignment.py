from pandemic.support import choice, player, table

HOLDER = "scientist lima new-assignment"


@choice(14)
def test_any_player_takes_any_unused_role_but_the_bio_terrorist():
    game = table(HOLDER, "medic essen paris")
    assert len(game.moves("new-assignment")) == 2 * 11
    game.refuses("new-assignment p2 scientist", "new-assignment p2 medic")
    assert not [line for line in game.moves() if "terrorist" in line]
    game.play("new-assignment p2 archivist")
    assert (game.player("p2")["role"], game.at("p2"), game.hand("p2")) == ("archivist", "essen", "paris")


@choice(14)
def test_the_old_role_becomes_unused():
    game = table("contingency-planner lima new-assignment", "medic").play("new-assignment p2 archivist")
    assert game.play("retrieve new-assignment", "new-assignment p1 medic").player("p1")["role"] == "medic"
    assert game["player_discards"] == []


@choice(14)
def test_a_stored_event_is_discarded_and_samples_go_to_the_supply():
    game = table(HOLDER, player("contingency-planner", stored="airlift")).play("new-assignment p2 medic")
    assert (sorted(game["player_discards"]), game.moves("airlift")) == (["airlift", "new-assignment"], [])
    game = table(HOLDER, player("field-operative", samples={"blue": 2})).play("new-assignment p2 medic")
    assert (game["supply"]["blue"], bool(game.player("p2").get("samples"))) == (24, False)


@choice(15)
def test_a_new_medic_clears_cured_cubes_at_once():
    game = table(HOLDER, yellow={"lima": 3}, cures={"yellow": "cured"}).play("new-assignment p1 medic")
    assert (game["cubes"], game["cures"]) == ({}, {"yellow": "eradicated"})


def test_a_new_containment_specialist_has_not_entered_his_city():
    game = table(HOLDER, yellow={"lima": 3}).play("new-assignment p1 containment-specialist")
    assert game.cubes("yellow") == {"lima": 3}


def test_a_new_quarantine_specialist_guards_against_the_next_infection_card():
    game = table(HOLDER, infections="bogota lima").play("pass", "continue", "continue")
    assert game.play("new-assignment p1 quarantine-specialist").cubes("yellow") == {"bogota": 1}
