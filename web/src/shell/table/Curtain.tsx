import { t } from "../catalogue.ts";
import { isOpponent, sideOf } from "../protocol.ts";
import { yourSeats } from "../seating.ts";
import { Icon } from "../ui/Icon.tsx";
import { useSession, Words } from "./session.tsx";

/** Stands in for the whole table while the screen changes hands, so that no secret is on the page. */
export function Curtain({ seat, lift }: { seat: string; lift(seat: string): void }) {
  const { game, table, view, alias, tint, say } = useSession();
  const side = sideOf(table, seat);
  const whom = side === seat ? "" : ".team";
  // One button for each other side. An opponent has nothing to do out of turn, and much to give away.
  const others = yourSeats(table)
    .filter((other, index, all) => all.findIndex((first) => first.side === other.side) === index)
    .filter((other) => other.side !== side && !isOpponent(view, other.seat));
  return (
    <section class="curtain" style={{ "--tint": tint(seat) }}>
      <game.Poster />
      <span class="emblem">
        <Icon path={game.emblems[alias(seat)]} />
      </span>
      <h1>
        <Words text={`curtain.title${whom}`} details={{ seat }} />
      </h1>
      <p>
        <Words text={`curtain.text${whom}`} details={{ seat }} />
      </p>
      <button type="button" class="button primary large" data-lift={side} onClick={() => lift(seat)}>
        {say(`curtain.lift${whom}`, { seat })}
      </button>
      {others.length > 0 && (
        <p class="note">{t(isOpponent(view, seat) ? "curtain.look" : "curtain.others")}</p>
      )}
      <div>
        {others.map((other) => (
          <button
            key={other.side}
            type="button"
            class="button"
            data-lift={other.side}
            onClick={() => lift(other.seat)}
          >
            <Words text="ui.name" details={{ id: other.side }} />
          </button>
        ))}
      </div>
    </section>
  );
}
