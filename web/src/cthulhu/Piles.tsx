import { nameOf, t } from "../shell/catalogue.ts";
import { Dialog } from "../shell/ui/Dialog.tsx";
import { TownMark } from "./art/Figures.tsx";
import { TOWNS } from "./art/palette.ts";
import { Card } from "./Card.tsx";
import { useCthulhu } from "./view.ts";

function Laid({ title, cards }: { title: string; cards: string[] }) {
  return (
    <section class="field">
      <span>{t(title)}</span>
      {cards.length === 0 ? (
        <p class="note">{t("cthulhu.pile.empty")}</p>
      ) : (
        <div class="spread">
          {cards.map((id, index) => (
            <Card key={index} id={id} />
          ))}
        </div>
      )}
    </section>
  );
}

export function PlayerPiles({ close }: { close(): void }) {
  const { view } = useCthulhu();
  return (
    <Dialog title={t("cthulhu.deck.player")} kind="decks" close={close}>
      <p>{t("cthulhu.pile.player", view)}</p>
      <ul class="clues-left">
        {TOWNS.map((town) => (
          <li key={town}>
            <TownMark town={town} />
            {nameOf(town)} <b>{view.clues_left[town]}</b>
          </li>
        ))}
      </ul>
      {view.known_cards.length > 0 && <Laid title="cthulhu.pile.known" cards={view.known_cards} />}
      <Laid title="cthulhu.pile.discards" cards={view.player_discards.toReversed()} />
    </Dialog>
  );
}

export function SummoningPiles({ close }: { close(): void }) {
  const { view } = useCthulhu();
  return (
    <Dialog title={t("cthulhu.deck.summoning")} kind="decks" close={close}>
      <p>{t("cthulhu.pile.summoning", view)}</p>
      <Laid title="cthulhu.pile.discards" cards={view.summoning_discards.toReversed()} />
      {view.known_layers.map((layer, index) => (
        <Laid key={index} title={index === 0 ? "cthulhu.pile.top" : "cthulhu.pile.below"} cards={layer} />
      ))}
    </Dialog>
  );
}
