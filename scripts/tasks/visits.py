"""Counts the visits that a game over days takes. Four agents play the people, through the table's commands.

A visit is an unbroken run of commands by one person, who comes only when the table waits for them.
"""

import argparse
from collections import Counter
from itertools import takewhile
from typing import Any

from stemtide.agents.bots import choose_lines
from stemtide.registry import GAME_IDS, plugin
from stemtide.server.protocol.tables import NewTable, Pauses, SettingsChange
from stemtide.server.tables import aftermath, attention, consent, setup, standing, windows
from stemtide.server.tables.commands import COMMANDS
from stemtide.server.tables.fallback import fallback_lines

SEATS = ["p1", "p2", "p3", "p4"]  # each is also its player's id and name
HABITS = ["usual", "none", "defaults", "pawn", "generous"]


def answers_of(habit: str, game: str) -> dict[str, Any]:
    if habit == "generous":
        suits = list(plugin(game).knowledge().teamwork.suits.ids)
        return {"move": True, "give": True, "take": suits, "discard": True, "other_cards": "lend"}
    if habit == "pawn":
        return {"move": True, "give": True}
    return {} if habit == "defaults" else {"other_cards": "ask"}


class Group:
    """One game. Everybody allows what they are asked for."""

    def __init__(self, game: str, habit: str, seed: int, level: str) -> None:
        self._level, self._seed = level, seed
        self.counts: Counter[str] = Counter()
        self._plan: list[str] = []
        pauses: Pauses = "usual" if habit == "usual" else "timely"
        match, _ = setup.deal(game, {"players": len(SEATS), "seed": seed})
        wish = NewTable(online=True, name="p1", pauses=pauses, settings=SettingsChange(pace="days"))
        self.table = setup.open_table("p1", match, wish, known=True, fixed=False, source=None)
        for seat in SEATS[1:]:
            self._send(seat, "join", name=seat, pauses=pauses)
            self._send(seat, "seat", target=seat, member=self.table.member(seat).id)
        for seat in SEATS:
            self._send(seat, "standing", answers=answers_of(habit, game))
        self._send("p1", "start")

    def _send(self, person: str, command: str, **body: Any) -> None:
        draft = self.table.copy()
        COMMANDS[command].model_validate(body).run(draft, person)
        aftermath.follow(self.table, draft)
        self.table = draft

    def play(self) -> "Group":
        visitor = ""
        people: dict[int, set[str]] = {}  # by turn, those who had to do something in it
        while not self.table.game.over:
            due = [self.table.held_by(member)[0] for member in attention.awaited_members(self.table)]
            if visitor not in due:
                visitor = due[0]
                self.counts["visits"] += 1
            people.setdefault(self.table.game.match.state.turn, set()).add(visitor)
            self._act(visitor)
        self.counts.update(turns=len(people), alone=sum(len(each) == 1 for each in people.values()))
        return self

    def _act(self, person: str) -> None:
        table = self.table
        if table.pending.requests:
            self._send(person, "answer", request=table.pending.requests[0].id, allow=True)
            return
        if windows.is_open(table) or table.game.match.state.waiting() != "action":
            self._plan = []
        plan = self._plan or self._think(person)
        # The steps that need consent are asked for together, as a route is.
        step = list(takewhile(lambda line: consent.asks_for(table, [line]), plan)) or plan[:1]
        if not step[0].startswith(person):
            step = plan = plan[:1]
        self._plan = plan[len(step) :]
        self._send(person, "moves", version=table.game.version, lines=step)

    def _think(self, person: str) -> list[str]:
        """In a window they also weigh the cards that are lent to them."""
        table, game = self.table, self.table.game
        lent = standing.lent_to(table, table.member(person))
        for seat in [person, *lent] if windows.is_open(table) else [game.decider]:
            self._seed += 1
            lines: list[str] = choose_lines(game.view(seat), self._level, self._seed)["lines"]
            if lines and (seat == person or lines[0].split()[1] in lent[seat]):
                return lines
        return fallback_lines(table, game.decider) or [f"{person}: continue"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/visits", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="how many of each game, from seed 1")
    parser.add_argument("--level", default="expert", choices=["novice", "expert"])
    flags = parser.parse_args()
    for game in GAME_IDS:
        for habit in HABITS:
            groups = (Group(game, habit, seed, flags.level).play() for seed in range(1, flags.games + 1))
            total = sum((each.counts for each in groups), Counter[str]())
            visits, turns = total["visits"], total["turns"]
            print(
                f"{game:9}{habit:9}{visits / flags.games:5.1f} visits in {turns / flags.games:4.1f} turns,"
                f" {visits / turns:.2f} a turn; {total['alone'] / turns:.0%} of turns need one person",
                flush=True,
            )


if __name__ == "__main__":
    main()
