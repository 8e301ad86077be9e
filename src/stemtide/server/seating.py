"""Who is at a table, and in which seat."""

import hashlib
import secrets
import unicodedata

from stemtide.messages.errors import refusal
from stemtide.server import moving
from stemtide.server.errors import TableError
from stemtide.server.facts import Level, Member, Pauses, Seat
from stemtide.server.limits import MOST_MEMBERS
from stemtide.server.play import BT
from stemtide.server.table import Table

_MOST_REMEMBERED = 200
_JOINERS = "\u200c\u200d"  # part of emoji, and of some scripts' spelling


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def plain(words: str) -> str:
    """One line, without the characters that could turn the text around it."""
    kept = [
        c
        for c in " ".join(words.split())
        if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in _JOINERS
    ]
    return unicodedata.normalize("NFC", "".join(kept)).strip(" " + _JOINERS)


def checked_name(name: str | None) -> str:
    name = plain(name or "")
    if not name:
        raise TableError(422, "name-needed")
    return name


def check_host(table: Table, member: Member) -> None:
    if member.id != table.facts.host:
        raise TableError(403, "host-only")


def _member_by_id(table: Table, member_id: str) -> Member:
    member = table.facts.members.get(member_id)
    if member is None or member.gone:
        raise TableError(409, "no-member")
    return member


def _known_as(table: Table, holder: str) -> Member | None:
    return next((each for each in table.facts.members.values() if each.holder == holder), None)


def _new_member(table: Table, holder: str) -> Member:
    if len(table.facts.members) >= _MOST_REMEMBERED:
        raise TableError(429, "table-full", most=MOST_MEMBERS)
    table.facts = table.facts.but(members_made=table.facts.members_made + 1)
    return Member(id=f"m{table.facts.members_made}", holder=holder)


def _forget(table: Table, member: Member) -> None:
    members = {key: each for key, each in table.facts.members.items() if key != member.id}
    table.facts = table.facts.but(members=members)


def join(table: Table, holder: str, name: str | None) -> None:
    member = table.find_member(holder)
    if member is None and not table.facts.online:
        raise TableError(404, "not-found")
    name = checked_name(name)
    if any(each.name.casefold() == name.casefold() and each is not member for each in table.members()):
        raise TableError(409, "name-taken", name=name)
    if member is None:
        if table.facts.settings.locked:
            raise TableError(403, "locked")
        if len(table.members()) >= MOST_MEMBERS:
            raise TableError(429, "table-full", most=MOST_MEMBERS)
        member = _known_as(table, holder) or _new_member(table, holder)
        table.announce("joined", name=name)
    elif name != member.name:
        table.announce("renamed", name=member.name, to=name)
    table.put_member(member.but(name=name, gone=False))


def make_key(table: Table, member: Member) -> str:
    key = secrets.token_urlsafe(24)
    table.put_member(member.but(key=hashed(key)))
    return key


def use_key(table: Table, holder: str, key: str) -> None:
    """Move a member to another token. If that token is at the table already, the two become one."""
    mover = next((each for each in table.members() if each.key == hashed(key)), None)
    if mover is None:
        raise TableError(403, "bad-key") if table.facts.online else TableError(404, "not-found")
    if mover.holder == holder:
        return  # opened on the wrong device, the link stays good
    sides = mover.sides
    if (other := _known_as(table, holder)) is not None:
        seats = table.held_by(other.id) + table.held_by(mover.id)
        nested = {*other.sides} <= {*sides} or not sides
        if table.facts.online and (not nested or (BT in seats and len(seats) > 1)):
            raise TableError(403, "other-side")
        sides = sides or other.sides
        for seat in table.held_by(other.id):
            table.put_seat(seat, table.facts.seats[seat].but(member=mover.id))
        if table.facts.host == other.id:
            table.facts = table.facts.but(host=mover.id)
        _forget(table, other)
    if mover.sides and table.facts.online:
        table.put_member(_new_member(table, mover.holder).but(sides=mover.sides, gone=True))
    table.put_member(mover.but(holder=holder, key=None, sides=sides))
    table.announce("moved-device", name=mover.name)
    _after_change(table)


def may_take(table: Table, member: Member, seat: str) -> bool:
    if table.facts.dealt:
        return not member.sides or table.play.sides[seat] in member.sides
    return all((other == BT) == (seat == BT) for other in table.held_by(member.id))


def _check_may_give(table: Table, giver: Member, name: str, taker: Member | None, bot: Level | None) -> None:
    facts, old = table.facts, table.facts.seats[name]
    if (old.member == giver.id and taker is None) or (not old.member and not old.bot and taker == giver):
        return
    overdue = name in table.overdue
    stands_in = facts.dealt and table.held_by(giver.id) and (overdue or facts.host not in table.present)
    # A stand-in only keeps the game going. Given to a person, or emptied, a seat would show its secrets.
    if not (stands_in and bot and not old.bot):
        check_host(table, giver)
    if facts.dealt and old.member in table.present and old.member != giver.id and not overdue:
        raise TableError(409, "still-here", name=facts.members[old.member or ""].name)


def give_seat(table: Table, giver: Member, target: str, member_id: str | None, bot: Level | None) -> None:
    name = table.seat_named(target)
    old = table.facts.seats[name]
    taker = None if member_id is None else _member_by_id(table, member_id)
    if table.phase == "over":
        raise refusal("game-over")
    if (taker and bot) or not (taker or bot or table.facts.online):
        raise TableError(422, "member-or-bot")
    if (old.member, old.bot) == (member_id, bot):
        return
    _check_may_give(table, giver, name, taker, bot)
    if taker is not None:
        if not may_take(table, taker, name):
            raise TableError(403, "other-side")
        if table.facts.dealt and not taker.sides:
            table.put_member(taker.but(sides=(table.play.sides[name],)))
    table.put_seat(name, Seat(member=member_id, bot=bot, role=old.role))
    if taker == giver:
        table.announce("seat-taken", name=giver.name, seat=name)
    elif taker is not None:
        table.announce("seat-given", name=giver.name, seat=name, to=taker.name)
    elif bot is not None:
        table.announce("seat-to-bot", name=giver.name, seat=name, level=bot)
    else:
        table.announce("seat-emptied", name=giver.name, seat=name)
    _after_change(table)


def _after_change(table: Table) -> None:
    """Questions and offers were between those who sat there before."""
    table.moment = table.moment.but(requests=(), proposals=())
    moving.settle(table)


def set_pauses(table: Table, member: Member, target: str, pauses: Pauses) -> None:
    name = table.own_seat(member, target)
    table.put_seat(name, table.facts.seats[name].but(pauses=pauses))
    moving.settle(table)


def remove(table: Table, host: Member, member_id: str) -> None:
    check_host(table, host)
    member = _member_by_id(table, member_id)
    playing = table.phase == "playing" and table.held_by(member.id) and member.id in table.present
    if playing or member == host:
        raise TableError(409, "still-here", name=member.name)
    table.announce("removed", name=host.name, to=member.name)
    _send_away(table, member)


def leave(table: Table, member: Member) -> None:
    table.announce("left", name=member.name)
    _send_away(table, member)


def _send_away(table: Table, member: Member) -> None:
    seats = table.held_by(member.id)
    for seat in seats:
        table.put_seat(seat, Seat(role=table.facts.seats[seat].role))
        table.announce("seat-empty", seat=seat)
    if member.sides:
        table.put_member(member.but(gone=True, key=None))
    else:
        _forget(table, member)
    if seats:
        _after_change(table)
