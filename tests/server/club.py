"""A club for tests, whose games are won on request."""

import json

from review.games import BLUES, LAST_CHANCE
from server.people import QUICK, lose
from stemtide.server.tables import setup
from stemtide.server.tables.importing import read_file


def winnable(monkeypatch):
    """From now on a new table of Pandemic whose `brink` is false is nearly won."""

    def deal(game, options):
        if options.get("brink") is not False:
            return original(game, options)
        position = {**LAST_CHANCE, "options": {"epidemics": options.get("epidemics", 4)}}
        position["player_deck"] = ["osaka", "seoul", "lima", "tokyo", "..."]
        return read_file(json.dumps(position).encode()), "seed" in options

    original = setup.deal
    monkeypatch.setattr(setup, "deal", deal)
    monkeypatch.setattr(setup, "_deal_with_roles", lambda table: table.game.match)


class Club:
    """The first of its people has founded it."""

    def __init__(self, site, names="Ann Ben Cy"):
        self.people = [site.person() for _ in names.split()]
        self.founder = self.people[0]
        reply = self.founder.http.post("/api/clubs", json={"title": "Thursdays", "name": names.split()[0]})
        self.id = reply.json()["id"]
        for person, name in zip(self.people[1:], names.split()[1:], strict=True):
            assert self.post(person, "/join", name=name, key=self.key()).status_code == 200

    def key(self):
        return self.ask("/invitation")["path"].partition("#key=")[2].partition("&")[0]

    def post(self, person, rest, **body):
        return person.http.post(f"/api/clubs/{self.id}{rest}", json=body)

    def delete(self, person, rest=""):
        return person.http.delete(f"/api/clubs/{self.id}{rest}")

    def ask(self, rest="", person=None, **query):
        return (person or self.founder).ask(f"clubs/{self.id}{rest}", **query)

    def sit(self, person, table, **body):
        return person.took(self.post(person, f"/tables/{table['id']}", **body))

    def open(self, host, *others, **body):
        """A lobby at which these people sit."""
        host.open(online=True, club=self.id, settings={"window_seconds": None, "consent": False}, **body)
        for person in others:
            self.sit(person, host.table)
        return host.table

    def start(self, host, *others, **body):
        self.open(host, *others, **body)
        for seat in host.look()["seats"]:
            if not seat["member"] and not seat["bot"]:
                host.sit(seat["seat"])
        host.do("start")
        for person in others:
            person.look()

    def lose(self, *people, **body):
        self.start(*people, **{"options": QUICK} | body)
        return lose(*people)

    def nearly_win(self, *people, **options):
        """It needs `winnable`. One move of the second seat's is left."""
        self.start(*people, options={"brink": False, **options})
        for person, line in (people[0], "pass"), (people[-1], "drive atlanta"):
            person.look()
            person.play(line)
            while "continue" in [move["verb"] for move in person.table["moves"]]:
                person.play("continue")

    def win(self, *people, **options):
        self.nearly_win(*people, **options)
        return cure(people[-1])

    def scores(self, **query):
        """For each list, its lines as (name, place, score, played, won)."""
        names = {each["number"]: each["name"] for each in self.ask()["members"]}
        return {
            (each["game"], each["ranking"]): [
                (names[line["member"]], *(line[key] for key in ("place", "score", "played", "won")))
                for line in each["lines"]
            ]
            for each in self.ask("/scores", **query)["lists"]
        }


def cure(person):
    person.look()
    table = person.play(f"cure blue {' '.join(BLUES)}")
    assert table["result"]["winner"] == "team"
    return table
