"""Plays lines at a table, takes them back, and keeps the pending state in step with the game."""

from collections.abc import Iterable

from stemtide.core.flow import CONTINUE
from stemtide.core.moves import is_unfinished, seat_of
from stemtide.core.names import SEATS
from stemtide.core.verbs import verb_of
from stemtide.messages.errors import IllegalMove, refusal
from stemtide.server.errors import TableError
from stemtide.server.protocol.tables import Outcome, Proposal, Reason, Thought
from stemtide.server.tables import hidden_hands, windows
from stemtide.server.tables.game import TableGame
from stemtide.server.tables.move_details import parse_line
from stemtide.server.tables.pending import NOTHING_PENDING, PendingState
from stemtide.server.tables.table import Table


def check_version(table: Table, viewer: str | None, version: int) -> None:
    table.check_playing()
    if version != table.game.version_for(viewer):
        raise TableError(409, "stale")


def with_seats(table: Table, lines: list[str], default: str, allowed: list[str]) -> list[str]:
    """Put an allowed seat before each line. The rules' refusal of another seat's line could leak its hand."""
    seated = []
    for line in lines:
        name, colon, rest = line.partition(":")
        seat = table.seat_named(name) if colon else default
        if seat not in allowed:
            raise TableError(403, "not-your-seat", seat=seat)
        seated.append(f"{seat}: {(rest if colon else line).strip()}")
    return seated


def seat_in(line: str) -> str:
    """The seat of a line that names one, as those of `with_seats` do."""
    return line.partition(":")[0]


def play_lines(table: Table, lines: list[str], thought: Thought | None = None) -> None:
    """Play all the lines or none, but stop after one that reveals or opens a fleeting moment."""
    before = table.game
    game = table.game = before.draft()
    if holder := hidden_hands.holder_asked(lines):
        if seat_in(lines[0]) != game.acting or holder not in game.unshown:
            raise TableError(422, "nothing-to-see")
        game.show(holder)
        return
    game.mark()
    unplayed = iter(lines)
    for line in unplayed:
        try:
            if _must_wait(table, line):
                if game.moves == before.moves:
                    raise TableError(409, "moment-held", card=game.fleeting[0])
                break
            if _play_line(table, line):
                break
        except IllegalMove:
            if game.match.undoable >= len(game.moves) - len(before.moves):
                raise
            break  # going back would undo a draw, and the refusal itself could tell of the cards
    interrupted: tuple[str, ...] = ()
    if before.match.state.is_asking():
        interrupted = _go_on(table, table.pending.interrupted)
    elif _is_interrupted(game):
        interrupted = tuple(unplayed)
    _finish(table, before, thought, movers=[seat_in(line) for line in lines])
    if interrupted:
        table.pending = table.pending.but(interrupted=interrupted)


def play_lent(table: Table, line: str) -> None:
    """The player in turn plays another seat's line. The table notes that, so that they can also undo it."""
    before = table.game
    play_lines(table, [line])
    if table.game.match.state.turn == before.match.state.turn:
        table.pending = table.pending.but(lent_moves=(*table.pending.lent_moves, len(before.moves)))
    if before.match.state.waiting() != "order":  # which is only the second half of a card
        player = table.config.members[table.config.seats[before.acting].player]
        table.announce("borrowed", name=player.name, seat=seat_in(line))


def _is_interrupted(game: TableGame) -> bool:
    """Whether a followed game asks about a move itself, such as its roll, and not about the draw after it."""
    return game.match.state.is_asking() and verb_of(game.moves[-1]) is not CONTINUE


def _go_on(table: Table, lines: tuple[str, ...]) -> tuple[str, ...]:
    """After an answer, play on while these lines are legal. Returns those that must wait again."""
    while lines and not table.game.match.state.is_asking():
        try:
            _play_line(table, lines[0])
        except IllegalMove:
            return ()
        lines = lines[1:]
    return lines if lines and _is_interrupted(table.game) else ()


def _must_wait(table: Table, line: str) -> bool:
    if not table.game.fleeting:
        return False
    details = parse_line(table.game.match.rules, line)
    return windows.must_wait(table, details.seat, details.verb.name)


def _play_line(table: Table, line: str) -> bool:
    """Play one line. Returns whether later lines must be dropped."""
    game = table.game
    if windows.is_open(table):
        details = parse_line(game.match.rules, line)
        if details.verb is CONTINUE and not is_unfinished(details.move):
            played = len(game.moves)
            windows.decline(table, details.seat)
            return windows.close_unwanted(table) or len(game.moves) == played
    price = game.match.state.pending.step if game.match.state.waiting() == "price" else None
    was_ended = table.is_over_days and windows.turn_is_ended(table)
    surprised = game.make(_read(game, line))
    windows.forget_answers(table)
    is_others = seat_in(line) not in table.seats_of_player(game.acting)
    if was_ended and is_others and game.match.state.waiting() != "action":
        windows.decline(table, game.acting)  # or they would have to come back only to end it again
    # The bots' seats are lent only for as long as the price is owed.
    return surprised or (price is not None and game.match.state.pending.step is not price)


def _read(game: TableGame, line: str) -> int:
    try:
        return game.read(line)
    except IllegalMove:
        if game.unshown and parse_line(game.match.rules, line).verb.takes_card():
            raise refusal("ask-to-see") from None  # the rules' own reason would tell what is held
        raise


def undo(table: Table, seats: list[str]) -> None:
    before = table.game
    table.game = before.draft()
    table.game.undo(seats)
    windows.forget_answers(table)
    _finish(table, before, None, movers=seats)


def reopen_window(table: Table) -> None:
    """Go back from a followed game's question to the window before it, which then waits for any card."""
    before = table.game
    table.game = before.draft()
    table.game.reopen()
    table.game.count_change(before)
    table.pending = NOTHING_PENDING.but(resumed=True)
    settle(table)


def settle(table: Table) -> None:
    """Close windows and set the clock again, after a change of whom the table waits for."""
    if table.phase == "playing":
        before = table.game
        table.game = before.draft()
        _finish(table, before, None, movers=[])


def _finish(table: Table, before: TableGame, thought: Thought | None, movers: list[str]) -> None:
    """Update the version and the pending state. `movers` lose their requests; others stay to be rechecked."""
    game, old = table.game, table.pending
    own_moves = game.moves != before.moves
    windows.close_unwanted(table)
    held = game.closing_move is None and bool(windows.holding(table))
    if game.moves == before.moves and not own_moves:
        if old.held and not held:
            game.version += 1  # so that a program that moves at each new version goes on
        else:
            table.game = before
    elif game.count_change(before) and (thought is not None or table.pending is not NOTHING_PENDING):
        table.pending = _pending_after(table, before, thought, movers)
    if held != table.pending.held:
        table.pending = table.pending.but(held=held)
    windows.set_clock(table)


def _pending_after(
    table: Table, before: TableGame, thought: Thought | None, movers: list[str]
) -> PendingState:
    """What is still pending after a change that the team can see."""
    game, old = table.game, table.pending
    same_turn = game.match.state.turn == before.match.state.turn
    by_people = any(_is_persons(table, move) for move in game.moves[game.kept :])
    only_bots = not by_people and game.kept == len(before.moves)
    keeps_thought = only_bots and (thought is None or (same_turn and thought == old.thought))
    lapsed = [each for each in old.proposals if not set(table.held_by(each.member)) & set(movers)]
    pending = PendingState(
        declined=old.declined,
        requests=tuple(each for each in old.requests if each.seat not in movers),
        outcomes=outcomes_with(table, lapsed, "overtaken"),
        thought=old.thought if keeps_thought else thought,
        thought_from=old.thought_from if keeps_thought else len(before.entries) if thought else 0,
        refused=old.refused if same_turn else (),
        refusals=old.refusals if same_turn else 0,
        lent_moves=tuple(each for each in old.lent_moves if same_turn and each < game.kept),
    )
    return NOTHING_PENDING if pending == NOTHING_PENDING else pending


def outcomes_with(table: Table, ended: Iterable[Proposal], reason: Reason) -> tuple[Outcome, ...]:
    """The table's outcomes, with one that tells each of these proposers why their plan was not played."""
    latest = {each.seat: each for each in table.pending.outcomes}
    for proposal in ended:
        for seat in table.held_by(proposal.member):
            latest[seat] = Outcome(request=proposal.id, seat=seat, reason=reason)
    return tuple(latest.values())


def _is_persons(table: Table, move: int) -> bool:
    return table.config.seats[SEATS.id(seat_of(move))].bot is None
