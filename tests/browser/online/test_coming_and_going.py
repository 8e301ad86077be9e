"""Other devices, and seats that change hands."""

from playwright.sync_api import expect

from browser.axe import assert_accessible
from browser.conftest import errors_of, new_tab
from browser.positions import player, position

from .friend import Friend, gather, start


def test_a_personal_link_adds_a_device_once_it_is_confirmed(ann, bob, cy):
    bob.join(ann.host(position=position(player("medic"))))
    bob.sit("p2")
    ann.control("move-device").click()
    ann.control("personal-link").click()
    link = ann.page.get_by_role("textbox", name="Your personal link").input_value()
    ann.page.keyboard.press("Escape")

    cy.page.goto(link)
    expect(cy.page.get_by_role("heading")).to_have_text("Are you Ann?")
    assert_accessible(cy.page)
    assert "key" not in cy.page.url
    cy.control("pair").click()
    expect(cy.chair("p2")).to_be_visible()
    start(cy, bob, ann)
    cy.play("drive chicago")
    expect(ann.panel("p1")).to_contain_text("AnnChicago")
    ann.play("drive montreal")
    expect(cy.panel("p1")).to_contain_text("AnnMontr")

    bob.page.goto(link)
    expect(bob.page.get_by_role("alert")).to_contain_text("This link has been used")
    bob.forgive("status of 40")
    for friend in ann, cy:
        friend.page.evaluate("localStorage.clear()")  # other tests use these tabs


def test_a_programs_seat_link_still_moves_its_seats(ann, cy):
    table = ann.host(position=position(player("medic"))).rpartition("/")[2]
    post = "(id) => fetch(`/api/tables/${id}/link`, {method: 'POST'}).then((reply) => reply.json())"
    cy.page.goto(ann.page.evaluate(post, table)["url"])
    expect(cy.chair("p1")).to_contain_text("Ann")
    expect(ann.page.get_by_role("heading")).to_have_text("You have left the table")


def test_the_host_gives_an_absent_players_seat_to_a_newcomer_and_then_to_a_bot(ann, bob, cy):
    link = gather(position(player("medic"), current="p2"), ann, bob)
    ann.control("people").click()
    expect(ann.chair("p2").get_by_role("button")).to_have_count(0)
    bob.page.goto("about:blank")
    cy.join(link)
    expect(cy.awaited).to_have_text("Waiting for Bob (Scientist, away)")
    expect(cy.panel("p2").get_by_role("img", name="away")).to_be_visible()

    ann.give("p2", "Cy")
    expect(cy.latest).to_contain_text("Cy")
    expect(cy.awaited).to_have_text("Your move")
    cy.play("drive manila")

    cy.control("people").click()
    cy.chair("p2").get_by_role("button", name="Leave").click()
    ann.page.keyboard.press("Escape")
    ann.control("stand-in").click()
    expect(ann.latest).to_contain_text("bot")
    expect(ann.panel("p2")).to_contain_text("Expert bot")
    expect(ann.page.locator(".log")).to_contain_text("Scientist draws")


def test_a_stand_in_is_offered_only_bots_for_an_idle_or_absent_host(ann, cy, browser, server):
    tab, late = new_tab(browser, server.home_url), []

    def relay(socket):
        def hurry(text):
            overdue = text.replace('"overdue":[]', '"overdue":["p1"]').replace('"bot":false', '"bot":true')
            socket.send(overdue if late else text)

        socket.connect_to_server().on_message(hurry)

    tab.route_web_socket("**/socket*", relay)
    with tab.context, errors_of(tab) as errors:
        bob = Friend(tab, "Bob", errors)
        link = gather(position(player("medic")), ann, bob, watchers=[cy])
        expect(bob.control("overdue")).to_have_count(0)
        late.append(True)  # instead of waiting two minutes
        tab.reload()
        expect(bob.control("overdue")).to_be_visible()

        late.clear()
        ann.page.goto("about:blank")
        tab.reload()
        expect(bob.control("stand-in")).to_be_visible()
        bob.control("people").click()
        expect(bob.chair("p1").locator('[data-do="sit"]')).to_have_count(0)
        expect(bob.chair("p1").locator(".menu b")).to_have_text(["Novice bot", "Expert bot", "Master bot"])
        bob.give("p1", "Novice bot")
        expect(bob.chair("p1").get_by_role("button")).to_have_count(0)
        expect(bob.chair("p1")).to_contain_text("standing in for Ann")

        ann.page.goto(link)
        expect(bob.chair("p1").locator(".who b")).to_have_text("Ann")
        ann.call("/seat", {"target": "p1", "bot": "novice"})
        ann.control("take-back").click()
        expect(ann.latest).to_contain_text("Ann took a seat")
