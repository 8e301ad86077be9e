"""Follows one card of the infection or summoning deck through all that may happen to that deck.

The other cards matter only by their kind, so every order of the deck can be counted, and the cards of
one kind in one layer share their answer.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

FOLLOWED, PLAIN, STRAIN, MUTATION = range(4)


class Turn(NamedTuple):
    """One thing that happens to the deck.

    `effect` names what it does to the place of the card that it turns, or to every place if it turns none.
    """

    way: str
    effect: str = ""


TOP = Turn("top", "drawn")
ONE_MORE = Turn("if-strain")  # becomes TOP once a card of the strain has been drawn
RESTACK = Turn("restack")
ON_MUTATION_CARD = Turn("bottom", "mutation")

Script = tuple[Turn, ...]
Fate = tuple[str, ...]  # the effects that reach the followed card's place, in order
Fates = dict[Fate, float]
_Kinds = tuple[int, ...]  # how many cards of each kind
_Deck = tuple[tuple[int, _Kinds], ...]
_Outcome = tuple[float, Fate, Script, _Deck, _Kinds]
_NO_CARDS: _Kinds = (0, 0, 0, 0)


class Layer(NamedTuple):
    """`cards` is longer than `size` if the Bio-Terrorist has drawn some of them unseen."""

    size: int
    cards: Sequence[str]


class ThreatDeck:
    """`kinds` names the cards that are not plain. Mutation cards turn a bottom card if it `mutates`."""

    def __init__(
        self, layers: list[Layer], discards: Sequence[str], kinds: Mapping[str, int], *, mutates: bool = False
    ) -> None:
        self._layers = [layer for layer in layers if layer.size]
        self._discards = discards
        self._kinds = kinds
        self._mutates = mutates
        self._known: dict[tuple[Script, _Deck, _Kinds, int], Fates] = {}

    def fates(self, card: str, scripts: Mapping[Script, float]) -> Fates:
        """The chance of each fate of a card, given the chance of each script."""
        deck = tuple((layer.size, self._count(layer.cards, card)) for layer in self._layers)
        discards = self._count(self._discards, card)
        fates: Fates = defaultdict(float)
        for script, chance in scripts.items():
            for fate, then in self._run(script, deck, discards, self._kinds.get(card, PLAIN)).items():
                fates[fate] += chance * then
        return fates

    def _count(self, cards: Sequence[str], followed: str) -> _Kinds:
        kinds = [FOLLOWED if card == followed else self._kinds.get(card, PLAIN) for card in cards]
        return tuple(kinds.count(kind) for kind in range(len(_NO_CARDS)))

    def _run(self, script: Script, deck: _Deck, discards: _Kinds, own_kind: int) -> Fates:
        if not script:
            return {(): 1.0}
        key = (script, deck, discards, own_kind)
        if key not in self._known:
            fates: Fates = defaultdict(float)
            for chance, effects, rest, left, discarded in self._outcomes(*key):
                for fate, then in self._run(rest, left, discarded, own_kind).items():
                    fates[effects + fate] += chance * then
            self._known[key] = fates
        return self._known[key]

    def _outcomes(self, script: Script, deck: _Deck, discards: _Kinds, own_kind: int) -> Iterator[_Outcome]:
        turn, rest = script[0], script[1:]
        if turn.way not in ("top", "bottom"):
            piles = _restacked(deck, discards) if turn == RESTACK else (deck, discards)
            yield 1.0, (turn.effect,) if turn.effect else (), rest, *piles
            return
        if not deck:
            deck, discards = _restacked(deck, discards)
        if not deck:
            yield 1.0, (), rest, deck, discards
            return
        index = 0 if turn == TOP else len(deck) - 1
        size, kinds = deck[index]
        for kind, copies in enumerate(kinds):
            if copies:
                left = ((size - 1, _with(kinds, kind, -1)),) if size > 1 else ()
                yield (
                    copies / sum(kinds),
                    (turn.effect,) if kind == FOLLOWED else (),
                    self._goes_on(turn, own_kind if kind == FOLLOWED else kind, rest),
                    deck[:index] + left + deck[index + 1 :],
                    _with(discards, kind, 1),
                )

    def _goes_on(self, turn: Turn, kind: int, rest: Script) -> Script:
        if kind == MUTATION and turn != TOP:
            return (turn, *rest)  # the bottom of the deck is searched for a city
        if kind == MUTATION and self._mutates:
            return (ON_MUTATION_CARD, *rest)
        if kind == STRAIN and turn == TOP:
            return tuple(TOP if later == ONE_MORE else later for later in rest)
        return rest


def _restacked(deck: _Deck, discards: _Kinds) -> tuple[_Deck, _Kinds]:
    return ((sum(discards), discards), *deck) if any(discards) else deck, _NO_CARDS


def _with(kinds: _Kinds, kind: int, more: int) -> _Kinds:
    return (*kinds[:kind], kinds[kind] + more, *kinds[kind + 1 :])


def odds_of(fates: Fates, overflows: Callable[[Fate], bool]) -> tuple[float, float]:
    """The chances that the card is drawn from the top, and that its place overflows."""
    drawn = sum(chance for fate, chance in fates.items() if TOP.effect in fate)
    return float(drawn), float(sum(chance for fate, chance in fates.items() if overflows(fate)))
