import { useState } from "preact/hooks";
import { boxes } from "../../api/boxes.ts";
import { api, reasonOf } from "../../api/http.ts";
import type { ClubTable, Message } from "../../api/protocol.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { formatList, formatMoment } from "../../lib/i18n/formats.ts";
import type { Game } from "../../table/model/game.ts";
import { gameOf, games } from "../../table/model/registry.ts";
import { Button, RoundButton } from "../../ui/Button.tsx";
import { markOf } from "../../ui/DealMark.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { navigate, openTable } from "../../ui/router.tsx";
import { lineOf } from "../home/listing.tsx";
import { spoilsTry } from "../page/SpoilWarning.tsx";
import { clubs, type InClub } from "./calls.ts";
import { Company, nameIn } from "./people.tsx";

/** What a click on the table does for this member. */
function wayIn({ phase, seats, joined, locked, your_move }: ClubTable, you: number): string {
  const isFree = phase === "lobby" && seats.some(({ member, guest, bot }) => !member && !guest && !bot);
  if (seats.some(({ member }) => member === you)) return your_move ? "move" : "back";
  if (locked && !joined) return "locked";
  return isFree ? "sit" : "watch";
}

const urgency = ({ your_move, phase }: ClubTable) => (your_move ? 2 : Number(phase === "lobby"));

export function Tables({ club, act, fail }: InClub & { fail(error: unknown): void }) {
  const [warning, warn] = useState<{ why: Message; table: string }>();
  const [released, release] = useState<string>();
  const host = (game: Game) => {
    const options = { ...game.defaults(), players: boxes[game.id].players.at(-1) };
    const name = nameIn(club, club.you);
    openTable(() => api.create({ game: game.id, options, online: true, name, club: club.id }), fail);
  };
  const sitDown = (table: string, spoil = false) =>
    openTable(
      () => clubs.sitDown(club.id, table, spoil),
      (error) => {
        const why = reasonOf(error);
        if (spoilsTry(why)) warn({ why, table });
        // A guest has the member's name, and the table's own page asks for another.
        else if (why.code === "table.name-taken") navigate(`/table/${table}`);
        else act(Promise.reject(error));
      },
    );
  const urgentFirst = club.tables.toSorted((a, b) => urgency(b) - urgency(a));
  return (
    <section class="club-tables">
      <h2>{t("club.tables")}</h2>
      {club.tables.length === 0 && <p class="nothing">{t("club.tables.none")}</p>}
      <ul>
        {urgentFirst.map((table) => {
          const game = gameOf(table.game);
          const way = wayIn(table, club.you);
          const awaited = table.waiting_for
            .filter((each) => each !== club.you)
            .map((each) => nameIn(club, each));
          return (
            <li key={table.id} data-phase={table.phase}>
              <p>
                <b>{t(`game.${table.game}`)}</b>{" "}
                <span class="standing">
                  {lineOf(
                    table.phase === "lobby" ? t("start.lobby") : t("bar.turn", { number: table.turn }),
                    awaited.length > 0 && t("club.waiting", { names: formatList(awaited) }),
                  )}
                </span>
                <small>
                  {lineOf(
                    game?.describe(table.options),
                    table.pace === "days" && t("house.pace.days"),
                    markOf(table.kind),
                    formatMoment(new Date(table.updated)),
                  )}
                </small>
              </p>
              <Company club={club} game={game} seats={table.seats} />
              <span class="onward">
                {way === "locked" ? (
                  <span class="note">
                    <Icon name="lock" /> {t("club.locked")}
                  </span>
                ) : (
                  <Button
                    primary={way === "sit" || way === "move"}
                    data-do={way}
                    onClick={() => sitDown(table.id)}
                  >
                    {t(`club.${way}`)}
                  </Button>
                )}
                {club.you === club.organiser && (
                  <RoundButton
                    icon="close"
                    tipped
                    label={t("club.release")}
                    onClick={() => release(table.id)}
                  />
                )}
              </span>
            </li>
          );
        })}
      </ul>
      <footer>
        {games.map((game) => (
          <Button
            key={game.id}
            icon="plus"
            primary={club.tables.length === 0}
            data-host={game.id}
            onClick={() => host(game)}
          >
            {t("club.host", { game: t(`game.${game.id}`) })}
          </Button>
        ))}
      </footer>
      {warning && (
        <Confirm
          title={t("join.spoils.title")}
          text={explain(warning.why)}
          yes={t("join.spoils.action")}
          confirm={() => sitDown(warning.table, true)}
          close={() => warn(undefined)}
        />
      )}
      {released && (
        <Confirm
          title={t("club.release")}
          text={t("club.release.text")}
          yes={t("club.release")}
          confirm={() => act(clubs.release(club.id, released))}
          close={() => release(undefined)}
        />
      )}
    </section>
  );
}
