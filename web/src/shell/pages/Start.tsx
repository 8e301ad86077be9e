import "./start.css";
import { useState } from "preact/hooks";
import { api, type NewTable, reasonOf } from "../api.ts";
import { explain, t } from "../catalogue.ts";
import { type Game, games } from "../game.ts";
import type { Message } from "../protocol.ts";
import { Link, openTable } from "../router.tsx";
import { Alert } from "../ui/Alert.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Doors } from "./Doors.tsx";
import { Frame } from "./Frame.tsx";
import { SavedGames } from "./SavedGames.tsx";
import { Hosting, Ways } from "./Ways.tsx";

/** Friends come in any number, so their table starts with room for more than two. */
const FRIENDS = 4;

function FileButton({ label, chosen }: { label: string; chosen(file: File, input: HTMLInputElement): void }) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) chosen(file, input);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  };
  return (
    <label class="button">
      <Icon name="file" />
      {label}
      <input type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

type Problem = { why: Message; file?: string };

const worded = ({ why, file }: Problem): string =>
  file === undefined ? explain(why) : t("start.open.failed", { file, reason: explain(why) });

export function Start() {
  const [problem, setProblem] = useState<Problem | null>(null);
  const [shown, show] = useState(games[0]);
  const [hosted, host] = useState<Game | null>(null);
  const fail = (error: unknown, file?: string) => setProblem({ why: reasonOf(error), file });
  const alert = problem && <Alert text={worded(problem)} close={() => setProblem(null)} />;

  const open = (game: Game, more: NewTable) =>
    openTable(() => api.create({ game: game.id, options: game.defaults, ...more }), fail);
  const openFile = (file: File, name?: string) =>
    openTable(
      () => api.open(file, name),
      (error) => fail(error, file.name),
    );

  return (
    <Frame game={shown}>
      <section class="hero">
        <h1>{t("start.headline")}</h1>
        <p>{t("start.pitch")}</p>
        {games.map((game) => (
          <div key={game.id} class="quick" onPointerEnter={() => show(game)}>
            <Ways
              game={game}
              options={game.defaults}
              label={t(`start.play.${game.id}`)}
              open={(company) => open(game, company)}
              host={() => host(game)}
            />
            <p>{t(`start.pitch.${game.id}`)}</p>
            <p class="small-print">
              <small>{game.describe(game.defaults)}</small>
              <Link to={`/learn/${game.id}`}>{t("home.learn.game", { game: t(`game.${game.id}`) })}</Link>
            </p>
          </div>
        ))}
        <div class="more">
          <Link to="/new" class="button">
            <Icon name="settings" />
            {t("start.custom")}
          </Link>
          <FileButton label={t("start.open")} chosen={(file) => openFile(file)} />
        </div>
        {!hosted && alert}
      </section>
      <SavedGames fail={fail} />
      <Doors />
      {hosted && (
        <Hosting
          game={hosted}
          alert={alert}
          open={(company) => open(hosted, { ...company, options: { ...hosted.defaults, players: FRIENDS } })}
          close={() => host(null)}
        >
          {(name) => (
            <FileButton
              label={t("start.friends.file")}
              chosen={(file, input) => input.form?.reportValidity() && openFile(file, name)}
            />
          )}
        </Hosting>
      )}
    </Frame>
  );
}
