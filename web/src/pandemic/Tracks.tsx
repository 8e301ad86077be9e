import "./tracks.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nameOf, t } from "../shell/catalogue.ts";
import { Icon } from "../shell/ui/Icon.tsx";
import { tip } from "../shell/ui/Tooltip.tsx";
import { COLOURS, EMBLEMS } from "./art.ts";
import { Mark } from "./Cube.tsx";
import { InfectionPiles, PlayerPiles } from "./Piles.tsx";
import { usePandemic } from "./view.ts";

const OUTBREAK_TRACK = [1, 2, 3, 4, 5, 6, 7, 8];
/** Figures from which a counter warns. */
const LOW_SUPPLY = 5;
const FEW_TURNS = 3;

function Track({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="track" data-track={name} {...tip(t(`track.${name}.about`), t(`track.${name}`))}>
      <small>{t(`track.${name}`)}</small>
      <div>{children}</div>
    </div>
  );
}

function Disease({ colour }: { colour: string }) {
  const { view } = usePandemic();
  const state = view.cures[colour] ?? "uncured";
  const count = view.supply[colour] ?? 0;
  const virulent = colour === view.strain;
  const about = [
    t(`track.${state}.about`),
    colour === "purple" && state === "uncured" && t("track.purple"),
    virulent && t("track.strain"),
    t("track.supply", { count }),
  ];
  return (
    <div
      class="disease"
      data-disease={colour}
      data-state={state}
      {...tip(about.filter(Boolean).join("\n"), t("track.disease", { colour }))}
    >
      <Mark colour={colour} />
      <b data-low={count <= LOW_SUPPLY}>{count}</b>
      <small>{t(`track.${state}`)}</small>
      {virulent && <Icon path={EMBLEMS["virulent-strain"]} />}
    </div>
  );
}

/** An event that overrules the infection rate. */
function Lasting({ card, text }: { card: string; text: string }) {
  return (
    <span class="lasting" role="img" aria-label={nameOf(card)} {...tip(text, nameOf(card))}>
      <Icon path={EMBLEMS[card]} />
    </span>
  );
}

export function Tracks() {
  const { view } = usePandemic();
  const [open, setOpen] = useState<"player" | "infection" | null>(null);
  const close = () => setOpen(null);
  const space = Math.min(view.epidemics_drawn, view.infection_track.length - 1);
  return (
    <div class="tracks">
      <div class="diseases">
        {COLOURS.filter((colour) => colour in view.supply).map((colour) => (
          <Disease key={colour} colour={colour} />
        ))}
      </div>
      <Track name="outbreaks">
        {OUTBREAK_TRACK.map((step) => (
          <i key={step} data-past={step <= view.outbreaks} aria-current={step === view.outbreaks}>
            {step}
          </i>
        ))}
      </Track>
      <Track name="rate">
        {view.infection_track.map((rate, index) => (
          <i key={index} data-past={index < space} aria-current={index === space}>
            {rate}
          </i>
        ))}
        {view.quiet_night && <Lasting card="one-quiet-night" text={t("track.quiet")} />}
        {view.travel_ban && <Lasting card="commercial-travel-ban" text={t("about.commercial-travel-ban")} />}
      </Track>
      <Track name="epidemics">
        <Icon path={EMBLEMS.epidemic} />
        <b>{view.epidemics_left}</b>
      </Track>
      <Track name="stations">
        <Icon path={EMBLEMS.build} />
        <b>{view.stations_left}</b>
      </Track>
      <Track name="turns">
        <Icon path={EMBLEMS.draw} />
        <b data-low={view.turns_left <= FEW_TURNS}>{view.turns_left}</b>
      </Track>
      {(["player", "infection"] as const).map((deck) => (
        <button key={deck} type="button" class="pile" data-pile={deck} onClick={() => setOpen(deck)}>
          <b>{view[`${deck}_deck`]}</b>
          <span>
            {t(`track.${deck}-cards`)}
            <small>{t("track.discarded", { count: view[`${deck}_discards`].length })}</small>
          </span>
        </button>
      ))}
      {open === "player" && <PlayerPiles close={close} />}
      {open === "infection" && <InfectionPiles close={close} />}
    </div>
  );
}
