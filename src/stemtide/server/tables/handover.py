"""Who may give which seat to whom, and what happens by itself when a member goes or comes back."""

from stemtide.core.rules import TEAM
from stemtide.messages.errors import refusal
from stemtide.server.errors import TableError
from stemtide.server.protocol.tables import Handover, Level
from stemtide.server.tables import consent, moves
from stemtide.server.tables.config import Member, Seat
from stemtide.server.tables.table import Table


def may_take(table: Table, member: Member, seat: str) -> bool:
    """Whether secrecy allows this member that seat.

    No bot can stand in for a hidden hand in a contest, so there a teammate may see two, as in any lobby.
    """
    if table.config.dealt and not table.is_sealed:
        return not member.sides or table.game.sides[seat] in member.sides
    return all(table.game.camp(other) == table.game.camp(seat) for other in table.held_by(member.id))


def has_secrets(table: Table, seat: str) -> bool:
    return table.phase == "playing" and table.game.sides[seat] != TEAM


def check_secrets_are_free(table: Table, giver: Member, name: str) -> None:
    """A seat with secrets is opened to another person only by its player, or after their long absence."""
    seat = table.config.seats[name]
    player = seat.member or seat.kept_for
    if player is None or player == giver.id:
        return
    keeper = table.config.members[player]
    if has_secrets(table, name) and keeper.sides:
        if table.is_sealed:
            if name not in table.overdue and seat.member:
                raise TableError(409, "contest-seat-kept", name=keeper.name)
            return
        if table.is_over_days:
            if not (name in table.overdue or seat.was_overdue) or player in table.presence.present:
                raise TableError(409, "secrets-not-freed", name=keeper.name)
        elif player not in table.presence.long_absent:
            raise TableError(409, "secrets-kept", name=keeper.name)


def check_seat_is_free(table: Table, giver: Member, name: str) -> None:
    """Over days everybody is away nearly always, so only a seat that is overdue can be taken."""
    player = table.config.seats[name].member
    is_kept = table.is_over_days and table.phase == "playing" and name not in table.overdue
    if is_kept and player is not None and player != giver.id:
        keeper = table.config.members[player]
        raise TableError(409, "contest-seat-kept" if table.is_sealed else "seat-kept", name=keeper.name)


def _check_may_give(table: Table, giver: Member, name: str, taker: Member | None, *, to_bot: bool) -> None:
    if to_bot and table.game.is_followed:
        raise TableError(422, "on-cardboard")
    if table.is_sealed and (to_bot or name in table.game.opponents):
        raise TableError(403, "contest-seats")  # a bot's plan would be a hint
    old = table.config.seats[name]
    is_own = giver.id in (old.member, old.kept_for)
    if taker == giver and (is_own or not (old.member or old.bot)):
        pass  # they take an empty seat, or take their own back
    elif not (is_own and (taker is None or has_secrets(table, name))):
        _check_in_charge(table, giver, name, to_bot=to_bot)
        if not to_bot and (taker is None or taker.id != old.kept_for):
            check_secrets_are_free(table, giver, name)
    if taker is not None and not may_take(table, taker, name):
        raise TableError(403, "other-side")


def _check_in_charge(table: Table, giver: Member, name: str, *, to_bot: bool) -> None:
    config, old, present = table.config, table.config.seats[name], table.presence.present
    overdue = name in table.overdue
    is_vacant = not old.member if table.is_over_days else config.host not in present
    stands_in = config.dealt and table.held_by(giver.id) and (overdue or is_vacant)
    # Anybody but the host only keeps the game going: with a bot, or in a contest with a teammate.
    if not (stands_in and (to_bot or table.is_sealed) and not old.bot):
        table.check_host(giver)
    check_seat_is_free(table, giver, name)
    if config.dealt and old.member in present and old.member != giver.id and not overdue:
        raise TableError(409, "still-here", name=config.members[old.member or ""].name)


def options_for(table: Table, giver: Member) -> dict[str, Handover]:
    """To whom this member may give each seat."""

    def may(name: str, taker: Member | None = None, *, to_bot: bool = False) -> bool:
        try:
            _check_may_give(table, giver, name, taker, to_bot=to_bot)
        except TableError:
            return False
        return table.phase != "over"

    return {
        name: {
            "members": [each.id for each in table.members() if each.id != seat.member and may(name, each)],
            "bot": may(name, to_bot=True),
            "nobody": table.config.online and bool(seat.member or seat.bot) and may(name),
        }
        for name, seat in table.config.seats.items()
    }


def give_seat(table: Table, giver: Member, target: str, member_id: str | None, bot: Level | None) -> None:
    name = table.seat_named(target)
    old = table.config.seats[name]
    taker = None if member_id is None else table.member_by_id(member_id)
    if table.phase == "over":
        raise refusal("game-over")
    if (taker and bot) or not (taker or bot or table.config.online):
        raise TableError(422, "member-or-bot")
    if (old.member, old.bot) == (member_id, bot):
        return
    _check_may_give(table, giver, name, taker, to_bot=bot is not None)
    was_away = old.until_back or old.member not in (None, giver.id, *table.presence.present)
    player = old.kept_for or old.member
    if taker is not None:
        _announce_taker(table, giver, name, taker)
        _seat(table, name, taker)
        if table.is_sealed and table.config.dealt and player not in (None, giver.id, taker.id):
            # The teammate only stands in, as a bot would at another table.
            table.put_seat(name, table.config.seats[name].but(kept_for=player, until_back=was_away))
    elif was_away or (bot is not None and table.config.dealt):
        left = old.but(member=None, bot=bot, kept_for=player, until_back=was_away)
        is_overdue = table.is_over_days and name in table.overdue and old.member not in (None, giver.id)
        table.put_seat(name, left.but(was_overdue=old.was_overdue or is_overdue))
    else:
        table.put_seat(name, Seat(bot=bot, role=old.role))
    if bot is not None:
        table.announce("seat-to-bot", name=giver.name, seat=name, level=bot)
    elif taker is None:
        table.announce("seat-emptied", name=giver.name, seat=name)
    after_change(table, [name])


def _seat(table: Table, name: str, member: Member) -> None:
    old = table.config.seats[name]
    pauses = old.pauses if old.kept_for == member.id and not old.member else member.pauses
    table.put_seat(name, Seat(member=member.id, role=old.role, pauses=pauses))
    if table.config.dealt and (side := table.game.sides[name]) not in member.sides:
        table.put_member(member.but(sides=tuple(sorted([*member.sides, side]))))


def _announce_taker(table: Table, giver: Member, name: str, taker: Member) -> None:
    suffix = ".secrets" if has_secrets(table, name) and table.game.sides[name] not in taker.sides else ""
    if taker == giver:
        table.announce(f"seat-taken{suffix}", name=giver.name, seat=name)
    else:
        table.announce(f"seat-given{suffix}", name=giver.name, seat=name, to=taker.name)


def after_change(table: Table, seats: list[str]) -> None:
    """End the requests and proposals that involved the seats' previous players."""
    consent.end_requests_of(table, seats)
    table.pending = table.pending.but(proposals=())
    moves.settle(table)


def needs_to_follow_presence(table: Table) -> bool:
    """Whether `follow_presence` has anything to do."""
    return _due_host(table) != table.config.host or _seat_due_back(table) is not None


def follow_presence(table: Table) -> None:
    """Give returning players their seats back, and the host's role to somebody who is here."""
    while due := _seat_due_back(table):
        name, member = due
        _seat(table, name, member)
        table.announce("seat-back", name=member.name, seat=name)
        after_change(table, [name])
    if (host := _due_host(table)) != table.config.host:
        table.make_host(host)


def _seat_due_back(table: Table) -> tuple[str, Member] | None:
    for name, seat in table.config.seats.items():
        if seat.until_back and seat.kept_for in table.presence.connected and table.phase != "over":
            member = table.config.members[seat.kept_for or ""]
            if may_take(table, member, name):
                return name, member
    return None


def _has_host_gone(table: Table) -> bool:
    """Over days, only a host whose overdue seat has a stand-in has.

    A contest's lobby does not wait for its host, since the team can open no other.
    """
    host = table.config.host
    if not table.is_over_days or (table.is_sealed and not table.config.dealt):
        return host in table.presence.absent
    is_replaced = any(seat.until_back and seat.kept_for == host for seat in table.config.seats.values())
    return is_replaced and host not in table.presence.connected


def _due_host(table: Table) -> str:
    """Who should be host: the owner if connected, or after the host's absence the first connected player."""
    config, presence = table.config, table.presence
    if table.owner in presence.connected:
        return table.owner
    if not _has_host_gone(table) or table.phase == "over":
        return config.host
    heirs = [seat.member for seat in config.seats.values()]
    if not config.dealt:
        heirs += [member.id for member in table.members()]
    return next((each for each in heirs if each is not None and each in presence.connected), config.host)
