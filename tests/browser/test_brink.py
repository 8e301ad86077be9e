"""On the Brink's roles, events and cards, each used by clicking."""

from playwright.sync_api import expect

from .positions import BLUE, player, position


def cube(page, city, colour):
    return page.locator(f'[data-cube="{city} {colour}"]').first


def test_the_archivist_and_re_examined_research_take_from_the_discards(table):
    archivist = player("archivist", "lima", ["re-examined-research"])
    table.open(position(archivist, player_discards=["lima", "cairo", "tokyo"]))
    table.play("retrieve lima", "re-examined-research p2 tokyo")
    assert [each["hand"] for each in table.view["players"]] == [["lima"], ["tokyo"]]


def test_the_containment_specialist_drives_a_mobile_hospital(page, table):
    specialist = player("containment-specialist", hand=["mobile-hospital"])
    table.open(position(specialist, cubes={"miami": {"yellow": 3, "blue": 1}}))
    table.play("mobile-hospital", "drive miami")
    expect(page.locator('[data-effect="mobile-hospital"]')).to_be_visible()
    expect(table.control("cancel")).to_have_count(0)
    with table.moving():
        cube(page, "miami", "blue").click()
    assert table.view["cubes"] == {"miami": {"yellow": 2}}


def test_the_epidemiologist_of_2013_has_her_own_text_and_requests_for_nothing(page, table):
    players = player("epidemiologist"), player("medic", hand=["lima", "cairo"])
    table.open(position(*players, options={"edition": 2013}))
    expect(page.locator('[data-seat="p1"] .ability')).to_contain_text("costs no action")
    table.play("request p2 lima")
    assert (table.view["players"][0]["hand"], table.view["actions_left"]) == (["lima"], 4)


def test_the_field_operative_takes_returns_and_spends_samples(page, table):
    operative = player("field-operative", hand=BLUE, samples={"blue": 2, "red": 1})
    table.open(position(operative, cubes={"atlanta": {"blue": 2, "red": 1}}))
    table.play("sample blue", "return-sample red")
    expect(page.locator(".samples button")).to_have_accessible_name("3 blue samples")
    table.play("cure blue essen london paris samples")
    assert table.view["players"][0]["hand"] == ["chicago", "madrid", "milan"]
    expect(page.locator(".samples")).to_have_count(0)


def test_a_new_generalist_borrows_time_and_gives_special_orders(page, table):
    table.open(position(player("medic", hand=["new-assignment", "borrowed-time", "special-orders"])))
    table.play("drive miami", "new-assignment p1 generalist", "borrowed-time")
    expect(page.locator(".actions-left b")).to_have_text("6")
    expect(page.locator('.log [data-kind="moved"]')).to_contain_text("Medic travels")
    table.play("special-orders p2", "drive p2 manila")
    assert table.view["players"][1]["at"] == "manila"


def test_the_troubleshooter_sees_what_is_coming_and_keeps_her_ticket(page, table):
    players = player("medic", hand=["commercial-travel-ban"]), player("troubleshooter", hand=["delhi"])
    decks = {"player_deck": ["essen", "tokyo", "..."], "infection_deck": ["paris", "lima", "cairo", "..."]}
    table.open(position(*players, **decks))
    table.play("commercial-travel-ban", "pass")
    expect(page.locator('[data-effect="commercial-travel-ban"]')).to_be_visible()
    expect(page.locator("[data-look]")).to_have_text(["1Lima"])
    expect(page.locator('[data-flag="look lima"]')).to_have_text("1")
    table.play("direct delhi")
    assert [table.view["players"][1][key] for key in ["at", "hand"]] == ["delhi", ["delhi"]]


def test_remote_treatment_is_aimed_at_cubes(page, table):
    cubes = {"paris": {"blue": 1, "black": 2}, "lima": {"yellow": 1}}
    table.open(position(player("medic", hand=["remote-treatment"]), cubes=cubes))
    table.play("remote-treatment lima yellow paris black")
    assert table.view["cubes"] == {"paris": {"blue": 1, "black": 1}}
    with table.moving():
        table.control("undo").click()

    table.card("remote-treatment").click()
    cube(page, "paris", "blue").click()
    table.settle()
    expect(page.locator('[data-lifted="true"] [data-colour="blue"]')).to_have_count(1)
    expect(cube(page, "paris", "blue")).to_have_count(0)
    with table.moving():
        cube(page, "paris", "black").click()
    assert table.view["cubes"] == {"paris": {"black": 1}, "lima": {"yellow": 1}}


def test_rapid_vaccine_deployment_spreads_to_neighbours_and_can_stop_early(page, table):
    cubes = {"paris": {"blue": 3}, "essen": {"blue": 2}, "miami": {"blue": 1}}
    table.open(position(player("scientist", hand=[*BLUE[:4], "rapid-vaccine-deployment"]), cubes=cubes))
    table.play("cure blue chicago essen london madrid")
    table.card("rapid-vaccine-deployment").click()
    for city in ["paris", "paris", "essen"]:
        cube(page, city, "blue").click()
        table.settle()
    expect(cube(page, "miami", "blue")).to_have_count(0)
    with table.moving():
        page.get_by_role("button", name="Remove just 3").click()
    assert table.view["cubes"] == {city: {"blue": 1} for city in cubes}


def test_two_mutation_events_are_put_in_order_and_purple_is_cured(page, table):
    players = player("medic"), player("scientist", hand=["lima", "paris", "tokyo", "cairo", "delhi"])
    decks = {
        "player_deck": ["mutation-intensifies", "mutation-spreads", "..."],
        "infection_deck": ["essen", "milan", "...", "osaka", "seoul", "lima"],
    }
    options = {"challenges": ["mutation"]}
    table.open(position(*players, options=options, cubes={"lima": {"purple": 1}}, **decks))
    table.play("pass", "resolve mutation-spreads")
    expect(page.locator('[data-city="lima"] [data-colour="purple"]')).to_have_count(3)
    table.play("cure purple paris lima cairo tokyo")
    expect(page.locator('[data-disease="purple"]')).to_have_text("7cured")


def test_the_strain_and_what_it_has_done_are_posted_on_the_map(page, table):
    strain = {"strain": "red", "strain_effects": ["rate-effect"], "epidemics_drawn": 1}
    deck = ["unacceptable-loss", "lima", "..."]
    options = {"challenges": ["virulent-strain"]}
    table.open(position(player("medic"), options=options, player_deck=deck, **strain))
    table.end_turn()
    lines = ["Virulent strain: red", "Rate Effect", "4 cubes lost for good"]
    expect(page.locator(".notice.strain li")).to_have_text(lines)


def test_the_new_game_page_takes_back_what_the_rules_forbid_and_says_why(page, table):
    def switch(name):
        return page.locator(f'[data-switch="{name}"] input')

    five = page.get_by_role("radio", name="5", exact=True)
    page.goto("/new")
    switch("brink").check()
    expect(page.locator("[data-role]")).to_have_count(13)
    switch("bio-terrorist").check()
    expect(switch("mutation")).to_be_disabled()
    expect(page.locator('[data-switch="mutation"]')).to_contain_text("both need the purple cubes")
    expect(five).to_be_disabled()
    five.locator("..").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("takes the fifth seat")

    switch("bio-terrorist").uncheck()
    switch("mutation").check()
    expect(switch("bio-terrorist")).to_be_disabled()
    switch("mutation").uncheck()
    expect(switch("bio-terrorist")).to_be_enabled()
    five.check()
    expect(switch("bio-terrorist")).to_be_disabled()
    page.get_by_role("radio", name="Legendary").check()
    page.locator('[data-role="archivist"]').click()
    switch("brink").uncheck()
    page.get_by_role("button", name="Start the game").click()
    table.settle()
    assert [table.view["options"][key] for key in ["brink", "players", "epidemics"]] == [False, 4, 6]
