"""Counts the visits that a game over days takes. Four agents play the people, through the table's commands.

A visit is an unbroken run of commands by one person, who comes only when the table waits for them.
"""

import argparse
from collections import Counter
from itertools import product, takewhile
from typing import Any

from stemtide.agents.bots import choose_lines
from stemtide.registry import GAME_IDS
from stemtide.server.protocol.tables import NewTable, Pauses, SettingsChange
from stemtide.server.tables import aftermath, attention, consent, setup, standing, windows
from stemtide.server.tables.commands import COMMANDS
from stemtide.server.tables.fallback import fallback_lines
from stemtide.server.tables.table import Table
from stemtide.server.tables.talk import teamwork_of

HABITS = ["usual", "none", "defaults", "pawn", "generous"]
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    **{game: (game, {}) for game in GAME_IDS},
    "hidden": ("pandemic", {"hands": "hidden"}),
    "bio-terrorist": ("pandemic", {"players": 3, "challenges": ["bio-terrorist"]}),
}


def answers_of(habit: str, table: Table) -> dict[str, Any]:
    pawn = {"move": True, "give": True}
    if habit == "generous":
        cards = {"discard": True, "other_cards": "lend"}
        cards = {"other_cards": "never"} if table.game.hands_are_hidden else cards
        return {**pawn, "take": list(teamwork_of(table).suits.ids), **cards}
    return {"pawn": pawn, "defaults": {}}.get(habit, {"other_cards": "ask"})


class Group:
    """One game. Everybody allows what they are asked for. A seat's name is also its player's."""

    def __init__(self, game: str, habit: str, seed: int, level: str, options: dict[str, Any]) -> None:
        self._level, self._seed = level, seed
        self.counts: Counter[str] = Counter()
        self._plan: list[str] = []
        pauses: Pauses = "usual" if habit == "usual" else "timely"
        match, _ = setup.deal(game, {"players": 4, "seed": seed, **options})
        wish = NewTable(online=True, name="p1", pauses=pauses, settings=SettingsChange(pace="days"))
        self.table = setup.open_table("p1", match, wish, known=True, fixed=False, source=None)
        for seat in match.seats()[1:]:
            self.send(seat, "join", name=seat, pauses=pauses)
            self.send(seat, "seat", target=seat, member=self.table.member(seat).id)
        for seat in match.seats():
            if seat not in self.table.game.opponents:
                self.send(seat, "standing", answers=answers_of(habit, self.table))
        self.send("p1", "start")

    def send(self, person: str, command: str, **body: Any) -> None:
        draft = self.table.copy()
        COMMANDS[command].model_validate(body).run(draft, person)
        aftermath.follow(self.table, draft)
        self.table = draft

    def play(self) -> "Group":
        visitor = ""
        people: dict[int, set[str]] = {}  # by turn, those who had to do something in it
        while not self.table.game.over:
            due = [self.table.held_by(member)[0] for member in attention.awaited_members(self.table)]
            if asked := consent.unanswered(self.table, openly=False):
                due = asked  # the others let a request be answered first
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
            self.send(person, "answer", request=table.pending.requests[0].id, allow=True)
            return
        is_others = not all(line.startswith(person) for line in self._plan)  # a turn can end early
        if is_others or windows.is_open(table) or table.game.match.state.waiting() != "action":
            self._plan = []
        plan = self._plan or self._think(person)
        # The steps that need consent are asked for together, as a route is.
        step = list(takewhile(lambda line: consent.asks_for(table, [line]), plan)) or plan[:1]
        if not step[0].startswith(person):
            step = plan = plan[:1]
        self._plan = plan[len(step) :]
        self.send(person, "moves", version=table.game.version_for(person), lines=step)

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
    parser.add_argument("--tables", nargs="+", default=list(TABLES), choices=TABLES)
    parser.add_argument("--habits", nargs="+", default=HABITS, choices=HABITS)
    flags = parser.parse_args()
    for name, habit in product(flags.tables, flags.habits):
        game, options = TABLES[name]
        groups = (Group(game, habit, seed, flags.level, options).play() for seed in range(1, flags.games + 1))
        total = sum((each.counts for each in groups), Counter[str]())
        visits, turns = total["visits"], total["turns"]
        print(
            f"{name:14}{habit:9}{visits / flags.games:5.1f} visits in {turns / flags.games:4.1f} turns,"
            f" {visits / turns:.2f} a turn; {total['alone'] / turns:.0%} of turns need one person",
            flush=True,
        )


if __name__ == "__main__":
    main()
