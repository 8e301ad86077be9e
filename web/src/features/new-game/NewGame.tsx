import { useState } from "preact/hooks";
import { api } from "../../api/http.ts";
import type { Message, Options } from "../../api/protocol.ts";
import { BOT_LEVELS } from "../../api/seating.ts";
import { explain, nameOf, t } from "../../lib/i18n/catalogue.ts";
import { layout } from "../../lib/layout.ts";
import type { Game } from "../../table/model/game.ts";
import { gameOf, games } from "../../table/model/registry.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choices } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { openTable } from "../../ui/router.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { HomeNetwork } from "../online/HomeNetwork.tsx";
import { PaceChoice, type TablePace } from "../online/PaceChoice.tsx";
import { Page } from "../page/Page.tsx";
import { ClubChoice } from "./ClubChoice.tsx";
import { NameField, useName } from "./NameForm.tsx";

type Bots = Record<string, string>;

/** A person or a bot for each seat. */
function SeatChoices({ seats, bots, change }: { seats: string[]; bots: Bots; change(bots: Bots): void }) {
  return seats.map((seat) => (
    <label key={seat} class="field">
      <span>{nameOf(seat)}</span>
      <select
        data-player={seat}
        value={bots[seat] ?? ""}
        onChange={(event) => change({ ...bots, [seat]: event.currentTarget.value })}
      >
        <option value="">{t("seat.person")}</option>
        {BOT_LEVELS.map((level) => (
          <option key={level} value={level}>
            {t(`bot.${level}`)}
          </option>
        ))}
      </select>
    </label>
  ));
}

/** The field takes only digits, so a deal number can be refused only for its size. */
const inPlayersWords = (why: Message) =>
  why.details?.where === "seed" ? t("new.seed.too-large") : explain(why);

function Form({ game, online, pace }: { game: Game; online: boolean; pace: TablePace }) {
  const [options, setOptions] = useState<Options>(game.defaults());
  const [seed, setSeed] = useState("");
  const [bots, setBots] = useState<Bots>({});
  const [name, setName] = useName();
  const [club, setClub] = useState<string>();
  const { fail, clear, alert } = useFailure(inPlayersWords);
  const seats = game.seatsOf(options);
  const atDesk = layout.use() === "desk";

  const change = (changes: Options) => {
    setOptions({ ...options, ...changes });
    clear();
  };
  const start = (event: Event) => {
    event.preventDefault();
    const seated = seats.flatMap((seat) =>
      BOT_LEVELS.filter((level) => level === bots[seat]).map((level) => [seat, level] as const),
    );
    const company = online
      ? { online, name: name.trim(), club, settings: { pace } }
      : { bots: Object.fromEntries(seated) };
    openTable(
      () =>
        api.create({
          game: game.id,
          options: { ...options, seed: seed.normalize("NFKC").trim() || undefined },
          ...company,
        }),
      fail,
    );
  };

  const people = online ? (
    <>
      <NameField name={name} change={setName} />
      <ClubChoice club={club} change={setClub} />
    </>
  ) : (
    <SeatChoices seats={seats} bots={bots} change={setBots} />
  );

  return (
    <form class="new-game" onSubmit={start}>
      <game.Options options={options} change={change}>
        {/* A small screen's footer has no room for them, and under the roles nobody would find them. */}
        {!atDesk && <div class="people">{people}</div>}
      </game.Options>
      <footer>
        {alert}
        {atDesk && people}
        <label class="field seed" {...tip(t("new.seed.note"))}>
          <span>{t("new.seed")}</span>
          <input
            type="text"
            inputMode="numeric"
            size={12}
            pattern="\s*[0-9０-９]*\s*"
            title={t("new.seed.digits")}
            placeholder={t("new.seed.random")}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" primary large>
          {t(online ? "new.open-table" : "new.start")}
          <Icon name="next" />
        </Button>
      </footer>
    </form>
  );
}

export function GameChoice({ game, choose }: { game: Game; choose(id: string): void }) {
  const choices = games.map(({ id }) => ({ value: id, label: t(`game.${id}`) }));
  return <Choices legend={t("new.game")} value={game.id} choices={choices} change={choose} />;
}

export function NewGame() {
  const [id, setId] = useState(games[0]?.id ?? "");
  const [where, setWhere] = useState("here");
  const [pace, setPace] = useState<TablePace>("live");
  const game = gameOf(id);
  if (!game) return null;
  const places = ["here", "online"].map((value) => ({
    value,
    label: t(`new.where.${value}`),
    detail: t(`new.where.${value}.about`),
  }));
  return (
    <Page title={t("new.title")} game={game}>
      <div class="first-choices">
        <GameChoice game={game} choose={setId} />
        <Choices legend={t("new.where")} value={where} choices={places} change={setWhere} />
        {where === "online" && <PaceChoice pace={pace} change={setPace} />}
      </div>
      {where === "online" && <HomeNetwork />}
      <Form key={id} game={game} online={where === "online"} pace={pace} />
    </Page>
  );
}
