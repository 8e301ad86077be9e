import { useState } from "preact/hooks";
import type { Options, Settings } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import type { Game } from "../../table/model/game.ts";
import { useFailure } from "../../ui/Alert.tsx";
import { Button, RoundButton } from "../../ui/Button.tsx";
import { Choices } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { navigate } from "../../ui/router.tsx";
import { GameChoice } from "../new-game/NewGame.tsx";
import { contests } from "./calls.ts";
import { DAY, formatSpan, HOUR, MINUTE } from "./times.ts";

type Pace = NonNullable<Settings["pace"]>;

const [FEWEST_TEAMS, MOST_TEAMS] = [2, 12];
const TURN_SECONDS: Record<Pace, number[]> = {
  live: [MINUTE, 2 * MINUTE, 3 * MINUTE, 5 * MINUTE, 10 * MINUTE],
  days: [12 * HOUR, DAY, 2 * DAY, 3 * DAY],
};

const usualName = (index: number) => t("contest.team", { number: index + 1 });

function TeamNames({ names, change }: { names: string[]; change(names: string[]): void }) {
  return (
    <fieldset class="field team-names">
      <legend>{t("contest.teams")}</legend>
      {names.map((name, index) => (
        <span key={index}>
          <input
            type="text"
            maxLength={24}
            aria-label={usualName(index)}
            placeholder={usualName(index)}
            value={name}
            onInput={(event) => change(names.with(index, event.currentTarget.value))}
          />
          {names.length > FEWEST_TEAMS && (
            <RoundButton
              icon="close"
              label={t("contest.team.remove", { name: name || usualName(index) })}
              onClick={() => change(names.toSpliced(index, 1))}
            />
          )}
        </span>
      ))}
      {names.length < MOST_TEAMS && (
        <Button icon="plus" data-do="add-team" onClick={() => change([...names, ""])}>
          {t("contest.team.add")}
        </Button>
      )}
    </fieldset>
  );
}

type Props = { game: Game; choose(id: string): void; club: string | null };

export function NewContest({ game, choose, club }: Props) {
  const [name, setName] = useState("");
  const [teams, setTeams] = useState(["", ""]);
  const [chosen, setChosen] = useState<Record<string, Options>>({});
  const [{ pace, seconds }, setTiming] = useState({ pace: "live" as Pace, seconds: 0 });
  const [closing, setClosing] = useState("");
  const [sending, setSending] = useState(false);
  const { fail, clear, alert } = useFailure();
  const options = chosen[game.id] ?? game.defaults();

  async function open(event: Event) {
    event.preventDefault();
    setSending(true);
    const wish = {
      name: name.trim(),
      teams: teams.map((each, index) => each.trim() || usualName(index)),
      game: game.id,
      options,
      club,
      pace,
      turn_seconds: seconds || null,
      closes_at: closing ? new Date(closing).getTime() : null,
    };
    await contests.open(wish).then(({ id }) => navigate(`/contest/${id}`), fail);
    setSending(false);
  }

  return (
    <form class="new-game new-contest" onSubmit={open} onInput={clear}>
      <label class="field contest-name">
        <span>{t("contest.name")}</span>
        <input
          type="text"
          required
          pattern=".*\S.*"
          maxLength={60}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <TeamNames names={teams} change={setTeams} />
      <Choices
        legend={t("contest.pace")}
        value={pace}
        choices={(["live", "days"] as const).map((value) => ({ value, label: t(`contest.pace.${value}`) }))}
        change={(next) => setTiming({ pace: next, seconds: 0 })}
      />
      <label class="field">
        <span>{t("contest.clock")}</span>
        <select
          value={seconds}
          onChange={(event) => setTiming({ pace, seconds: Number(event.currentTarget.value) })}
        >
          <option value={0}>{t("house.no-limit")}</option>
          {TURN_SECONDS[pace].map((each) => (
            <option key={each} value={each}>
              {formatSpan(each)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>{t("contest.closing")}</span>
        <input
          type="datetime-local"
          value={closing}
          onInput={(event) => setClosing(event.currentTarget.value)}
        />
      </label>
      <div class="game-choice">
        <GameChoice game={game} choose={choose} />
      </div>
      <game.Options
        key={game.id}
        options={options}
        noDraft
        change={(changes) => setChosen({ ...chosen, [game.id]: { ...options, ...changes } })}
      />
      <footer>
        {alert}
        <p class="note">{t("contest.unseen")}</p>
        <Button type="submit" primary large disabled={sending}>
          {t("contest.open")}
          <Icon name="next" />
        </Button>
      </footer>
    </form>
  );
}
