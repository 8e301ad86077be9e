"""The routes under /api/clubs."""

from typing import Annotated

from fastapi import Depends, Query, Response

from stemtide.server.clubs.service import Clubs
from stemtide.server.http.common import TheCall, as_json, new_router
from stemtide.server.protocol import clubs as protocol
from stemtide.server.protocol.clubs import Club
from stemtide.server.protocol.tables import Link, Table
from stemtide.server.store import clubs as stored

_SURCHARGE = 4  # in requests
_QR_SURCHARGE = 5


async def _clubs(call: TheCall) -> Clubs:
    call.spend(_SURCHARGE)
    clubs: Clubs = call.connection.app.state.clubs
    return clubs


TheClubs = Annotated[Clubs, Depends(_clubs)]
Season = Annotated[int | None, Query(ge=1, lt=2**31, description="Its number. Without it, all seasons.")]
router = new_router("/api/clubs")


@router.get("")
async def list_clubs(call: TheCall) -> list[protocol.ClubSummary]:
    """Your clubs."""
    return await call.lobby.storage.read(stored.of_player, call.player_id)


@router.post("")
async def found_club(body: protocol.NewClub, call: TheCall, clubs: TheClubs) -> Club:
    """Found a club, with you as its organiser."""
    return await clubs.show(await clubs.found(call.caller, body), call.caller)


@router.get("/{club_id}")
async def show_club(club_id: str, call: TheCall, clubs: TheClubs) -> Club:
    """Every route of a club answers 404 `table.no-club` to a non-member, as if there were no such club."""
    return await clubs.show(club_id, call.caller)


@router.delete("/{club_id}", status_code=204)
async def close_club(club_id: str, call: TheCall, clubs: TheClubs) -> Response:
    """The organiser deletes the club with its history and scores. Its tables stay, as ordinary ones."""
    await clubs.close(club_id, call.caller)
    return Response(status_code=204)


@router.post("/{club_id}/configure")
async def configure_club(club_id: str, body: protocol.ClubChange, call: TheCall, clubs: TheClubs) -> Club:
    """The organiser changes what is named."""
    await clubs.configure(club_id, call.caller, body)
    return await clubs.show(club_id, call.caller)


@router.get("/{club_id}/invitation", response_model=Link)
async def club_invitation(club_id: str, call: TheCall, clubs: TheClubs) -> Response:
    """The address, `/club/ID#key=KEY`, at which others can join. It carries the server's ticket too."""
    call.spend(_QR_SURCHARGE)
    key = (await clubs.member(club_id, call.caller)).key
    return call.link(call.gate.with_ticket(f"/club/{club_id}#key={key}"))


@router.delete("/{club_id}/invitation", status_code=204)
async def renew_club_invitation(club_id: str, call: TheCall, clubs: TheClubs) -> Response:
    """The organiser replaces the link's key. The members stay."""
    await clubs.renew_link(club_id, call.caller)
    return Response(status_code=204)


@router.post("/{club_id}/preview")
async def preview_club(club_id: str, body: protocol.ClubKey, clubs: TheClubs) -> protocol.ClubInvitation:
    """What a link's `key` invites you to."""
    return await clubs.invitation(club_id, body.key)


@router.post("/{club_id}/join")
async def join_club(club_id: str, body: protocol.ClubEntry, call: TheCall, clubs: TheClubs) -> Club:
    """Become a member, or change your name. Whoever comes back has their games again."""
    await clubs.join(club_id, call.caller, body)
    return await clubs.show(club_id, call.caller)


@router.delete("/{club_id}/members/{number}", status_code=204)
async def remove_from_club(club_id: str, number: int, call: TheCall, clubs: TheClubs) -> Response:
    """Leave, or as the organiser remove a member, which renews the link. The last to go closes the club."""
    await clubs.remove(club_id, call.caller, number)
    return Response(status_code=204)


@router.post("/{club_id}/seasons")
async def begin_season(club_id: str, body: protocol.NewSeason, call: TheCall, clubs: TheClubs) -> Club:
    """The organiser ends the current season and begins the next. A game counts in that in which it ends."""
    await clubs.begin_season(club_id, call.caller, body)
    return await clubs.show(club_id, call.caller)


@router.get("/{club_id}/scores")
async def club_scores(
    club_id: str, call: TheCall, clubs: TheClubs, season: Season = None
) -> protocol.ClubScores:
    """The score lists, and who has played with whom."""
    return await clubs.scores(club_id, call.caller, season)


@router.get("/{club_id}/games")
async def club_history(
    club_id: str,
    call: TheCall,
    clubs: TheClubs,
    season: Season = None,
    before: Annotated[int | None, Query(ge=1, lt=2**31, description="A game's number")] = None,
) -> protocol.ClubHistory:
    """A page of the finished games."""
    return await clubs.history(club_id, call.caller, season, before)


@router.post("/{club_id}/tables/{table_id}", response_model=Table)
async def sit_down(
    club_id: str, table_id: str, body: protocol.SittingDown, call: TheCall, clubs: TheClubs
) -> Response:
    """Join one of the club's unfinished tables under your name. In a lobby you get the first empty seat."""
    return as_json((await clubs.sit_down(club_id, table_id, call.caller, body)).show(call.player_id, None))


@router.delete("/{club_id}/tables/{table_id}", status_code=204)
async def release_table(club_id: str, table_id: str, call: TheCall, clubs: TheClubs) -> Response:
    """The organiser takes an unfinished table off the club's page. It goes on as an ordinary one."""
    await clubs.release(club_id, table_id, call.caller)
    return Response(status_code=204)
