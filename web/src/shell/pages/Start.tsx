import { useEffect, useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { explain, firstKey, LANGUAGE, nameOf, t } from "../catalogue.ts";
import { gameOf, games } from "../game.ts";
import type { Summary } from "../protocol.ts";
import { Link, openTable } from "../router.tsx";
import { Alert } from "../ui/Alert.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Frame } from "./Frame.tsx";

const dates = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

function standing({ damaged, result, turn }: Summary): string {
  if (damaged) return t("start.damaged");
  if (result) return t(firstKey(`start.winner.${result.winner}`, "start.lost"));
  return t("bar.turn", { number: turn });
}

function SavedGame({ saved, remove }: { saved: Summary; remove(): void }) {
  const game = gameOf(saved.game);
  return (
    <li data-table={saved.id}>
      <Link to={`/table/${saved.id}`}>
        <span class="roles">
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
        </span>
      </Link>
      <button type="button" class="round" aria-label={t("start.delete")} onClick={remove}>
        <Icon name="bin" />
      </button>
    </li>
  );
}

export function Start() {
  const [saved, setSaved] = useState<Summary[]>([]);
  const [doomed, setDoomed] = useState<Summary | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [shown, show] = useState(games[0]);
  const fail = (error: unknown) => setProblem(explain(reasonOf(error)));
  const list = () => void api.tables().then(setSaved, fail);
  useEffect(list, []);

  const openFile = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    const refuse = (error: unknown) =>
      setProblem(t("start.open.failed", { file: file?.name, reason: explain(reasonOf(error)) }));
    if (file) openTable(() => api.open(file), refuse);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  };

  return (
    <Frame game={shown}>
      <section class="hero">
        <h1>{t("start.headline")}</h1>
        <p>{t("start.pitch")}</p>
        {games.map((game) => (
          <div key={game.id} class="quick" onPointerEnter={() => show(game)}>
            <button
              type="button"
              class="button primary large"
              data-play={game.id}
              onClick={() => openTable(() => api.create(game.id, game.defaults), fail)}
            >
              {t(`start.play.${game.id}`)}
              <Icon name="next" />
            </button>
            <p>
              {t(`start.pitch.${game.id}`)}
              <small>{game.describe(game.defaults)}</small>
            </p>
          </div>
        ))}
        <div class="more">
          <Link to="/new" class="button">
            <Icon name="settings" />
            {t("start.custom")}
          </Link>
          <label class="button">
            <Icon name="file" />
            {t("start.open")}
            <input type="file" onChange={(event) => openFile(event.currentTarget)} />
          </label>
        </div>
        {problem && <Alert text={problem} close={() => setProblem(null)} />}
      </section>
      {saved.length > 0 && (
        <section class="saved">
          <h2>{t("start.saved")}</h2>
          <ul>
            {saved.map((summary) => (
              <SavedGame key={summary.id} saved={summary} remove={() => setDoomed(summary)} />
            ))}
          </ul>
        </section>
      )}
      {doomed && (
        <Confirm
          title={t("start.delete.title")}
          text={t(doomed.roles.length > 0 ? "start.delete.text" : "start.delete.unbegun", {
            roles: doomed.roles,
          })}
          yes={t("start.delete")}
          confirm={() => api.remove(doomed.id).then(list, fail)}
          close={() => setDoomed(null)}
        />
      )}
    </Frame>
  );
}
