/** Cards laid out over the hands, so that the board stays in view. */

import { useState } from "preact/hooks";
import type { Argument } from "../../api/protocol.ts";
import { seatView } from "../../api/seating.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import { Button } from "../../ui/Button.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { aboutCard, fullName } from "../session/labels.ts";
import { type Session, useSession } from "../session/session.tsx";
import { CardButton } from "./HandCard.tsx";

export const liesInTray = (arg: Argument): boolean => ["card", "role"].includes(arg.kind);

/** The pile that the open question chooses from. Cards in no hand get a tray even if the game names no pile. */
export function pileInQuestion({ game, table, picker: { question } }: Session): string | undefined {
  const held = table.seats.flatMap(({ seat }) => seatView(table.view, seat).hand ?? []);
  const elsewhere = question?.options.some(({ kind, id }) => kind === "card" && !held.includes(id));
  return game.pileOf(question?.pick.candidates[0]?.verb ?? "") ?? (elsewhere ? "other" : undefined);
}

export function PileTray() {
  const session = useSession();
  const { game, view, picker } = session;
  const pile = pileInQuestion(session);
  const cards = picker.question?.options.filter(liesInTray) ?? [];
  if (!pile || cards.length === 0) return null;
  return (
    <section class="tray" data-tray={pile} aria-label={t(`pile.${pile}`)}>
      <header>
        <h2>{t(`pile.${pile}`)}</h2>
      </header>
      <div class="spread">
        {cards.map((arg) => (
          <CardButton
            key={arg.id}
            id={arg.id}
            pile={pile}
            data-option={arg.id}
            data-state="ready"
            {...tip(aboutCard(game, view.options, { id: arg.id, pile }), nameOf(arg.id))}
            onClick={() => picker.pointAt(arg)}
          />
        ))}
      </div>
    </section>
  );
}

export function OrderTray() {
  const { game, table, play } = useSession();
  const { cards, pile } = game.ordering(table.view);
  // Positions, not ids: a deck may hold two cards alike.
  const [order, setOrder] = useState(cards.map((_, index) => index));
  const [held, hold] = useState<number | null>(null);

  const put = (card: number, place: number) => {
    setOrder(order.filter((other) => other !== card).toSpliced(place, 0, card));
    hold(null);
  };
  const line = `${table.deciding}: order ${order.map((card) => cards[card]).join(" ")}`;
  return (
    <section class="tray" aria-label={t("order.title")}>
      <header>
        <h2>{t("order.title")}</h2>
        <p class="note">{t("order.note")}</p>
      </header>
      <ol class="spread">
        {order.map((card, place) => (
          <li key={card}>
            <small>{t(place === 0 ? "order.first" : "order.place", { number: place + 1 })}</small>
            <CardButton
              id={cards[card] ?? ""}
              pile={pile}
              draggable
              data-order={cards[card]}
              data-state={held === card ? "chosen" : "ready"}
              aria-label={`${place + 1}. ${fullName(game, cards[card] ?? "")}`}
              {...tip(
                held === null
                  ? aboutCard(game, table.view.options, { id: cards[card] ?? "", pile })
                  : undefined,
              )}
              aria-pressed={held === card}
              onClick={() => (held === null ? hold(card) : put(held, place))}
              onDragStart={() => hold(card)}
              onDragOver={(event) => event.preventDefault()}
              onDrop={() => held !== null && put(held, place)}
              onDragEnd={() => hold(null)}
            />
          </li>
        ))}
        <li>
          <Button icon="check" primary data-do="order" onClick={() => play([line])}>
            {t("order.done")}
          </Button>
        </li>
      </ol>
    </section>
  );
}
