"""What one member hears of the team's talk."""

from stemtide.server.protocol.tables import ChatEntry
from stemtide.server.protocol.talk import Intention, Remark, ShownPlan, Talk, Wish
from stemtide.server.tables import nods, promises, talk
from stemtide.server.tables.conversation import SILENCE, Line
from stemtide.server.tables.game import log_for
from stemtide.server.tables.table import Table

_NOTHING = Talk(wishes=[], intentions=[], plan=None, halted=[], told={}, suits=[])


def talk_for(table: Table, viewer: str | None) -> Talk:
    if (table.talk is SILENCE and not talk.team_bots(table)) or not talk.hears(table, viewer):
        return _NOTHING
    standing, plan = promises.standing(table), nods.awaited(table)
    return Talk(
        wishes=[
            Wish(
                target=each.bot,
                asker=each.partner or "",
                kind=each.asked,
                value=each.value,
                answer=each.standing,
                cost=each.cost,
                says=each.says,
            )
            for each in standing
            if each.asked and each.standing != "intends" and each.standing != "requests"
        ],
        intentions=[
            Intention(
                seat=each.bot,
                text=talk.in_english(table, each.says),
                place=each.place,
                partner=each.partner if each.seat == each.bot else each.seat,
                says=each.says,
            )
            for each in standing
            if not each.asked
        ],
        plan=ShownPlan(seat=plan.seat, lines=plan.lines, steps=plan.steps, why=plan.why) if plan else None,
        halted=list(table.talk.halted),
        told=talk.told(table),
        suits=talk.teamwork_of(table).open_suits(table.game.match.state),
    )


def chat_for(table: Table, viewer: str | None) -> list[ChatEntry]:
    """An outsider's entries are numbered without the team's own, or the gaps would count them."""
    if not table.talk.chatted or talk.hears(table, viewer):
        return list(table.chat)
    unheard, heard = table.talk.chatted, []
    for entry in reversed(table.chat):
        if entry.code == talk.SAID:
            unheard -= 1
        else:
            heard.append(entry.but(n=entry.n - unheard))
    return heard[::-1]


class Remarks:
    """Each viewer's lines for the log. They are placed by a pass over it, which only a new line calls for."""

    def __init__(self) -> None:
        self._made_from: tuple[tuple[Line, ...], bool] = (), False
        self._by_viewer: dict[str | None, list[Remark]] = {}

    def of(self, table: Table, viewer: str | None) -> list[Remark]:
        lines, over = table.talk.lines, table.is_revealed
        if lines is not self._made_from[0] or over != self._made_from[1]:
            self._made_from, self._by_viewer = (lines, over), {}
        if viewer not in self._by_viewer:
            remarks, at, length, hears = [], 0, 0, talk.hears(table, viewer)
            for line in sorted(lines, key=lambda each: each.at):
                length += len(log_for(table.game.entries[at : line.at], viewer, over=over))
                at = line.at
                if hears or line.tone == "reason":
                    remarks.append(
                        Remark(seat=line.seat, tone=line.tone, says=line.says, turn=line.turn, log=length)
                    )
            self._by_viewer[viewer] = remarks
        return self._by_viewer[viewer]
