/** What is in force, and what has been foreseen, posted on the map's empty stretches. */
import "./notices.css";
import { explainedItem } from "../../shell/access/spoken.ts";
import { nameOf, t } from "../../shell/catalogue.ts";
import { hovering } from "../../shell/table/hover.ts";
import { Words } from "../../shell/table/session.tsx";
import { Icon, Pawn } from "../../shell/ui/Icon.tsx";
import { EMBLEMS } from "../art.ts";
import { Mark } from "../Cube.tsx";
import { challengesOf, usePandemic } from "../view.ts";
import { cityOf } from "../world.ts";

function Effect({ card, seats = [] }: { card: string; seats?: string[] }) {
  const { game, say, tint, alias } = usePandemic();
  const concerning = seats.length > 0 ? `\n${say(`brink.concerns.${card}`, { seats })}` : "";
  return (
    <li data-effect={card} {...explainedItem(t(`about.${card}`) + concerning, nameOf(card))}>
      <Icon path={EMBLEMS[card]} />
      {nameOf(card)}
      {seats.map((seat) => (
        <Pawn key={seat} colour={tint(seat)} emblem={game.emblems[alias(seat)]} />
      ))}
    </li>
  );
}

function Strain() {
  const { strain, strain_effects, removed_cubes } = usePandemic().view;
  const lost = removed_cubes[strain ?? ""];
  return (
    <ul class="notice strain" data-piece="notice">
      <li class="heading" {...explainedItem(t(strain ? "brink.strain.about" : "brink.strain.unknown.about"))}>
        {strain ? <Mark colour={strain} /> : <Icon path={EMBLEMS["virulent-strain"]} />}
        <Words text={strain ? "brink.strain" : "brink.strain.unknown"} details={{ colour: strain }} />
      </li>
      {strain_effects.map((card) => (
        <Effect key={card} card={card} />
      ))}
      {lost && (
        <li {...explainedItem(t("about.unacceptable-loss"), nameOf("unacceptable-loss"))}>
          <Icon path={EMBLEMS["unacceptable-loss"]} />
          {t("brink.strain.lost", { count: lost })}
        </li>
      )}
    </ul>
  );
}

export function InForce() {
  const { view } = usePandemic();
  const events = view.in_force.filter(({ card }) => !view.strain_effects.includes(card));
  return (
    <div class="in-force">
      {events.length > 0 && (
        <ul class="notice events" data-piece="notice" aria-label={t("brink.in-force")}>
          {events.map((effect) => (
            <Effect key={effect.card} {...effect} />
          ))}
        </ul>
      )}
      {challengesOf(view.options).includes("virulent-strain") && <Strain />}
    </div>
  );
}

export function Looks() {
  const { view, happening } = usePandemic();
  if (view.looks.length === 0 || happening) return null;
  return (
    <ol class="notice looks" data-piece="notice">
      <li class="heading" {...explainedItem(t("brink.looks.about"))}>
        <Icon path={EMBLEMS.troubleshooter} />
        {t("brink.looks")}
      </li>
      {view.looks.map(({ depth, card }) => (
        <li key={depth} data-look={card} {...hovering("card", card)}>
          <i>{depth + 1}</i>
          <Mark colour={cityOf(card)?.colour ?? "purple"} />
          {nameOf(card)}
        </li>
      ))}
    </ol>
  );
}
