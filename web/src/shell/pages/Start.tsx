import { useState } from "preact/hooks";
import { api, type NewTable, reasonOf } from "../api.ts";
import { explain, t } from "../catalogue.ts";
import { type Game, games } from "../game.ts";
import { NameForm } from "../online/NameForm.tsx";
import { Link, openTable } from "../router.tsx";
import { USUAL_BOT } from "../seating.ts";
import { Alert } from "../ui/Alert.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";
import { Frame } from "./Frame.tsx";
import { SavedGames } from "./SavedGames.tsx";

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

export function Start() {
  const [problem, setProblem] = useState<string | null>(null);
  const [shown, show] = useState(games[0]);
  const [hosted, host] = useState<Game | null>(null);
  const fail = (error: unknown) => setProblem(explain(reasonOf(error)));
  const alert = problem && <Alert text={problem} close={() => setProblem(null)} />;

  const open = (game: Game, more: NewTable = {}) =>
    openTable(() => api.create({ game: game.id, options: game.defaults, ...more }), fail);
  const withBots = (game: Game) => {
    const partners = game.seatsOf(game.defaults).slice(1);
    open(game, { bots: Object.fromEntries(partners.map((seat) => [seat, USUAL_BOT])) });
  };
  const openFile = (file: File, name?: string) =>
    openTable(
      () => api.open(file, name),
      (error) => setProblem(t("start.open.failed", { file: file.name, reason: explain(reasonOf(error)) })),
    );

  return (
    <Frame game={shown}>
      <section class="hero">
        <h1>{t("start.headline")}</h1>
        <p>{t("start.pitch")}</p>
        {games.map((game) => (
          <div key={game.id} class="quick" onPointerEnter={() => show(game)}>
            <button type="button" class="button primary large" data-play={game.id} onClick={() => open(game)}>
              {t(`start.play.${game.id}`)}
              <Icon name="next" />
            </button>
            <button
              type="button"
              class="button company"
              data-bots={game.id}
              aria-label={t("start.bots.label", { game: t(`game.${game.id}`) })}
              {...tip(t("start.bots.about"))}
              onClick={() => withBots(game)}
            >
              <Icon name="bot" />
              {t("start.bots")}
            </button>
            <button
              type="button"
              class="button company"
              data-friends={game.id}
              aria-label={t("start.friends.label", { game: t(`game.${game.id}`) })}
              onClick={() => host(game)}
            >
              <Icon name="people" />
              {t("start.friends")}
            </button>
            <p>
              {t(`start.pitch.${game.id}`)} <small>{game.describe(game.defaults)}</small>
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
      {hosted && (
        <Dialog
          title={t("start.friends.label", { game: t(`game.${hosted.id}`) })}
          kind="hosting"
          close={() => host(null)}
        >
          <p>{t("start.friends.about")}</p>
          <NameForm
            action={t("new.open-table")}
            submit={(name) =>
              open(hosted, { online: true, name, options: { ...hosted.defaults, players: FRIENDS } })
            }
          >
            {(name) => (
              <FileButton
                label={t("start.friends.file")}
                chosen={(file, input) => input.form?.reportValidity() && openFile(file, name)}
              />
            )}
          </NameForm>
          {alert}
        </Dialog>
      )}
    </Frame>
  );
}
