"""Brings what waits at a table, and what has been said there, up to date after a change."""

from stemtide.schema import Message
from stemtide.server.tables import consent, contest, nods, promises, talk, visits
from stemtide.server.tables.conversation import SILENCE
from stemtide.server.tables.table import Table


def follow(old: Table, table: Table) -> None:
    contest.follow(old, table)
    has_moved = table.game is not old.game
    if has_moved:
        consent.recheck(table)
    _log_reason(old, table)
    visits.follow(old, table)
    if table.talk is SILENCE:
        return
    if has_moved:
        nods.follow_moves(table, old.game)
        _follow_undo(table)
    if table.config.seats is not old.config.seats:
        _follow_seats(table)
    if table.game.match.state.turn != old.game.match.state.turn:
        promises.forget_ended(table)


def _log_reason(old: Table, table: Table) -> None:
    thought, at = table.pending.thought, table.pending.thought_from
    if thought is not None and (thought, at) != (old.pending.thought, old.pending.thought_from):
        talk.remark(table, thought.seat, [Message(code=thought.code, details=thought.details)], "reason", at)


def _follow_undo(table: Table) -> None:
    """What was said stays said, at the log's new end."""
    said, end = table.talk, len(table.game.entries)
    if any(each.at > end for each in said.lines[-2:]) or any(each.since > end for each in said.promises):
        table.talk = said.but(
            lines=tuple(each.but(at=min(each.at, end)) for each in said.lines),
            promises=tuple(each.but(since=min(each.since, end)) for each in said.promises),
        )


def _follow_seats(table: Table) -> None:
    """A person who takes a bot's seat is not bound by its word."""
    said, bots = table.talk, talk.team_bots(table)
    table.talk = said.but(
        promises=tuple(each for each in said.promises if each.bot in bots),
        halted=tuple(each for each in said.halted if each in bots),
        plan=said.plan if said.plan and said.plan.seat in bots else None,
    )
