import { useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { explain, t } from "../catalogue.ts";
import { gameOf } from "../game.ts";
import { Frame } from "../pages/Frame.tsx";
import type { Details, Message } from "../protocol.ts";
import { Alert } from "../ui/Alert.tsx";
import { NameForm } from "./NameForm.tsx";

/** What an invitation opens. `about` is all that the server tells a stranger of the table. */
export function Join({ id, about, joined }: { id: string; about: Details; joined(): void }) {
  const [problem, setProblem] = useState<Message | null>(null);
  const join = (name: string) => api.join(id, { name }).then(joined, (error) => setProblem(reasonOf(error)));
  return (
    <Frame
      title={t("join.title", { host: about.host, game: t(`game.${about.game}`) })}
      game={gameOf(String(about.game))}
      kind="join"
    >
      <p>{t(`join.${about.phase}`)}</p>
      <NameForm action={t("join.action")} submit={join} />
      {problem && <Alert text={explain(problem)} close={() => setProblem(null)} />}
      <p class="note">{t("join.note")}</p>
    </Frame>
  );
}
