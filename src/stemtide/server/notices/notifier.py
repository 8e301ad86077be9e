"""Words a notice, and hands it to a player's devices or to the host's channels."""

from collections.abc import Callable, Sequence

from stemtide.server.limits import Allowance, Rate
from stemtide.server.notices import wording
from stemtide.server.notices.channels import Channel
from stemtide.server.notices.push import Push
from stemtide.server.store.contests import StoredContest
from stemtide.server.store.notices import Way
from stemtide.server.tables.config import Member
from stemtide.server.tables.table import Table


def _players(table: Table) -> list[Member]:
    seated = {seat.member or seat.kept_for for seat in table.config.seats.values()}
    return [each for each in table.members() if each.id in seated]


def _occasion(table: Table) -> str:
    return {"lobby": "start", "playing": "move", "over": "over"}[table.phase]


class Notifier:
    def __init__(
        self,
        push: Push,
        channels: Sequence[Channel],
        language: str,
        site: Callable[[], str | None],
        rate: Rate,
    ) -> None:
        """`language` is the channels', and `site` gives the server's address for their readers."""
        self.push, self.channels = push, channels
        self.ways: list[Way] = ["push", "channel"] if channels else ["push"]
        self._language, self._site, self._allowance = language, site, Allowance(rate)

    def close(self) -> None:
        self.push.close()
        for each in self.channels:
            each.close()

    async def tell_devices(self, table: Table, members: list[Member]) -> None:
        for member in members:
            friends = [each.name for each in _players(table) if each.id != member.id]

            def notice(language: str, friends: list[str] = friends) -> dict[str, str]:
                company = wording.sentence(language, "with", friends=friends) if friends else ""
                return {
                    "title": wording.sentence(language, f"push.{_occasion(table)}"),
                    "body": wording.game_name(language, table.game_id) + company,
                    "path": f"/table/{table.id}",
                }

            await self.push.send(member.player_id, notice)

    async def tell_channels(self, table: Table, members: list[Member]) -> None:
        """A table's address is its invitation, so this links to the start page, which lists one's games."""
        if table.is_sealed:
            return  # rivals could count a team's turns, and so tell how far it got
        awaited, players = (
            [wording.inert(each.name) for each in some] for some in (members, _players(table))
        )
        self._post(table.game_id, _occasion(table), "/", awaited=awaited, players=players)

    async def tell_of_ending(
        self, contest: StoredContest, player_ids: list[str], *, was_played: bool
    ) -> None:
        """At any pace, since a team that has finished may wait days for the others."""

        def notice(language: str) -> dict[str, str]:
            title = wording.sentence(language, "push.contest")
            return {"title": title, "body": contest.name, "path": f"/contest/{contest.id}"}

        if contest.pace == "days" and was_played:
            self._post(contest.game, "contest", "/contests", name=[wording.inert(contest.name)])
        for player_id in player_ids:
            await self.push.send(player_id, notice)

    def _post(self, game: str, occasion: str, path: str, **names: list[str]) -> None:
        if not self._allowance.has("", 1):
            return
        self._allowance.charge("", 1)
        body = wording.sentence(self._language, f"channel.{occasion}", **names)
        if site := self._site():
            body += f"\n{site}{path}"
        for each in self.channels:
            each.send(wording.game_name(self._language, game), body)
