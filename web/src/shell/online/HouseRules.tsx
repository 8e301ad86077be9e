import "./online.css";
import { t } from "../catalogue.ts";
import type { Room, Settings } from "../protocol.ts";
import type { Send } from "../table/useTable.ts";
import { Choices } from "../ui/Choices.tsx";
import { tip } from "../ui/Tooltip.tsx";

const WINDOW_SECONDS = [10, 20, 45, 120];
const SWITCHES = ["consent", "locked"] as const;

/** The table's settings. Everyone sees them, and the host changes them. */
export function HouseRules({ room, send }: { room: Room; send: Send }) {
  const { settings } = room;
  const guest = room.you !== room.host;
  const change = (changes: Partial<Settings>) => send("configure", { settings: changes });
  // 0 stands for no limit. A program may have set a time that is not in the list.
  const seconds = settings.window_seconds ?? 0;
  const times = [...new Set([...WINDOW_SECONDS, seconds].filter(Boolean).sort((a, b) => a - b))];
  return (
    <div class="house-rules">
      {room.online && (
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
        {SWITCHES.filter((name) => room.online || name === "consent").map((name) => (
          <label key={name} class="switch" {...tip(guest ? t("house.host-only") : undefined)}>
            <input
              type="checkbox"
              data-setting={name}
              checked={settings[name]}
              disabled={guest}
              onChange={() => change({ [name]: !settings[name] })}
            />
            {t(room.online ? `house.${name}` : "house.consent.bots")}
          </label>
        ))}
      </div>
    </div>
  );
}
