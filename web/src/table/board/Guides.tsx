/** What helps where the board is larger than the screen: edge marks, an overview, and a list of hot spots. */

import { useContext, useLayoutEffect } from "preact/hooks";
import { seatView } from "../../api/seating.ts";
import { useRootMark } from "../../lib/hooks.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import { byKeys } from "../../lib/input.ts";
import { layout } from "../../lib/layout.ts";
import { markOf } from "../../ui/DealMark.tsx";
import { heldTip } from "../../ui/Tooltip.tsx";
import { byPlace, type Threat } from "../model/threats.ts";
import { placesIn, useDrawing } from "../session/drawnPlan.ts";
import { spoken } from "../session/labels.ts";
import { SeatPawn, type Session, useSession } from "../session/session.tsx";
import { edgeMarks } from "./edges.ts";
import { BOARD, placed } from "./map.ts";
import { placeButtons } from "./mapKeys.ts";
import { FramingContext } from "./PanZoom.tsx";

/** The room for an edge mark, in pixels. */
const CELL = { x: 80, y: 48 };

/** The pieces themselves, as on the board, so that there is no number to mistake. */
function Pile({ threat: { piece, count, level } }: { threat: Threat }) {
  const { game } = useSession();
  return (
    <span class="threat" data-level={level}>
      {Array.from({ length: count }, (_, index) => (
        <game.Token key={index} arg={{ slot: "", ...piece }} />
      ))}
    </span>
  );
}

/** The pawns that are on the board and in view. */
function pawnsOf({ table, view }: Session): { seat: string; place: string }[] {
  return table.seats.flatMap(({ seat }) => {
    const { at, role } = seatView(view, seat);
    return at && role !== null ? [{ seat, place: at }] : [];
  });
}

/** Brings a place into view. The button that asked is then gone, so the keyboard goes on from the place. */
function useVisit(): (place: string) => void {
  const { game } = useSession();
  const framing = useContext(FramingContext);
  return (place) => {
    const spot = game.spotOf(place);
    if (spot) framing?.visit(spot);
    const button = placeButtons().find(({ dataset }) => dataset.place === place);
    if (byKeys()) button?.focus({ preventScroll: true });
  };
}

/** From far away, pieces and pawns are drawn large in place of the details. A plan's places are named. */
export function Overview() {
  const session = useSession();
  const { game, view } = session;
  const drawing = useDrawing();
  if (!useContext(FramingContext)?.far) return null;
  const [threats, pawns] = [byPlace(game.threats(view)), pawnsOf(session)];
  const named = placesIn(drawing?.steps ?? [], view);
  const places = new Set([...[...threats.keys()].toReversed(), ...pawns.map(({ place }) => place), ...named]);
  return (
    <div class="overview" aria-hidden="true">
      {[...places].map((place) => {
        const spot = game.spotOf(place) ?? { x: 0, y: 0 };
        return (
          <div key={place} data-overview={place} style={{ ...placed(spot), "--east": spot.x / BOARD.width }}>
            {pawns.map(({ seat, place: at }) => at === place && <SeatPawn key={seat} seat={seat} />)}
            {threats.get(place)?.map((threat) => (
              <Pile key={threat.piece.id} threat={threat} />
            ))}
            {named.includes(place) && <b data-south={spot.y > BOARD.height / 2}>{nameOf(place)}</b>}
          </div>
        );
      })}
    </div>
  );
}

function HotSpots() {
  const { game, view } = useSession();
  const visit = useVisit();
  useRootMark("hotSpots", "shown");
  const hot = [...byPlace(game.threats(view))].filter(([, [worst]]) => worst?.level !== "minor");
  return (
    <section class="hot-spots" aria-label={t("hot.title")}>
      <h2>{t(hot.length > 0 ? "hot.title" : "hot.none")}</h2>
      {hot.map(([place, threats]) => (
        <button
          key={place}
          type="button"
          data-hot={place}
          data-level={threats[0]?.level}
          aria-label={spoken(nameOf(place), ...threats.map(({ about }) => about))}
          onClick={() => visit(place)}
        >
          {threats.map((threat) => (
            <Pile key={threat.piece.id} threat={threat} />
          ))}
          <b>{nameOf(place)}</b>
        </button>
      ))}
    </section>
  );
}

/** A place that is out of sight, with what is to be seen there. */
type Beyond = { place: string; piles: Threat[]; seats: string[] };

/** Hides what is still in view of the pieces that a mark shows, or one place would look like two. */
function useStandIn({ place, piles, seats }: Beyond): void {
  const pieces = [
    ...piles.map(() => `[data-threats-at="${place}"]`),
    ...seats.map((seat) => `[data-pawn="${seat}"]`),
  ].join();
  useLayoutEffect(() => {
    const hidden = document.querySelectorAll(`.board :is(${pieces})`);
    for (const piece of hidden) piece.setAttribute("data-beyond", "");
    return () => {
      for (const piece of hidden) piece.removeAttribute("data-beyond");
    };
  }, [pieces]);
}

/** It shows the worst of the `count` places that it stands for. */
function Signpost({ beyond, count }: { beyond: Beyond; count: number }) {
  useStandIn(beyond);
  return (
    <span>
      <span>
        {beyond.piles.map((threat) => (
          <Pile key={threat.piece.id} threat={threat} />
        ))}
        {beyond.seats.map((seat) => (
          <SeatPawn key={seat} seat={seat} />
        ))}
      </span>
      <b>{count > 1 ? t("hot.several", { count }) : nameOf(beyond.place)}</b>
    </span>
  );
}

function EdgeMarks() {
  const session = useSession();
  const { game, table, view, say } = session;
  const visit = useVisit();
  const framing = useContext(FramingContext);
  const sight = framing?.sight.use();
  if (!sight) return null;
  const critical = game.threats(view).filter(({ level }) => level === "critical");
  const pawns = pawnsOf(session);
  const places = [...new Set([...critical, ...pawns].map(({ place }) => place))].map((place) => ({
    ...{ x: 0, y: 0, ...game.spotOf(place), place },
    piles: critical.filter((threat) => threat.place === place),
    seats: pawns.filter((pawn) => pawn.place === place).map(({ seat }) => seat),
  }));
  const describe = ({ place, piles, seats }: Beyond) =>
    [...piles.map(({ about }) => about), ...seats.map((id) => say("ui.name", { id }))].map((about) =>
      t("hot.at", { place, about }),
    );
  const dealMarked = markOf(table.deal.kind) !== undefined || table.contest !== null;
  return (
    <div class="edge-marks">
      {edgeMarks(places, sight, CELL, dealMarked).map(({ x, y, side, things }) => {
        const [first] = things;
        const lines = things.flatMap(describe).join("\n");
        return (
          first && (
            <button
              key={first.place}
              type="button"
              data-side={side}
              data-edge={things.map(({ place }) => place).join(" ")}
              style={{ "--x": x, "--y": y }}
              aria-label={spoken(t("hot.beyond"), lines)}
              {...heldTip(lines, t("hot.beyond"))}
              aria-description={undefined}
              onClick={() => (things.length > 1 ? framing?.showWhole() : visit(first.place))}
            >
              <Signpost beyond={first} count={things.length} />
            </button>
          )
        );
      })}
    </div>
  );
}

/** While a move is being chosen or a plan is drawn, the board is left clear for it. */
export function Guides() {
  const { picker, planning } = useSession();
  const whole = useContext(FramingContext)?.whole;
  const [drawing, isDesk] = [useDrawing(), layout.use() === "desk"];
  if (picker.question || (drawing && !planning.stage)) return null;
  return whole ? !isDesk && <HotSpots /> : <EdgeMarks />;
}
