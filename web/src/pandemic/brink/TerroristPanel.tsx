import "./terrorist.css";
import { explained } from "../../shell/access/spoken.ts";
import { nameOf, t } from "../../shell/catalogue.ts";
import { Cards, Whereabouts } from "../../shell/table/Players.tsx";
import { Icon } from "../../shell/ui/Icon.tsx";
import { EMBLEMS } from "../art.ts";
import { BT, type Terrorist, usePandemic } from "../view.ts";

function standingOf(bt: Terrorist): string {
  return (["gone", "captured", "spotted"] as const).find((state) => bt[state]) ?? "hidden";
}

export function TerroristPanel() {
  const { table, view, moves, tint } = usePandemic();
  const { bt } = view;
  if (!bt) return null;
  const standing = standingOf(bt);
  const freeDrive = moves.some((move) => move.seat === BT && move.verb === "drive" && move.cost === 0);
  return (
    <section
      class="player terrorist"
      data-seat={BT}
      data-standing={standing}
      aria-label={nameOf(BT)}
      aria-current={view.current === BT}
      style={{ "--tint": tint(BT) }}
    >
      <header>
        <span class="role" {...explained(t("about.bio-terrorist"), nameOf(BT))}>
          <span class="emblem">
            <Icon path={EMBLEMS[standing === "captured" ? "capture" : BT]} />
          </span>
          <b>{nameOf(BT)}</b>
          <Whereabouts seat={BT} at={bt.captured ? null : bt.at} />
        </span>
        {freeDrive && (
          <span class="badge free-drive" {...explained(t("bt.free-drive.about"), t("bt.free-drive"))}>
            <Icon path={EMBLEMS.drive} />
            {t("bt.free-drive.short")}
          </span>
        )}
        {!table.result && (
          <span class="badge standing" {...explained(t(`bt.${standing}.about`), t(`bt.${standing}`))}>
            {t(`bt.${standing}`)}
          </span>
        )}
      </header>
      <div class="hand">{!bt.gone && <Cards seat={BT} holding={bt} pile="infection" />}</div>
    </section>
  );
}
