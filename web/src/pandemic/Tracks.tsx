import "./tracks.css";
import { nameOf, t } from "../shell/catalogue.ts";
import { Counter, TurnsLeft } from "../shell/table/Counters.tsx";
import { Icon } from "../shell/ui/Icon.tsx";
import { tip } from "../shell/ui/Tooltip.tsx";
import { COLOURS, EMBLEMS } from "./art.ts";
import { Mark } from "./Cube.tsx";
import { InfectionDeck, PlayerDeck } from "./Decks.tsx";
import { usePandemic } from "./view.ts";

const OUTBREAK_TRACK = [1, 2, 3, 4, 5, 6, 7, 8];
/** From this many cubes a supply warns. */
const LOW_SUPPLY = 5;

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
  const space = Math.min(view.epidemics_drawn, view.infection_track.length - 1);
  return (
    <div class="counters">
      <div class="diseases">
        {COLOURS.filter((colour) => colour in view.supply).map((colour) => (
          <Disease key={colour} colour={colour} />
        ))}
      </div>
      <Counter text="track.outbreaks">
        {OUTBREAK_TRACK.map((step) => (
          <i key={step} data-past={step <= view.outbreaks} aria-current={step === view.outbreaks}>
            {step}
          </i>
        ))}
      </Counter>
      <Counter text="track.rate">
        {view.infection_track.map((rate, index) => (
          <i key={index} data-past={index < space} aria-current={index === space}>
            {rate}
          </i>
        ))}
        {view.quiet_night && <Lasting card="one-quiet-night" text={t("track.quiet")} />}
        {view.travel_ban && <Lasting card="commercial-travel-ban" text={t("about.commercial-travel-ban")} />}
      </Counter>
      <Counter text="track.epidemics">
        <Icon path={EMBLEMS.epidemic} />
        <b>{view.epidemics_left}</b>
      </Counter>
      <Counter text="track.stations">
        <Icon path={EMBLEMS.build} />
        <b>{view.stations_left}</b>
      </Counter>
      <TurnsLeft text="track.turns" count={view.turns_left} />
      <PlayerDeck />
      <InfectionDeck />
    </div>
  );
}
