"""Random play over days. At every step somebody is due, whoever is due can act, and no card goes unasked.

It is seeded and short. `scripts/check-release days-fuzz` runs it for longer, on fresh seeds.
"""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.test_fuzz import fuzzing
from stemtide.server.errors import REFUSALS
from stemtide.server.projection.snapshot import Projection
from stemtide.server.tables import attention, standing
from tasks.visits import Group

TABLES = [
    ("pandemic", {"brink": True}),
    ("pandemic", {"brink": True, "hands": "hidden"}),
    ("pandemic", {"challenges": ["bio-terrorist"], "players": 3}),
    ("cthulhu", {}),
]


def shown(table, member):
    return Projection().snapshot(table, member, table.viewer(member, None), for_page=False)


def asking(table, member):
    """The requests that wait for this member."""
    seats = table.held_by(member.id)
    return [r for r in table.pending.requests if any(a.seat in seats and not a.allowed for a in r.asks)]


def some_command(table, member, chance):
    snapshot = shown(table, member)
    version = {"version": snapshot["version"]}
    answers = [
        {chance.choice(["move", "give", "discard"]): chance.random() < 0.5},
        {"other_cards": chance.choice(["ask", "hazard", "never", "lend", "lend", "lend"])},
    ]
    commands = [("standing", {"answers": chance.choice(answers)}), ("undo", version)]
    for request in asking(table, member):
        commands += [("answer", {"request": request.id, "allow": chance.random() < 0.7})] * 2
    if moves := snapshot["moves"]:
        verb = chance.choice(sorted({each["verb"] for each in moves}))
        move = chance.choice([each for each in moves if each["verb"] == verb])
        while move["unfinished"]:
            move = chance.choice(Projection().next_parts(table, member, snapshot["seat"], move["text"]))
        commands += [("moves", {**version, "lines": [move["text"]]})] * 8
    return chance.choice(commands)


def check_attention(table):
    due, requests = attention.awaited_members(table), table.pending.requests
    assert due
    assert {table.pending.closes_at, *[each.closes_at for each in requests]} == {None}
    unasked = table.copy()
    unasked.pending = table.pending.but(requests=())
    concerned = {seat for each in requests for seat in (each.seat, *[ask.seat for ask in each.asks])}
    for member in table.members():
        if member.id in due:
            assert asking(table, member) or shown(table, member)["moves"]
        if concerned.isdisjoint(table.held_by(member.id)):
            assert (member.id in due) == (member.id in attention.awaited_members(unasked))
    if table.game.hands_are_hidden:
        assert attention.awaited_members(table, openly=True) == attention.awaited_members(unasked)


def check_cards_stay(old, table, mover):
    """A move by one person takes nothing from the hand of another who has left no answer that allows it."""
    for seat in old.config.seats.keys() - {*old.held_by(mover.id), *old.game.opponents}:
        answers = standing.of_member(old, old.config.seats[seat].member)
        lent = standing.held_cards(old, seat) if answers.other_cards == "lend" else []
        lost = set(old.game.visible_cards(seat, seat)) - set(table.game.visible_cards(seat, seat))
        assert answers.discard or lost <= set(lent)


@pytest.mark.parametrize(("game", "options"), TABLES)
@fuzzing(3)
@given(seed=st.integers(0, 10**9))
def test_whatever_people_do_the_right_ones_are_due_and_keep_their_cards(game, options, seed):
    chance, group = random.Random(seed), Group(game, "defaults", seed, "random", options)
    for _ in range(300):
        old = group.table
        if old.game.over:
            break
        check_attention(old)
        due = [old.config.members[each] for each in attention.awaited_members(old)]
        member = chance.choice(due if chance.random() < 0.7 else old.members())
        name, body = some_command(old, member, chance)
        try:
            group.send(member.player_id, name, **body)
        except REFUSALS:
            assert name != "moves"  # what is offered can be played
        if name == "moves":
            check_cards_stay(old, group.table, member)
