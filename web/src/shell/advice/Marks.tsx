/** Labels beside the places: a plan's step numbers, and the odds. Each finds room where it hides nothing. */
import "./marks.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explain, has, t } from "../catalogue.ts";
import { useSession } from "../table/session.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useOdds } from "./calls.ts";
import { useDrawing } from "./drawing.ts";
import { percent } from "./percent.ts";
import { type Box, type Point, roomFor } from "./placing.ts";
import type { Odds, Step } from "./steps.ts";

const BOARD: Box = { x: 0, y: 0, width: 1280, height: 520 };
const IN_THE_WAY = "[data-piece], [data-flag], .log, .map-credit";
const BURST = "M12 1l2.6 5.7 6-2-2 6 4.4 3.3-6 1.6.6 6.4-5.6-3.6L6.4 22l.6-6.4-6-1.6 4.4-3.3-2-6 6 2z";
/** From here up, a place's chance to be drawn stands out. */
const LIKELY = 0.15;

function StepMark({ place, steps }: { place: string; steps: Step[] }) {
  const { game, say } = useSession();
  const here = steps
    .map((step, index) => ({ ...step, number: index + 1 }))
    .filter((step) => step.places.includes(place));
  return (
    <span class="mark step-mark" data-mark={place}>
      {here.map(({ number, verb, legs }) => {
        const named = legs.length === 0 && has(`action.${verb}`);
        return (
          <span key={number}>
            <b>{number}</b>
            {named && say(`action.${verb}`)}
            {!named && game.emblems[verb] && <Icon path={game.emblems[verb]} />}
          </span>
        );
      })}
    </span>
  );
}

function OddsMark({ place, drawn, outbreak }: { place?: string } & Odds["places"][string]) {
  return (
    <span class="mark odds-mark" data-mark={place} data-likely={drawn >= LIKELY}>
      {drawn > 0 && <span data-odds="drawn">{percent(drawn)}</span>}
      {outbreak > 0 && (
        <span data-odds="outbreak">
          <Icon path={BURST} />
          {percent(outbreak)}
        </span>
      )}
    </span>
  );
}

function OddsKey({ hazard }: Odds) {
  const { say } = useSession();
  return (
    <>
      <p class="hazard">
        {say("advice.key.hazard")} <b>{percent(hazard)}</b>
      </p>
      <p>
        <span class="mark odds-mark" data-likely>
          <span data-odds="drawn">{t("advice.key.sign")}</span>
        </span>
        {say("advice.key.drawn")}
        <span class="mark odds-mark">
          <span data-odds="outbreak">
            <Icon path={BURST} />
            {t("advice.key.sign")}
          </span>
        </span>
        {say("advice.key.outbreak")}
      </p>
    </>
  );
}

function arrange(layer: HTMLElement, spots: Map<string, Point>): void {
  const frame = layer.getBoundingClientRect();
  const unit = frame.width / BOARD.width;
  const boxOf = (element: Element): Box => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return {
      x: (left - frame.left) / unit,
      y: (top - frame.top) / unit,
      width: width / unit,
      height: height / unit,
    };
  };
  const taken = [...(layer.parentElement?.querySelectorAll(IN_THE_WAY) ?? [])].map(boxOf);
  const marks = [...layer.querySelectorAll<HTMLElement>("[data-mark]")].map((mark) => ({
    mark,
    size: boxOf(mark),
  }));
  for (const { mark, size } of marks) {
    const spot = spots.get(mark.dataset.mark ?? "");
    if (!spot) continue;
    const box = roomFor(size, spot, [...spots.values()], taken, BOARD);
    taken.push(box);
    mark.style.translate = `${box.x / 16}rem ${box.y / 16}rem`;
  }
}

/** For the end of a board, which gives all its places. */
export function Marks({ places }: { places: (Point & { id: string })[] }) {
  const { alias, happening } = useSession();
  const drawing = useDrawing();
  const odds = useOdds();
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = layer.current;
    if (!element) return;
    let frame = 0;
    const place = () => arrange(element, new Map(places.map((each) => [each.id, each])));
    // Pawns glide and cubes drop, so they are measured again when they have come to rest.
    const placeSoon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(place);
    };
    const [board, events] = [element.parentElement, ["transitionend", "animationend"]];
    place();
    for (const name of events) board?.addEventListener(name, placeSoon);
    return () => {
      cancelAnimationFrame(frame);
      for (const name of events) board?.removeEventListener(name, placeSoon);
    };
  });

  if (happening || (!drawing && !odds)) return null;
  const steps = drawing?.steps ?? [];
  // The weightiest labels choose their room first.
  const chances = Object.entries(odds?.reply?.places ?? {})
    .filter(([, { drawn, outbreak }]) => drawn + outbreak > 0)
    .sort(([, a], [, b]) => b.outbreak - a.outbreak || b.drawn - a.drawn);
  return (
    <div class="marks" ref={layer} data-tone={drawing?.tone}>
      {odds && (
        <div class="odds-key" data-piece="odds-key" role="status">
          {odds.reply && <OddsKey {...odds.reply} />}
          {odds.problem && explain(odds.problem, alias)}
        </div>
      )}
      <div aria-hidden="true">
        {[...new Set(steps.flatMap((step) => step.places))].map((place) => (
          <StepMark key={place} place={place} steps={steps} />
        ))}
        {chances.map(([place, each]) => (
          <OddsMark key={`odds ${place}`} place={place} {...each} />
        ))}
      </div>
    </div>
  );
}
