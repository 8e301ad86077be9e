import { t } from "../catalogue.ts";
import { Icon } from "../ui/Icon.tsx";
import { useSession, Words } from "./session.tsx";

/** Stands in for the whole table while the screen changes hands, so that no secret is on the page. */
export function Curtain({ seat, lift }: { seat: string; lift(seat: string): void }) {
  const { game, table, alias, tint, say } = useSession();
  const others = table.seats.map((other) => other.seat).filter((other) => other !== seat);
  return (
    <section class="curtain" style={{ "--tint": tint(seat) }}>
      <game.Poster />
      <span class="emblem">
        <Icon path={game.emblems[alias(seat)]} />
      </span>
      <h1>
        <Words text="curtain.title" details={{ seat }} />
      </h1>
      <p>{t("curtain.text")}</p>
      <button type="button" class="button primary large" data-lift={seat} onClick={() => lift(seat)}>
        {say("curtain.lift", { seat })}
      </button>
      <p class="note">{t("curtain.others")}</p>
      <div>
        {others.map((other) => (
          <button key={other} type="button" class="button" data-lift={other} onClick={() => lift(other)}>
            <Words text="ui.name" details={{ id: other }} />
          </button>
        ))}
      </div>
    </section>
  );
}
