"""A table from its opening to the deal: options, roles, settings and the seed."""

import secrets
from typing import Any

from stemtide._api import games
from stemtide.core.fields import Field
from stemtide.core.match import Deal, Match
from stemtide.core.names import Names, squash
from stemtide.messages.errors import InvalidInput
from stemtide.registry import plugin
from stemtide.server.errors import TableError
from stemtide.server.players.names import checked_name
from stemtide.server.protocol.tables import NewTable, Settings
from stemtide.server.tables import moves, seating, windows
from stemtide.server.tables.config import Member, Seat, Source, TableConfig
from stemtide.server.tables.game import TableGame
from stemtide.server.tables.table import Table
from stemtide.server.tables.traces import NO_TRACES

_ONLINE_WINDOW_SECONDS = 20
_RANDOM = "random"


def deal(game: str, options: dict[str, Any]) -> tuple[Match, bool]:
    """A match with `confirm` on, and whether its seed was chosen."""
    given = {key: value for key, value in options.items() if squash(key) != "confirm"}
    return games.deal(game, {**given, "confirm": True}), games.entry(options, "seed").given()


def open_table(
    player_id: str, match: Match, wish: NewTable, *, known: bool, fixed: bool, source: Source | None
) -> Table:
    online, settings = wish.online, wish.settings.model_dump(exclude_unset=True)
    name = checked_name(wish.name) if online else ""
    host = Member(id="m1", player_id=player_id, name=name, ready=wish.ready, pauses=wish.pauses)
    config = TableConfig(
        online=online,
        dealt=False,
        fixed=fixed,
        known=known,
        source=source,
        club=wish.club,
        salt=secrets.token_hex(16),
        settings=Settings(**{"window_seconds": _ONLINE_WINDOW_SECONDS if online else None, **settings}),
        host=host.id,
        members={host.id: host},
        seats={seat: Seat(role=role) for seat, role in _roles_of(match).items()},
    )
    table = Table(secrets.token_urlsafe(12), config, TableGame(match))
    for target, level in wish.bots.items():
        seat = table.seat_named(target)
        table.put_seat(seat, table.config.seats[seat].but(bot=level))
    free = [seat for seat, each in table.config.seats.items() if each.bot is None]
    for seat in free[:1] if online else free:
        table.put_seat(seat, table.config.seats[seat].but(member=host.id, pauses=host.pauses))
    if not online:
        _begin(table)
    return table


def seat_as_before(table: Table, old: Table, *, with_bots: bool) -> None:
    """Bring an online table's players, and the watchers who are there, to the lobby that follows it."""
    host, players = table.host, {}
    for name, seat in old.config.seats.items():
        player = old.config.members.get(seat.member or seat.kept_for or "")
        if player is not None and not player.gone:
            players[name] = player
    table.config = table.config.but(members={}, members_made=old.config.members_made)
    table.traces = table.traces.but(standing=old.traces.standing)
    for member in old.members():
        if member.player_id == host.player_id:
            host = host.but(id=member.id)
        elif member in players.values() or member.id in old.presence.present:
            table.put_member(
                Member(id=member.id, player_id=member.player_id, name=member.name, pauses=member.pauses)
            )
    if host.name != old.config.members[host.id].name:
        seating.check_name_is_free(table, host.name, None)
    table.config = table.config.but(host=host.id, members={host.id: host, **table.config.members})
    for name, seat in table.config.seats.items():
        before = old.config.seats[name]
        if seat.bot is None and name in players:
            table.put_seat(name, seat.but(member=players[name].id, pauses=before.pauses))
        elif seat.bot is None:
            table.put_seat(name, seat.but(member=None, bot=before.bot if with_bots else None))


def _roles_of(match: Match) -> dict[str, str | None]:
    """The role that was chosen for each seat, or None where the seed deals one."""
    origin = match.origin
    if isinstance(origin, Deal):
        roles = origin.setup.to_json().get("roles", [])
    else:
        roles = [player["role"] for player in match.rules.view(match.state, match.seat(None))["players"]]
    chosen = dict(zip(match.seats(), roles, strict=False))
    return {seat: None if chosen.get(seat) == _RANDOM else chosen.get(seat) for seat in match.seats()}


def _roles_on_offer(table: Table) -> list[str]:
    return plugin(table.game_id).roles(table.options())


def _check_open(table: Table) -> None:
    if table.config.dealt:
        raise TableError(409, "dealt")
    if table.config.fixed:
        raise TableError(409, "fixed")


def pick_role(table: Table, member: Member, target: str, role: str | None) -> None:
    _check_open(table)
    name = table.seat_named(target)
    seat = table.config.seats[name]
    if seat.member != member.id:
        table.check_host(member)
    if role is not None:
        if name in table.game.opponents:
            raise TableError(422, "no-role")
        role = Field(role, "role").choice(Names("role", _roles_on_offer(table)))
        if any(each.role == role and each is not seat for each in table.config.seats.values()):
            raise TableError(409, "role-taken", role=role)
    table.put_seat(name, seat.but(role=role))


def change_options(table: Table, game: str | None, options: dict[str, Any]) -> None:
    """Change the lobby's game. Players keep their seats and roles as far as those still exist."""
    _check_open(table)
    match, known = deal(game or table.game_id, options)
    if match.rules.name != table.game_id:
        table.traces = NO_TRACES  # standing answers name the other game's suits and cards
    table.game, old = TableGame(match), table.config.seats
    on_offer, given = _roles_on_offer(table), games.entry(options, "roles").given()
    seats = {}
    for name, role in _roles_of(match).items():
        seat = old.get(name, Seat())
        seats[name] = seat.but(role=role if given or seat.role not in on_offer else seat.role)
    table.config = table.config.but(seats=seats, known=known)
    table.announce("options-changed")
    for name, seat in old.items():
        if name not in seats and seat.member is not None:
            table.announce("seat-gone", seat=name, name=table.config.members[seat.member].name)


def change_settings(table: Table, changes: dict[str, Any]) -> None:
    old = table.config.settings
    new = old.but(**changes)
    table.config = table.config.but(settings=new)
    if new.consent != old.consent:
        table.announce("consent-on" if new.consent else "consent-off")
    if new.pace != old.pace:
        table.announce(f"pace-{new.pace}")
        moves.settle(table)  # the usual answer about a card depends on the pace
    if (new.window_seconds, new.pace) != (old.window_seconds, old.pace):
        windows.restart_clocks(table)


def set_ready(table: Table, member: Member, *, on: bool) -> None:
    if not on and table.config.dealt:
        raise TableError(409, "dealt")
    if member.ready != on:
        table.put_member(member.but(ready=on))


def start(table: Table, member: Member) -> None:
    table.check_host(member)
    if table.config.dealt:
        raise TableError(409, "dealt")
    empty = [name for name, seat in table.config.seats.items() if not seat.member and not seat.bot]
    if empty:
        raise TableError(409, "empty-seats", seats=empty)
    if not table.config.fixed:
        table.game = TableGame(_deal_with_roles(table))
    _begin(table)


def _deal_with_roles(table: Table) -> Match:
    picks = [seat.role for name, seat in table.config.seats.items() if name not in table.game.opponents]
    options = {**table.options(), "seed": table.game.match.state.seed.value}
    if not any(picks):
        return games.deal(table.game_id, options)
    try:
        return games.deal(table.game_id, {**options, "roles": [role or _RANDOM for role in picks]})
    except InvalidInput:
        # A game with a draft takes all of its roles or none, so the rest are drawn here.
        left = [role for role in _roles_on_offer(table) if role not in picks]
        secrets.SystemRandom().shuffle(left)
        return games.deal(table.game_id, {**options, "roles": [role or left.pop() for role in picks]})


def _begin(table: Table) -> None:
    table.config = table.config.but(dealt=True)
    for member in table.members():
        sides = {table.game.sides[seat] for seat in table.held_by(member.id)}
        table.put_member(member.but(sides=tuple(sorted(sides))))
    table.game = table.game.draft()
    table.game.version += 1
    table.announce("dealt-known" if table.config.known else "dealt")
    windows.resume(table)
    moves.settle(table)
