import { t } from "../../lib/i18n/catalogue.ts";
import { useSession } from "../../table/session/session.tsx";
import { Button } from "../../ui/Button.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { hintAsked, oddsShown, stateKeyOf } from "./calls.ts";

const BULB = "M9.5 21h5M9 17.5h6v-1c0-2 3.5-3.5 3.5-7a6.5 6.5 0 0 0-13 0c0 3.5 3.5 5 3.5 7z";
const PERCENT =
  "M19 5 5 19M7 9.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5zM17 19.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z";

export function AdviceButtons() {
  const { table, gameEvent, say } = useSession();
  const hinting = hintAsked.use() === stateKeyOf(table);
  const showing = oddsShown.use();
  if (table.result) return null;
  return (
    <>
      {table.seat && !table.contest?.open && (
        <Button
          path={BULB}
          class="button advice-button"
          data-do="hint"
          aria-label={t("advice.hint")}
          aria-pressed={hinting}
          {...tip(hinting ? undefined : t("advice.hint.about"), t("advice.hint"))}
          onClick={() => hintAsked.set(hinting || gameEvent ? null : stateKeyOf(table))}
        >
          <span class="advice-label">{t("advice.hint")}</span>
        </Button>
      )}
      <Button
        path={PERCENT}
        class="button advice-button"
        data-do="odds"
        aria-label={t("advice.odds")}
        aria-pressed={showing}
        {...tip(showing ? undefined : say("advice.odds.about"), t("advice.odds"))}
        onClick={() => oddsShown.set(!showing)}
      >
        <span class="advice-label">{t("advice.odds")}</span>
      </Button>
    </>
  );
}
