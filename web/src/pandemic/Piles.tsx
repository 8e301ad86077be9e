import { t } from "../shell/catalogue.ts";
import { Dialog } from "../shell/ui/Dialog.tsx";
import { Card } from "./Card.tsx";
import { usePandemic } from "./view.ts";

function Spread({ title, cards, pile }: { title: string; cards: string[]; pile?: string }) {
  return (
    <section class="field">
      <span>{title}</span>
      <div class="spread">
        {cards.map((id, index) => (
          <Card key={index} id={id} pile={pile} />
        ))}
        {cards.length === 0 && <p class="note">{t("pile.empty")}</p>}
      </div>
    </section>
  );
}

export function PlayerPiles({ close }: { close(): void }) {
  const { view } = usePandemic();
  return (
    <Dialog title={t("track.player-cards")} kind="piles" close={close}>
      <p>{t("pile.player-deck", { count: view.player_deck, epidemics: view.epidemics_left })}</p>
      {view.hazards_left.length > 0 && <Spread title={t("pile.mutations")} cards={view.hazards_left} />}
      <Spread title={t("pile.newest-first")} cards={view.player_discards.toReversed()} />
    </Dialog>
  );
}

export function InfectionPiles({ close }: { close(): void }) {
  const { view } = usePandemic();
  const removed = view.removed_infection_cards;
  const taken = view.known_layers.flat().length - view.infection_layers.reduce((sum, size) => sum + size, 0);
  // Cards whose order is known, after a Forecast, are layers of one: they share a row.
  const unordered = view.known_layers.findIndex((layer) => layer.length > 1);
  const ordered = view.known_layers.slice(0, unordered < 0 ? undefined : unordered).flat();
  return (
    <Dialog title={t("track.infection-cards")} kind="piles" close={close}>
      <p>{t("pile.infection-deck", { count: view.infection_deck })}</p>
      {taken > 0 && <p>{t("pile.taken", { count: taken })}</p>}
      <Spread title={t("pile.newest-first")} cards={view.infection_discards.toReversed()} pile="infection" />
      {ordered.length > 0 && <Spread title={t("pile.ordered")} cards={ordered} pile="infection" />}
      {view.known_layers.slice(ordered.length).map((layer, index) => (
        <Spread
          key={index}
          title={t(index + ordered.length === 0 ? "pile.top-layer" : "pile.next-layer")}
          cards={layer}
          pile="infection"
        />
      ))}
      {removed.length > 0 && <Spread title={t("pile.removed")} cards={removed} pile="infection" />}
    </Dialog>
  );
}
