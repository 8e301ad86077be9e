/** The top bar: the four gates, what is running out, the relics in force, the die and the decks. */
import "./ledger.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { has, logKey, nameOf, t } from "../shell/catalogue.ts";
import { Icon } from "../shell/ui/Icon.tsx";
import { tip } from "../shell/ui/Tooltip.tsx";
import { EMBLEMS, RELICS } from "./art/emblems.ts";
import { Cultist, Die, livery, Shoggoth, TownMark } from "./art/Figures.tsx";
import { TOWNS } from "./art/palette.ts";
import { PlayerPiles, SummoningPiles } from "./Piles.tsx";
import { useCthulhu } from "./view.ts";

/** Figures from which a counter warns. */
const FEW_CULTISTS = 5;
const FEW_TURNS = 3;

type CounterProps = { name: string; value: number; low?: boolean; children: ComponentChildren };

function Counter({ name, value, low, children }: CounterProps) {
  const label = t(`cthulhu.counter.${name}`);
  return (
    <div class="counter" data-counter={name} {...tip(t(`cthulhu.counter.${name}.about`), label)}>
      <small>{label}</small>
      <b data-low={low}>
        {children}
        {value}
      </b>
    </div>
  );
}

function Seal({ town }: { town: string }) {
  const { view } = useCthulhu();
  const state = view.sealed.includes(town) ? "sealed" : "open";
  const about = t(`cthulhu.gate.${state}.about`, { town, count: view.clues_left[town] });
  return (
    <div class="seal" data-gate={town} data-state={state} style={livery(town)} {...tip(about, nameOf(town))}>
      <TownMark town={town} />
      <b>{nameOf(town)}</b>
      <small>{t(`cthulhu.gate.${state}`)}</small>
    </div>
  );
}

function InForce() {
  const { view, say } = useCthulhu();
  const relics = view.in_force.filter((id) => id in RELICS);
  if (relics.length === 0) return null;
  return (
    <div class="counter">
      <small>{t("cthulhu.in-force")}</small>
      <b>
        {relics.map((id) => (
          <span
            key={id}
            class="charm"
            role="img"
            aria-label={nameOf(id)}
            {...tip(
              say(has(`cthulhu.in-force.${id}`) ? `cthulhu.in-force.${id}` : `about.${id}`, view),
              nameOf(id),
            )}
          >
            <Icon path={EMBLEMS[id]} />
          </span>
        ))}
      </b>
    </div>
  );
}

/** The die lies as it last fell. */
function LastRoll() {
  const { log, say, happening } = useCthulhu();
  const roll = log.findLast((each) => each.kind === "rolled" && each !== happening);
  if (!roll) return null;
  const about = `${say(logKey(roll), roll)}\n${t("cthulhu.die.about")}`;
  return (
    <div class="last-roll" role="img" aria-label={t("cthulhu.die")} {...tip(about, t("cthulhu.die"))}>
      <Die face={String(roll.face)} />
    </div>
  );
}

export function Ledger() {
  const { view } = useCthulhu();
  const { supply } = view;
  const [open, setOpen] = useState<"player" | "summoning" | null>(null);
  const Piles = open && { player: PlayerPiles, summoning: SummoningPiles }[open];
  return (
    <div class="ledger">
      <div class="seals">
        {TOWNS.map((town) => (
          <Seal key={town} town={town} />
        ))}
      </div>
      <Counter name="cultists" value={supply.cultists} low={supply.cultists <= FEW_CULTISTS}>
        <Cultist />
      </Counter>
      <Counter name="shoggoths" value={supply.shoggoths} low={supply.shoggoths === 0}>
        <Shoggoth />
      </Counter>
      <Counter name="rate" value={view.summoning_rate}>
        <Icon path={EMBLEMS.summon} />
      </Counter>
      <Counter name="stirs" value={view.evil_stirs_left}>
        <Icon path={EMBLEMS["evil-stirs"]} />
      </Counter>
      <Counter name="turns" value={view.turns_left} low={view.turns_left <= FEW_TURNS}>
        <Icon path={EMBLEMS.draw} />
      </Counter>
      <InForce />
      <LastRoll />
      {(["player", "summoning"] as const).map((deck) => (
        <button key={deck} type="button" class="deck" data-deck={deck} onClick={() => setOpen(deck)}>
          <i>{view[`${deck}_deck`]}</i>
          <b>{t(`cthulhu.deck.${deck}`)}</b>
          <small>{t("cthulhu.deck.discarded", { count: view[`${deck}_discards`].length })}</small>
        </button>
      ))}
      {Piles && <Piles close={() => setOpen(null)} />}
    </div>
  );
}
