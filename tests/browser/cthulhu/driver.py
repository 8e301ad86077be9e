"""Where Reign of Cthulhu's moves are pointed at."""

from browser.driver import Table


def player(role, at="train-station", hand=(), **more):
    return {"role": role, "at": at, "hand": list(hand), **more}


class NightTable(Table):
    def set_up(self, *players, **more):
        """Opens a position. A lone player gets a partner far away, and the die shows blanks unless told."""
        partner = [player("doctor", "docks")] if len(players) == 1 else []
        self.open({"game": "cthulhu", "players": [*players, *partner], "rolls": ["blank"] * 9, **more})

    def player(self, seat):
        return self.view["players"][int(seat[1]) - 1]

    def location(self, name):
        return self.page.locator(f'[data-location="{name}"]')

    def sanity(self, seat):
        return self.page.locator(f'[data-seat="{seat}"] [data-sanity]')

    @property
    def status(self):
        return self.page.locator(".action-bar .status")

    def click(self, *things):
        """Makes one move by clicking these in turn."""
        with self.moving():
            for thing in things:
                self.settle()
                self.press(thing)

    def _point(self, move):
        slots = {arg["slot"]: arg["id"] for arg in move["args"]}
        if move["verb"] == "pick":
            self.press(self.page.locator(f'.dossier[data-role="{slots["role"]}"]'))
        elif move["verb"] == "walk":
            self.press(self.place(slots["to"]))
            self._answer([])
        elif move["verb"] == "lose-sanity" and self.view["price"]["unit"] == "sanity":
            self.press(self.sanity(move["seat"]))
        elif move["verb"] in {"lose-sanity", "add-cultist"}:
            self.press(self.option(move["verb"]))
        else:
            super()._point(move)
