"""Plans under `Terms`: a constrained beam search, which keeps only positions from which they can be met."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from stemtide._api import games
from stemtide.agents.calibration import is_calibrated, points, situations
from stemtide.agents.explain.trace import View
from stemtide.agents.planner import ScoredPlan, is_won
from stemtide.agents.plans import Searcher, allied_moves, side_of
from stemtide.agents.refinement import best_win, refined
from stemtide.agents.search.beam import is_at_horizon
from stemtide.agents.search.node import CERTAIN, Node
from stemtide.agents.teammate.terms import Terms
from stemtide.agents.teammate.wishes import ERRANDS, Kind, Wish, next_turn_of, sentence
from stemtide.core.bits import bit, set_of
from stemtide.core.chance import Seed
from stemtide.core.flow import CONTINUE
from stemtide.core.moves import verb_code_of
from stemtide.core.names import SEATS
from stemtide.core.notation import NO_SEAT, spell
from stemtide.core.state import BaseState
from stemtide.core.verbs import verb_of
from stemtide.messages.errors import IllegalMove
from stemtide.registry import plugin
from stemtide.schema import Message

_ALWAYS_EXPANDED = 2
_MOST_MOVES = 30
_MOST_ENDS = 24
_SAMPLES, _SAMPLED_WEIGHT = 32, 0.6
_DOOM_SAMPLES = 24
_MUCH = 0.08


class Deed(NamedTuple):
    """Something that a plan achieves, in the words of a `Wish`."""

    weight: int
    kind: Kind
    value: str
    place: str
    partner: str | None = None


def wins(end: Node) -> bool:
    return is_won(end.state)


class BoundSearch(Searcher):
    """One bot's searches in one determinization of its view, whether of this turn or of one to come."""

    def __init__(
        self, view: View, level: str, seed: int, allies: Collection[str] = (), refused: Collection[str] = ()
    ) -> None:
        super().__init__(view["game"], level, Seed(seed))
        self.view, self.teamwork = view, plugin(view["game"]).knowledge().teamwork
        self._match = match = games.determinize(view, seed)
        self._level_name = level
        self.rules, self.seat = match.rules, match.seat(view["seat"])
        self._allies = side_of(match, self.seat) & set_of([self.seat, *map(match.seat, allies)])
        self._barred = [move for line in refused for move in match.rules.notation.read(line)]
        self.now = match.state.copy()
        self._planner.adapter.prepare(self.now, self.seat)
        self.plan_for(self._allies)

    def plan_for(self, seats: int) -> None:
        """Choose whose cards the plans may play."""
        for planner in self._planner, self._novice:
            planner.begin(self.now, seats, self._barred)

    def is_planned(self) -> bool:
        return self._planner.adapter.is_planned(self.now)

    def turn_of(self, state: BaseState, seat: int) -> BaseState:
        """The seat's next turn as it would begin if nobody moved and no card were drawn before it."""
        turn = next_turn_of(state, seat, len(self.view["players"]))
        if turn == state.turn or state.is_over():
            return state
        state = state.copy()
        state.turn = turn
        self.teamwork.skip_to_turn(state, seat)
        return state

    def terms(self, wishes: Iterable[Wish], state: BaseState) -> Terms:
        return Terms(self.rules, self.teamwork, self._planner, wishes, state.turn)

    def root(self, state: BaseState) -> Node:
        root = Node(state, None, 0)
        root.viewer = self.seat
        if is_at_horizon(state) and not state.part:
            root.closed = root.ends_plan = self._planner.adapter.may_close(state)
        return root

    def follow(self, lines: Iterable[str]) -> Node:
        """Where these lines lead from now, as far as they can be followed here."""
        node, reader = self.root(self.now), self._match.copy()
        for line in lines:
            reader.state = node.state
            try:
                move = reader.read(line)
            except IllegalMove:
                break
            if not node.goes_on or verb_code_of(move) == CONTINUE.code:
                break
            if not self.is_planned():
                node = Node(self.now, node, move)
                node.peeking = True
                return node
            node = self._planner.beam.follow(node, move)
        if not self.is_planned():
            node.closed = node.ends_plan = self.now.pending.step.window
        return node

    def lines_of(self, end: Node) -> list[str]:
        return [spell(move, NO_SEAT) for move in allied_moves(ScoredPlan(end, 0), self._allies)]

    def can_meet(self, wishes: Iterable[Wish], state: BaseState) -> bool:
        terms, root = self.terms(wishes, state), self.root(state)
        return terms.way_on(root, terms.progress(root) or 0) is not None

    def admits(self, wishes: Sequence[Wish], end: Node) -> bool:
        start = (end.path() or [end])[0].parent or end
        return self.terms(wishes, start.state).admits(end) and self._spoils_none(wishes, start.state, end)

    def _spoils_none(self, wishes: Sequence[Wish], start: BaseState, end: Node) -> bool:
        """Whether each errand of a later turn that could be done before the plan can be done after it."""
        later = {each.seat for each in wishes if each.kind in ERRANDS and (each.turn or 0) > start.turn}
        if end.parent is None or end.state.is_over():
            return True
        allies = self._planner.generator.allies
        try:
            for seat in later:
                own, number = [each for each in wishes if each.seat == seat], SEATS.find(seat)
                self._planner.generator.allies = bit(number)
                after = end.state.copy()
                after.actions_left = 0
                if not self.can_meet(own, self.turn_of(after, number)):
                    before = start.copy()
                    before.actions_left = 0
                    if self.can_meet(own, self.turn_of(before, number)):
                        return False
        finally:
            self._planner.generator.allies = allies
        return True

    def best(self, state: BaseState, wishes: Sequence[Wish], *, sampled: bool = True) -> Node | None:
        """The end of the best plan that meets the wishes, if any does."""
        planner, level = self._planner, self._level
        if not planner.adapter.is_planned(state) and state is self.now:
            options = planner.try_each(state, self.seat, level.samples)
            return next((each.end for each in options if self.admits(wishes, each.end)), None)
        if wishes:
            found = self._ends(self.root(state), self.terms(wishes, state))
            ends = (end for end in found if self._spoils_none(wishes, state, end))
            options = [ScoredPlan(end, end.chance()) for _, end in zip(range(8), ends, strict=False)]
        else:
            options = planner.search(state, self.seat, level.width)
        win = best_win(planner, state, self.seat, options)
        if win is not None and self.admits(wishes, win.end):
            return win.end
        if not options:
            return None
        if sampled and level.sampling is not None:
            ranked = refined(planner, self._novice, state, self.seat, options, level.sampling)
            return next(each.end for each in [*ranked, options[0]] if self.admits(wishes, each.end))
        return options[0].end

    def completed(self, node: Node, wishes: Sequence[Wish] = ()) -> Node:
        """The best end of a plan that stops short of its turn's."""
        if node.ends_plan or node.peeking:
            return node
        return next(iter(self._ends(node, self.terms(wishes, node.state))), node)

    def _ends(self, root: Node, terms: Terms) -> list[Node]:
        """Where a plan can end and meet the terms, best first."""
        planner, width = self._planner, self._level.width
        done = terms.progress(root)
        if done is None or terms.way_on(root, done) is None:
            return []
        ends: list[Node] = []
        most_actions: dict[tuple[int, ...], int] = {}  # the transposition table
        layer, best = [(root, done)], -2 * CERTAIN
        for _depth in range(_MOST_MOVES):
            planner.evaluator.evaluate([node for node, _ in layer])
            for node, done in layer:
                node.score = node.value + node.bonus + terms.bonus(node.state)
                if node.ends_plan and terms.is_met(node.state, done):
                    ends.append(node)
                    best = max(best, node.score)
            promising = [each for each in layer if each[0].goes_on and each[0].score >= best - width.margin]
            layer = []
            for place, (node, done) in enumerate(sorted(promising, key=lambda each: -each[0].score)):
                if place >= _ALWAYS_EXPANDED and len(layer) >= width.nodes:
                    break
                layer += self._children(node, done, terms, place, most_actions)
            if not layer:
                break
        return sorted(ends, key=lambda end: -end.score)[:_MOST_ENDS]

    def _children(
        self, node: Node, done: int, terms: Terms, place: int, most_actions: dict[tuple[int, ...], int]
    ) -> list[tuple[Node, int]]:
        planner, needed = self._planner, terms.needed_moves(node, done)
        with_rare = place < self._level.width.rare
        if node.ends_plan and not (with_rare or needed):
            return []
        planner.generator.fill(node.state, with_rare=with_rare, must_move=not node.ends_plan)
        moves, children = planner.generator.moves, []
        for move in dict.fromkeys([*needed, *map(moves.at, range(moves.size))]):
            child = planner.beam.follow(node, move)
            further = terms.step(child, done)
            if further is None or terms.way_on(child, further) is None:
                continue
            position = planner.adapter.position_hash(child.state)
            key = position, further, child.deferred_rolls, child.deferred_draws, move * child.peeking
            # The best node's way on is never dropped, so that some plan always comes to its end.
            if most_actions.get(key, -1) < child.state.actions_left or (not place and move in needed[:1]):
                most_actions[key] = child.state.actions_left
                children.append((child, further))
        return children

    def chances(self, *ends: Node) -> list[float]:
        """The chance to win after each plan, sampled with common random numbers."""
        planner, kinds = self._planner, situations(self.view, self._level_name)
        planner.evaluator.evaluate(list(ends))
        sampled = planner.sampler.chances(list(ends), planner.next_stream(), _SAMPLES)
        mixed = [
            mean if end.peeking else end.chance() + _SAMPLED_WEIGHT * (mean - end.chance())
            for end, mean in zip(ends, sampled, strict=True)
        ]
        return [self.stated_chance(ScoredPlan(*each), kinds) for each in zip(ends, mixed, strict=True)]

    def cost(self, best: Node, other: Node) -> float:
        first, second = self.chances(best, other)
        return first - second

    def value(self, end: Node) -> float:
        self._planner.evaluator.evaluate([end])
        return end.chance()

    def loses(self, end: Node) -> bool:
        """Whether the game is lost in this turn, whatever is drawn."""
        return bool(self._planner.sampler.certain_loss(end, self._planner.next_stream(), _DOOM_SAMPLES))

    def states_chances(self) -> bool:
        return is_calibrated(self.view, self._level_name)

    def cost_in_words(self, code: str, cost: float) -> Message:
        if self.states_chances():
            return sentence(code, count=max(points(cost), 1))
        return sentence(f"{code}.much" if cost >= _MUCH else f"{code}.some")

    def deeds(self, end: Node) -> list[Deed]:
        """What a plan achieves for the player in turn, the weightiest first."""
        found: dict[tuple[str, str], Deed] = {}
        for node in end.path():
            for deed in self._deeds_of(node):
                found.setdefault((deed.kind, deed.value), deed)
        return sorted(found.values(), key=lambda each: -each.weight)

    def _deeds_of(self, node: Node) -> Iterable[Deed]:
        assert node.parent is not None
        teamwork, before, after = self.teamwork, node.parent.state, node.state
        place, reached = (teamwork.place_of(each, before.current) for each in (before, after))
        for suit in set(teamwork.open_suits(before)) - set(teamwork.open_suits(after)):
            yield Deed(100, "goal", suit, place)
        verb = verb_of(node.move)
        for each in dict.fromkeys([place, reached]):
            threat = teamwork.threat_at(before, each)
            if teamwork.threat_at(after, each) < threat and verb.name not in teamwork.shifting_verbs:
                yield Deed(10 * min(threat, 4), "clear", each, each)
        if verb.name in ("give", "take"):
            partner, card = spell(node.move, NO_SEAT).split()[-2:]
            if teamwork.suit_of(card) in teamwork.open_suits(before):
                yield Deed(35, "give" if verb.name == "give" else "take", card, place, partner)

    def given_up(self, best: Node, other: Node) -> Deed | None:
        """The weightiest deed of one plan that the other lacks."""
        shared = {(each.kind, each.value) for each in self.deeds(other)}
        return next((each for each in self.deeds(best) if (each.kind, each.value) not in shared), None)


def deed_in_words(code: str, deed: Deed) -> Message:
    return sentence(f"{code}.{deed.kind}", value=deed.value, place=deed.place, partner=deed.partner)
