import "./new-game.css";
import { useEffect, useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { explain, t } from "../catalogue.ts";
import { type Game, gameOf, games } from "../game.ts";
import type { Contents, Message, Options } from "../protocol.ts";
import { openTable } from "../router.tsx";
import { Alert } from "../ui/Alert.tsx";
import { Choices } from "../ui/Choices.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Frame } from "./Frame.tsx";

function Form({ game }: { game: Game }) {
  const [contents, setContents] = useState<Contents>({});
  const [options, setOptions] = useState<Options>(game.defaults);
  const [seed, setSeed] = useState("");
  const [problem, setProblem] = useState<Message | null>(null);
  const fail = (error: unknown) => setProblem(reasonOf(error));
  useEffect(() => void api.games().then((all) => setContents(all[game.id] ?? {}), fail), []);

  const change = (changes: Options) => {
    setOptions({ ...options, ...changes });
    setProblem(null);
  };
  const start = (event: Event) => {
    event.preventDefault();
    openTable(() => api.create(game.id, { ...options, seed: seed.trim() || undefined }), fail);
  };

  return (
    <form class="new-game" onSubmit={start}>
      <game.Options options={options} contents={contents} change={change} />
      <footer>
        {problem && <Alert text={explain(problem)} close={() => setProblem(null)} />}
        <label class="field">
          <span>{t("new.seed")}</span>
          <input
            type="text"
            inputMode="numeric"
            pattern="\s*[0-9]{0,39}\s*"
            title={t("new.seed.digits")}
            placeholder={t("new.seed.random")}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <p class="note">{t("new.seed.note")}</p>
        <button type="submit" class="button primary large">
          {t("new.start")}
          <Icon name="next" />
        </button>
      </footer>
    </form>
  );
}

export function NewGame() {
  const [id, setId] = useState(games[0]?.id ?? "");
  const game = gameOf(id);
  const choices = games.map((other) => ({ value: other.id, label: t(`game.${other.id}`) }));
  return (
    <Frame title={t("new.title")} game={game}>
      {games.length > 1 && <Choices legend={t("new.game")} value={id} choices={choices} change={setId} />}
      {game && <Form key={id} game={game} />}
    </Frame>
  );
}
