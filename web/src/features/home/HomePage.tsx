import { useState } from "preact/hooks";
import { boxes } from "../../api/boxes.ts";
import { yourClubs } from "../../api/clubs.ts";
import { api } from "../../api/http.ts";
import type { NewTable, Settings } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import type { Game } from "../../table/model/game.ts";
import { games } from "../../table/model/registry.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { ClubLink } from "../../ui/ClubLink.tsx";
import { FileButton } from "../../ui/FileInput.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link, openTable } from "../../ui/router.tsx";
import { HostDialog, StartButtons } from "../new-game/StartButtons.tsx";
import { Page } from "../page/Page.tsx";
import { FeatureLinks } from "./FeatureLinks.tsx";
import { SavedGames } from "./SavedGames.tsx";

export function HomePage() {
  const { fail, alert } = useFailure();
  const [shown, show] = useState(games[0]);
  const [hosted, host] = useState<Game | null>(null);
  const { reply: clubs } = useReply(yourClubs, []);
  const open = (game: Game, more: NewTable) =>
    openTable(() => api.create({ game: game.id, options: game.defaults(), ...more }), fail);
  const openFile = (file: File, name?: string, pace?: Settings["pace"]) =>
    openTable(
      () => api.open(file, name, { pace }),
      (error) => fail(error, file.name),
    );

  return (
    <Page game={shown}>
      <section class="hero">
        <h1>{t("start.headline")}</h1>
        <p>{t("start.pitch")}</p>
        {games.map((game) => (
          <div key={game.id} class="quick" onPointerEnter={() => show(game)}>
            <StartButtons
              game={game}
              options={game.defaults()}
              label={t(`start.play.${game.id}`)}
              open={(seating) => open(game, seating)}
              host={() => host(game)}
            />
            <p>{t(`start.pitch.${game.id}`)}</p>
            <p class="small-print">
              <small>{game.describe(game.defaults())}</small>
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
          <Link to="/clubs" class="button">
            <Icon name="people" />
            {t("home.clubs")}
          </Link>
          {clubs?.map((club) => (
            <ClubLink key={club.id} {...club} />
          ))}
        </div>
        {!hosted && alert}
      </section>
      <SavedGames fail={fail} />
      <FeatureLinks />
      {hosted && (
        <HostDialog
          game={hosted}
          alert={alert}
          open={(seating) =>
            open(hosted, {
              ...seating,
              options: { ...hosted.defaults(), players: boxes[hosted.id].players.at(-1) },
            })
          }
          close={() => host(null)}
        >
          {(name, pace) => (
            <FileButton
              label={t("start.friends.file")}
              chosen={(file, input) => input.form?.reportValidity() && openFile(file, name, pace)}
            />
          )}
        </HostDialog>
      )}
    </Page>
  );
}
