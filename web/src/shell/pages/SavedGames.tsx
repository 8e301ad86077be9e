import { useEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import { firstKey, LANGUAGE, nameOf, t } from "../catalogue.ts";
import { gameOf } from "../game.ts";
import type { Summary } from "../protocol.ts";
import { Link } from "../router.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";

const dates = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

function standing({ damaged, result, turn, phase }: Summary): string {
  if (damaged) return t("start.damaged");
  if (phase === "lobby") return t("start.lobby");
  if (result) return t(firstKey(`start.winner.${result.winner}`, "start.lost"));
  return t("bar.turn", { number: turn });
}

const removal = ({ host }: Summary) => (host ? "start.delete" : "start.leave");

function SavedGame({ saved, remove }: { saved: Summary; remove(): void }) {
  const game = gameOf(saved.game);
  return (
    <li data-table={saved.id}>
      <Link to={`/table/${saved.id}`}>
        <span class="roles">
          {saved.roles.length === 0 && (
            <span class="emblem">
              <Icon name="people" />
            </span>
          )}
          {saved.roles.map((role) => (
            <span key={role} class="emblem" style={{ "--tint": game?.tint(role) }}>
              <Icon path={game?.emblems[role]} />
            </span>
          ))}
        </span>
        <b>
          {[game && t(`game.${game.id}`), saved.roles.map(nameOf).join(", ")].filter(Boolean).join(" · ")}
        </b>
        <small>
          {!saved.damaged && `${game?.describe(saved.options)} · `}
          {dates.format(new Date(saved.updated))}
        </small>
        <span class="standing" data-winner={saved.result?.winner}>
          {standing(saved)}
          {saved.online && <small>{t("start.friends")}</small>}
        </span>
      </Link>
      <button type="button" class="round" aria-label={t(removal(saved))} onClick={remove}>
        <Icon name="bin" />
      </button>
    </li>
  );
}

function warning({ online, host, roles }: Summary): string {
  if (online) return t(host ? "start.delete.online" : "start.leave.text");
  return t(roles.length > 0 ? "start.delete.text" : "start.delete.unbegun", { roles });
}

export function SavedGames({ fail }: { fail(error: unknown): void }) {
  const [saved, setSaved] = useState<Summary[]>([]);
  const [doomed, setDoomed] = useState<Summary | null>(null);
  const list = () => void api.tables().then(setSaved, fail);
  useEffect(list, []);
  if (saved.length === 0) return null;
  return (
    <section class="saved">
      <h2>{t("start.saved")}</h2>
      <ul>
        {saved.map((summary) => (
          <SavedGame key={summary.id} saved={summary} remove={() => setDoomed(summary)} />
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t(`${removal(doomed)}.title`)}
          text={warning(doomed)}
          yes={t(removal(doomed))}
          confirm={() => api.remove(doomed.id).then(list, fail)}
          close={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
