import { useEffect, useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { explain, nameOf, t } from "../catalogue.ts";
import { type Game, games } from "../game.ts";
import type { Contents, Message } from "../protocol.ts";
import { Alert } from "../ui/Alert.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Frame } from "./Frame.tsx";
import { Entries, Reference } from "./Reference.tsx";

function Cards({ game, ids }: { game: Game; ids: string[] }) {
  return (
    <dl class="entries columns">
      {ids.map((id) => (
        <div key={id}>
          <dt style={{ color: game.tint(id) }}>
            <Icon path={game.emblems[id]} />
            {nameOf(id)}
          </dt>
          <dd>{t(`about.${id}`)}</dd>
        </div>
      ))}
    </dl>
  );
}

function GameRules({ game, contents }: { game: Game; contents: Contents }) {
  return (
    <article>
      <p class="lead">{t(`rules.${game.id}.goal`)}</p>
      <Reference game={game} />
      {game.glossary.map((list) => (
        <section key={list}>
          <h2>{t(`rules.list.${list}`)}</h2>
          <Cards game={game} ids={contents[list] ?? []} />
        </section>
      ))}
      <h2>{t("rules.fine-points")}</h2>
      <Entries prefix={`fine-point.${game.id}`} />
      <h2>{t("rules.rulings")}</h2>
      <p class="note">{t("rules.rulings.note")}</p>
      <Entries prefix={`ruling.${game.id}`} />
    </article>
  );
}

export function Rules() {
  const [contents, setContents] = useState<Record<string, Contents>>({});
  const [problem, setProblem] = useState<Message | null>(null);
  useEffect(() => void api.games().then(setContents, (error) => setProblem(reasonOf(error))), []);
  return (
    <Frame title={t("rules.title")}>
      {problem && <Alert text={explain(problem)} />}
      {games.map((game) => (
        <GameRules key={game.id} game={game} contents={contents[game.id] ?? {}} />
      ))}
      <article>
        <h2>{t("credits.title")}</h2>
        <Entries prefix="credit" />
      </article>
    </Frame>
  );
}
