import { t } from "../catalogue.ts";
import { Icon } from "../ui/Icon.tsx";
import { CardList } from "./CardList.tsx";
import { useEditing } from "./editing.ts";
import { Counter, Faults, Group, Steps } from "./fields.tsx";
import type { Pile } from "./kit.ts";
import { countHazards, countSpecials, DISCARDS, playerPiles } from "./playerCards.ts";
import { get, listAt, REST } from "./position.ts";
import { PlayerCards } from "./TeamPanel.tsx";
import { moveThreatCard, OUT, restack, threatPiles } from "./threatCards.ts";
import { SIGNS } from "./tools.tsx";

export function ThreatCards({ pile, title }: { pile: Pile; title?: string }) {
  const { kit, position } = useEditing();
  return (
    <CardList
      pile={pile}
      title={title}
      others={threatPiles(position, kit)}
      choices={[...kit.places, ...(kit.otherThreatCards?.(position) ?? [])]}
      move={(draft, ...where) => moveThreatCard(draft, kit, ...where)}
      tool={`${kit.deck}-card`}
    />
  );
}

export function Doubts({ about }: { about?: (doubt: string) => boolean }) {
  const { doubts, say } = useEditing();
  return doubts
    .filter((doubt) => about?.(doubt) ?? true)
    .map((doubt) => (
      <p key={doubt} class="doubt" data-doubt={doubt}>
        <Icon name="help" />
        <span>{say(`editor.doubt.${doubt}`)}</span>
      </p>
    ));
}

/** The server counts the deck. Only the number of its events or relics is in doubt, so the buttons set that. */
function DeckSize() {
  const { kit, position, view, checked, contents, edit, say } = useEditing();
  if (!view) return null;
  const deck = get(position, "player_deck", [REST]);
  const { unknown, known } = kit.specialsInDeck(view, position);
  const seen = [
    ...playerPiles(position).flatMap(({ cards }) => cards),
    ...position.players.map(({ stored }) => stored),
    ...listAt(position, "relic_deck"),
    ...known,
  ];
  const unseen = kit.specialCards(position, contents).filter((card) => !seen.includes(card));
  // A deck that a file has put in order is not to be rewritten.
  const free =
    checked && deck[0] === REST && deck.slice(1).every((card) => [...unseen, ...known].includes(card));
  const count = (cards: number) =>
    free && cards >= 0 && cards <= unseen.length
      ? () => edit((draft) => countSpecials(draft, kit, [...known, ...unseen.slice(0, cards)]))
      : undefined;
  return (
    <>
      <Steps
        label={t("editor.cards-left")}
        where="deck-size"
        value={view.player_deck}
        less={count(unknown - 1)}
        more={count(unknown + 1)}
      />
      <p class="note">{say("editor.cards-left.about")}</p>
    </>
  );
}

export function CardsPanel() {
  const { kit, position, view, edit, say } = useEditing();
  const [discards, ...others] = threatPiles(position, kit) as [Pile, ...Pile[]];
  const left = (view as Record<string, unknown> | undefined)?.[`${kit.deck}_deck`];
  return (
    <>
      <Group
        title={t(`editor.${kit.deck}_deck`)}
        note={left === undefined ? undefined : t("editor.threat-left", { count: left })}
      >
        <ThreatCards pile={discards} title={t("editor.discards")} />
        <button
          type="button"
          class="button"
          data-do="restack"
          aria-disabled={discards.cards.length === 0}
          onClick={() => discards.cards.length > 0 && edit((draft) => restack(draft, kit))}
        >
          <Icon path={SIGNS.pile} />
          {t("editor.restack")}
        </button>
        <p class="note">{say("editor.layers.about")}</p>
        {others
          .filter(({ id, offset }) => offset !== undefined || id === OUT)
          .map((pile) => (
            <ThreatCards key={pile.id} pile={pile} />
          ))}
        <Faults where={`${kit.deck}_deck`} />
        <Faults where={`${kit.deck}_layers`} />
        <Doubts about={(doubt) => doubt !== "piles"} />
      </Group>
      <Group title={t("editor.player_deck")}>
        <PlayerCards seat={DISCARDS} title={t("editor.discards")} />
        <Counter
          label={t(`editor.${kit.drawn}`)}
          where={kit.drawn}
          change={(draft, more) => countHazards(draft, kit, more)}
        />
        <DeckSize />
        <Doubts about={(doubt) => doubt === "piles"} />
      </Group>
    </>
  );
}
