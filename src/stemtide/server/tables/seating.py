"""Who is at a table: joining, moving to another device, and leaving."""

import secrets

from stemtide.server.errors import TableError
from stemtide.server.limits import MOST_MEMBERS
from stemtide.server.players.names import checked_name, look_alike
from stemtide.server.players.tokens import hash_token
from stemtide.server.protocol.tables import Pauses
from stemtide.server.tables import handover, visits
from stemtide.server.tables.config import Member, Seat
from stemtide.server.tables.table import Table

_MOST_REMEMBERED = 200


def known_as(table: Table, player_id: str) -> Member | None:
    return next((each for each in table.config.members.values() if each.player_id == player_id), None)


def _new_member(table: Table, player_id: str) -> Member:
    if len(table.config.members) >= _MOST_REMEMBERED:
        raise TableError(429, "table-full", most=MOST_MEMBERS)
    table.config = table.config.but(members_made=table.config.members_made + 1)
    return Member(id=f"m{table.config.members_made}", player_id=player_id)


def _forget(table: Table, member: Member) -> None:
    members = {key: each for key, each in table.config.members.items() if key != member.id}
    table.config = table.config.but(members=members)


def check_name_is_free(table: Table, name: str, member: Member | None) -> None:
    for other in table.members():
        if other is not member and look_alike(other.name, name):
            raise TableError(409, "name-taken", name=other.name)


def join(table: Table, player_id: str, name: str | None, pauses: Pauses) -> None:
    member = table.find_member(player_id)
    if member is None and not table.admits_others:
        raise TableError(404, "not-found")
    is_nameless = name is None and table.game.is_followed and not table.config.online
    name = "" if is_nameless else checked_name(name)
    if member is not None and name == member.name:
        return
    if name:
        check_name_is_free(table, name, member)
    if member is None:
        if table.config.settings.locked:
            raise TableError(403, "locked")
        if len(table.members()) >= MOST_MEMBERS:
            leave(table, _absent_watcher(table))
        member = (known_as(table, player_id) or _new_member(table, player_id)).but(pauses=pauses)
        table.announce("joined", name=name)
    else:
        table.announce("renamed", name=member.name, to=name)
    table.put_member(member.but(name=name, gone=False))


def _absent_watcher(table: Table) -> Member:
    """The watcher who must leave a full table so that somebody can join."""
    staying = {table.owner, table.config.host, *table.presence.present}
    staying |= {seat.member or seat.kept_for or "" for seat in table.config.seats.values()}
    watchers = [member for member in table.members() if member.id not in staying]
    if not watchers:
        raise TableError(429, "table-full", most=MOST_MEMBERS)
    return max(watchers, key=lambda member: member.id in table.presence.absent)


def make_key(table: Table, member: Member) -> str:
    if table.config.club:  # the member's moves, and so their score, would go to whoever used the key
        raise TableError(409, "club-no-link")
    key = secrets.token_urlsafe(24)
    table.put_member(member.but(key=hash_token(key)))
    return key


def void_key(table: Table, player_id: str) -> None:
    table.put_member(table.member(player_id).but(key=None))


def use_key(table: Table, player_id: str, key: str) -> None:
    """Move a member to another token. If that token is at the table already, the two become one."""
    digest, here = hash_token(key), table.find_member(player_id)
    if here is not None and digest in (here.key, here.used_key):
        return  # the device that made the link, or that it led to, is there already
    mover = next((each for each in table.members() if each.key == digest), None)
    if mover is None:
        raise TableError(403, "bad-key") if table.config.online else TableError(404, "not-found")
    sides = mover.sides
    if (other := known_as(table, player_id)) is not None:
        seats = table.held_by(other.id) + table.held_by(mover.id)
        nested = {*other.sides} <= {*sides} or not sides
        if table.config.online and (not nested or len({*map(table.game.camp, seats)}) > 1):
            raise TableError(403, "other-side")
        sides = sides or other.sides
        absorb(table, other, mover.id)
    if mover.sides and table.config.online:
        table.put_member(_new_member(table, mover.player_id).but(sides=mover.sides, gone=True))
    table.put_member(mover.but(player_id=player_id, key=None, used_key=digest, sides=sides))
    table.announce("moved-device", name=mover.name)
    if other is not None:
        handover.after_change(table, table.held_by(mover.id))


def absorb(table: Table, member: Member, heir: str) -> None:
    """The heir takes a member's seats and offices."""

    def moved(name: str | None) -> str | None:
        return heir if name == member.id else name

    for name, seat in table.config.seats.items():
        table.put_seat(name, seat.but(member=moved(seat.member), kept_for=moved(seat.kept_for)))
    table.config = table.config.but(host=moved(table.config.host), owner=moved(table.config.owner))
    visits.inherit(table, member.id, heir)
    _forget(table, member)


def remove(table: Table, host: Member, member_id: str) -> None:
    table.check_host(host)
    member = table.member_by_id(member_id)
    seats = table.held_by(member.id)
    if member == host or (table.phase == "playing" and seats and member.id in table.presence.present):
        raise TableError(409, "still-here", name=member.name)
    if member.id == table.owner:
        raise TableError(409, "owner-stays", name=member.name)
    for seat in seats:
        handover.check_seat_is_free(table, host, seat)
        handover.check_secrets_are_free(table, host, seat)
    table.announce("removed", name=host.name, to=member.name)
    _send_away(table, member, by_choice=False)


def leave(table: Table, member: Member) -> None:
    table.announce("left", name=member.name)
    _send_away(table, member, by_choice=True)
    if member.id == table.config.host:
        table.make_host(table.owner)


def _send_away(table: Table, member: Member, *, by_choice: bool) -> None:
    seats = table.held_by(member.id)
    for seat in seats:
        table.put_seat(seat, Seat(role=table.config.seats[seat].role))
        table.announce("seat-empty", seat=seat)
    for name, each in table.config.seats.items():
        if each.kept_for == member.id:
            # Sending a player away must be no short cut to their secrets.
            still_kept = not by_choice and member.sides and handover.has_secrets(table, name)
            table.put_seat(name, each.but(kept_for=member.id if still_kept else None, until_back=False))
    if member.sides:
        table.put_member(member.but(gone=True, key=None, used_key=None))
    else:
        _forget(table, member)
    if seats:
        handover.after_change(table, seats)
