import type { Settings } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import type { AtTable } from "../../table/session/useTable.ts";
import { Choices } from "../../ui/Choices.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { PaceChoice } from "./PaceChoice.tsx";

const WINDOW_SECONDS = [10, 20, 45, 120];
const SWITCHES = ["consent", "locked"] as const;

/** The table's settings. Everyone sees them, and the host changes them. */
export function HouseRules({ snapshot, send }: AtTable) {
  const { settings } = snapshot;
  const guest = snapshot.you !== snapshot.host;
  const change = (changes: Partial<Settings>) => send("configure", { settings: changes });
  // 0 stands for no limit. A program may have set a time that is not in the list.
  const seconds = settings.window_seconds ?? 0;
  const times = [...new Set([...WINDOW_SECONDS, seconds].filter(Boolean).sort((a, b) => a - b))];
  return (
    <div class="house-rules">
      {snapshot.online && (
        <PaceChoice
          pace={settings.pace ?? "live"}
          change={(pace) => change({ pace })}
          barred={guest ? t("house.host-only") : undefined}
        />
      )}
      {snapshot.online && settings.pace !== "days" && (
        <Choices
          legend={t("house.window")}
          value={seconds}
          choices={[...times, ...(seconds ? [] : [0])].map((count) => ({
            value: count,
            label: t(count ? "house.seconds" : "house.no-limit", { count }),
            barred: guest && count !== seconds ? t("house.host-only") : undefined,
          }))}
          change={(count) => change({ window_seconds: count || null })}
        />
      )}
      <div>
        {SWITCHES.filter((name) => snapshot.online || name === "consent").map((name) => (
          <label key={name} class="switch" {...tip(guest ? t("house.host-only") : undefined)}>
            <input
              type="checkbox"
              checked={settings[name]}
              disabled={guest}
              onChange={() => change({ [name]: !settings[name] })}
            />
            {t(snapshot.online ? `house.${name}` : "house.consent.bots")}
          </label>
        ))}
      </div>
    </div>
  );
}
