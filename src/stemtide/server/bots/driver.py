"""Plays a table's bot seats at a pace that people can follow. At a live table they rest if nobody looks."""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from stemtide.agents.teammate.wishes import Aside
from stemtide.core.names import SEATS
from stemtide.messages.errors import IllegalMove
from stemtide.server.bots.intentions import Intentions
from stemtide.server.bots.jobs import JobFailed, JobQueues
from stemtide.server.errors import REFUSALS, TableError
from stemtide.server.live.table import RETRY_SECONDS, LiveTable
from stemtide.server.protocol.tables import Thought
from stemtide.server.tables import consent, hidden_hands, moves, nods, promises, talk, windows
from stemtide.server.tables.conversation import Plan
from stemtide.server.tables.fallback import fallback_lines
from stemtide.server.tables.game import log_for
from stemtide.server.tables.move_details import details_of, parse_line
from stemtide.server.tables.moves import seat_in
from stemtide.server.tables.table import Table

_CHOOSE_LINES = "stemtide.agents.bots:choose_lines"
_UNWATCHED_SECONDS = 60
_MOST_STEPS_A_TURN = 60  # free moves could go round for ever
_MOST_REFUSALS_A_TURN = 3
_LEAST_DECLINE_SECONDS = 0.3
_PAUSE_A_GAME_EVENT = 0.3  # in units of the table's pause
_LONGEST_PAUSE = 6
_POLL_SECONDS = 0.25
_log = logging.getLogger(__name__)


class _Choice(NamedTuple):
    lines: list[str]
    thought: Thought | None = None
    asides: Sequence[Aside] = ()
    shown: dict[str, Any] | None = None  # the whole plan, if it must wait for a nod


def _next_bot(table: Table) -> str | None:
    seats = table.config.seats
    if not _has_bots(table):
        return None
    awaited = windows.awaited(table)
    if held_for := windows.holding(table):
        awaited = held_for
    elif awaited and windows.turn_is_unended(table):
        awaited = [table.game.acting]  # another's event now would cost the current player their undo
    asking = [request.seat for request in table.pending.requests]
    if not windows.is_open(table) and any(seats[seat].bot for seat in asking):
        return None  # the deciding bot may have had an ally ask
    if table.is_over_days and any(seats[seat].member for seat in asking):
        asking += talk.team_bots(table)  # or the chance would have passed long before the answer comes
    if plan := nods.awaited(table):
        asking.append(plan.seat)
    return next((seat for seat in awaited if seats[seat].bot and seat not in asking), None)


def _seed_for(table: Table) -> int:
    """In a contest an opponent answers the same moves in the same way, whichever team makes them."""
    if table.is_sealed:
        return int.from_bytes(hashlib.sha256(f"{table.seed} {len(table.game.moves)}".encode()).digest()[:6])
    return secrets.randbits(53)


class BotDriver:
    """Plays the bot seats of one table."""

    def __init__(self, live: LiveTable, jobs: JobQueues, choice_seconds: float) -> None:
        self._live = live
        self._jobs = jobs
        self._intentions = Intentions(live, jobs)
        self._choice_seconds = choice_seconds
        self._asked_at: dict[str, float] = {}  # when each open request was made
        self._running = False
        self._seen = live.table.game
        self._pause = 1.0
        self._changed_at = time.monotonic()
        self._steps = 0
        self._opened_at: float | None = None  # when the bots first waited for people to be ready

    def consider(self) -> None:
        """Call this whenever the table changes or is looked at."""
        table, seen = self._live.table, self._seen
        game = table.game
        if game.version != seen.version:
            # The pause depends on what everybody saw, and on nothing else.
            news = (
                len(log_for(game.entries[len(seen.entries) :], None, over=False)) if _has_bots(table) else 0
            )
            self._pause = min(1 + _PAUSE_A_GAME_EVENT * max(news - 2, 0), _LONGEST_PAUSE)
            self._changed_at = time.monotonic()
            if game.match.state.turn != seen.match.state.turn:
                self._steps = 0
        self._seen = game
        now = time.monotonic()
        self._asked_at = {each.id: self._asked_at.get(each.id, now) for each in table.pending.requests}
        if not self._running and _next_bot(table) is not None:
            self._running = True
            self._live.spawn(self._run())
        if _has_bots(table):
            self._intentions.consider()

    def _is_watched(self) -> bool:
        live = self._live
        return not live.closed and (
            bool(live.listeners) or time.monotonic() - live.visited < _UNWATCHED_SECONDS
        )

    def _plays_unwatched(self) -> bool:
        """Over days, the next person comes only once the bots have moved. So does a contest's turn clock."""
        table = self._live.table
        has_people = any(seat.member for seat in table.config.seats.values())
        return (table.is_sealed or (table.is_over_days and has_people)) and not self._live.closed

    async def _run(self) -> None:
        try:
            while (self._is_watched() or self._plays_unwatched()) and (
                seat := _next_bot(self._live.table)
            ) is not None:
                if self._waits_until_ready():
                    await asyncio.sleep(_POLL_SECONDS)
                    continue
                try:
                    await self._act(seat)
                except TableError as error:
                    if error.status not in (409, 503) and not self._is_watched():
                        return  # trying again would not help, and might never end
                    if error.status != 409:  # anything but the game's having moved on
                        await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._running = False

    def _waits_until_ready(self) -> bool:
        """Whether somebody is still looking at the deal. A draft is part of the deal, and goes on."""
        table = self._live.table
        unready = [each.id for each in table.members() if not each.ready]
        if not unready or table.game.match.state.waiting() == "draft":
            return False
        if not table.config.online:
            return True
        self._opened_at = self._opened_at or time.monotonic()
        is_early = time.monotonic() < self._opened_at + self._choice_seconds
        return is_early and any(each in table.presence.present and table.held_by(each) for each in unready)

    async def _wait(self, seat: str, least: float = 0) -> None:
        """Wait until the pause since the last change is over. The setting may change meanwhile."""
        while True:
            pause = max(self._pause * self._live.table.config.settings.bot_seconds, least)
            left = max(self._changed_at + pause, self._people_need_until(seat)) - time.monotonic()
            if left <= 0 and not self._live.consultations:
                return
            await asyncio.sleep(min(left, _POLL_SECONDS) if left > 0 else _POLL_SECONDS / 5)

    def _people_need_until(self, seat: str) -> float:
        """Until when this bot waits for the people of its team who are choosing a move or asking for one."""
        table = self._live.table
        opponents = table.game.opponents
        if seat in opponents:
            return 0  # nobody else can play in an opponent's turn
        people = {
            name: each.member
            for name, each in table.config.seats.items()
            if each.member and name not in opponents
        }
        began = [since for member, since in self._live.choosing.items() if member in people.values()]
        began += [self._asked_at[each.id] for each in table.pending.requests if each.seat in people]
        # However often they begin again, the bot moves in the end.
        return min(max(began), self._changed_at + self._choice_seconds) + self._choice_seconds if began else 0

    async def _act(self, seat: str) -> None:
        table = self._live.table
        try:
            if plan := nods.agreed(table, seat):
                await self._wait(seat)
                await self._live.change(partial(_agreed_step, table, plan))
                return
            for mover in [*table.bots_sharing_price(), seat]:
                choice = await self._choose(table, mover)
                if choice.lines:
                    break
            if choice.shown and choice.shown["lines"]:
                await self._live.change(partial(_show, table, mover, choice))
            else:
                await self._follow(table, seat_in(choice.lines[0]) if choice.lines else mover, choice)
        except TableError:
            raise
        except Exception as error:  # noqa: BLE001 - or the game would wait for this bot for ever
            if not isinstance(error, IllegalMove):
                _log.exception("A bot's plan could not be played")
            table = self._live.table
            if _next_bot(table) == seat:
                await self._follow(table, seat, _Choice(fallback_lines(table, seat)))

    async def _choose(self, table: Table, seat: str) -> _Choice:
        game, seats = table.game, table.config.seats
        in_window = windows.is_open(table)
        shows_plan = nods.is_wanted(table, seat)
        self._steps += not shows_plan  # however often people have it think again, they are there to stop it
        if self._steps > _MOST_STEPS_A_TURN:
            return _Choice(fallback_lines(table, seat))
        level = seats[seat].bot
        if level == "master" and in_window and game.hands_are_hidden:
            level = "expert"  # a long search would show that it has a card to play
        allies = [name for name, each in seats.items() if each.bot and game.sides[name] == game.sides[seat]]
        refused = [line for line in table.pending.refused if seat_in(line) in allies]
        refused = [line for line in refused if not hidden_hands.holder_asked([line])]
        refused += _untimely_lines(table, seat)
        view = talk.bots_view(table, seat)
        for asked in _people_to_ask(table, seat):
            card, *others = hidden_hands.cards_asked_about(game, asked)
            if others:
                return _Choice([hidden_hands.ask_line(seat, asked)])
            view = hidden_hands.supposing_held(view, asked, card)  # it asks only if it would take the card
        wishes = [] if seat in game.opponents else promises.binding(table)
        arguments = view, level, _seed_for(table), allies, refused, wishes, shows_plan
        try:
            plan: dict[str, Any] = await self._jobs.run(self._live.queue, _CHOOSE_LINES, *arguments)
        except JobFailed:
            return _Choice(fallback_lines(table, seat))
        lines, shown = [line for line in plan["lines"] if seat_in(line) in allies], plan.get("shown")
        if not lines or lines[0] in refused:
            return _Choice(fallback_lines(table, seat), asides=plan.get("asides", ()))
        for line in shown["lines"] if shown else lines[:1]:
            details = parse_line(game.match.rules, line)
            holder = hidden_hands.unseen_holder(game, details)
            if holder in _people_to_ask(table, seat) and details.cards[0] not in talk.told(table).get(
                holder, ()
            ):
                return _Choice(
                    [hidden_hands.ask_line(seat, holder)]
                )  # it only guesses that the card is there
        why = {"code": "table.secret-reasons"} if seat in game.opponents else plan["why"]
        thought = Thought(seat=seat_in(lines[0]), **why) if why else None
        return _Choice(lines, thought, plan.get("asides", ()), shown)

    async def _follow(self, table: Table, seat: str, choice: _Choice) -> None:
        """Play a plan one line at a time, for as long as nothing else happens at the table."""
        lines, thought, asides, _ = choice
        if not lines:
            if table.game.hands_are_hidden:
                # It must take as long without an event as with one.
                await self._wait(seat, _LEAST_DECLINE_SECONDS)
            elif windows.turn_is_unended(table):
                await self._wait(seat)
            await self._live.change(
                partial(self._step, table, seat, _Choice([f"{seat}: continue"], None, asides))
            )
        while lines:
            count = next(
                (n for n, line in enumerate(lines) if not consent.asks_for(table, [line])), len(lines)
            )
            if count and table.pending.refusals >= _MOST_REFUSALS_A_TURN:
                lines, thought, count = fallback_lines(table, seat) or [f"{seat}: continue"], None, 1
            step, lines = lines[: count or 1], lines[count or 1 :]
            # An opponent's unseen moves take no time, so they cannot be counted.
            if seat not in table.game.opponents or _is_seen(table, step):
                await self._wait(seat)
            said = [each for each in asides if each.line is None or each.line in step]
            asides = [each for each in asides if each not in said]
            table = await self._live.change(partial(self._step, table, seat, _Choice(step, thought, said)))
            if _next_bot(table) != seat:
                return

    def _step(self, planned: Table, seat: str, step: _Choice, table: Table) -> Table:
        _check_unchanged(planned, seat, table)
        promises.say_asides(table, seat, step.asides)
        consent.play_or_ask(table, seat, step.lines, step.thought)
        return table


def _untimely_lines(table: Table, seat: str) -> list[str]:
    """The lines that a bot must not play while a fleeting moment is held for it."""
    game = table.game
    if seat not in windows.holding(table):
        return []
    return [
        details.line
        for details in map(details_of, game.match.legal_moves(1 << SEATS.find(seat)))
        if details.verb.name not in game.fleeting
        and (game.closing_move is None or windows.must_wait(table, seat, details.verb.name))
    ]


def _people_to_ask(table: Table, seat: str) -> list[str]:
    """The people whose hidden cards this bot could take, and who have not been asked in this turn."""
    return [
        holder
        for holder in (table.game.unshown if seat == table.game.acting else [])
        if not table.config.seats[holder].bot
        and hidden_hands.ask_line(seat, holder) not in table.pending.refused
    ]


def _has_bots(table: Table) -> bool:
    return any(seat.bot for seat in table.config.seats.values())


def _is_seen(table: Table, lines: list[str]) -> bool:
    trial = table.copy()
    moves.play_lines(trial, lines)
    return trial.game.version != table.game.version


def _check_unchanged(planned: Table, seat: str, table: Table) -> None:
    moves.check_version(table, seat, planned.game.version_for(seat))
    is_outdated = seat not in table.game.opponents and table.talk.revision != planned.talk.revision
    if table.config.seats[seat].bot is None or is_outdated:
        raise TableError(409, "stale")


def _show(planned: Table, seat: str, choice: _Choice, table: Table) -> None:
    _check_unchanged(planned, seat, table)
    promises.say_asides(table, seat, choice.asides)
    nods.show(table, seat, choice.shown or {}, choice.thought)


def _agreed_step(planned: Table, plan: Plan, table: Table) -> None:
    """Play the next line of a plan that a person has agreed to, and so need not be asked about again."""
    _check_unchanged(planned, plan.seat, table)
    line, trial = plan.lines[0] if plan.lines else "", table.copy()
    if line and line not in table.pending.refused:
        with suppress(*REFUSALS):
            consent.play_or_ask(trial, seat_in(line), [line], plan.thought, willing=[plan.agreed])
            if (trial.game, trial.pending) != (table.game, table.pending):
                table.game, table.pending = trial.game, trial.pending
                return
    talk.outdate_plans(table)
