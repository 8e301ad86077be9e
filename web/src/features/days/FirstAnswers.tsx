import { useState } from "preact/hooks";
import { hasHiddenHands, isOpponent, type StandingAnswers } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { useSession } from "../../table/session/session.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { days } from "./calls.ts";

function Question({ close }: { close(): void }) {
  const { snapshot, connection } = useSession();
  const { reply } = useReply(() => days.choices(snapshot), []);
  if (!reply) return null;
  // Naming the usual answer records that the question has been answered.
  const ask = { other_cards: reply.usual };
  const pawn = { ...ask, move: true, give: true };
  const offers: Record<string, StandingAnswers> = hasHiddenHands(snapshot.options)
    ? { pawn, ask }
    : { pawn, all: { ...pawn, take: reply.suits, discard: true, other_cards: "lend" }, ask };
  return (
    <Dialog title={t("days.first")} kind="first-answers narrow" close={close}>
      {Object.entries(offers).map(([name, answers]) => (
        <button
          key={name}
          type="button"
          data-answers={name}
          onClick={() => connection.send("standing", { answers })}
        >
          <b>{t(`days.first.${name}`)}</b>
          <small>{t(`days.first.${name}.about`)}</small>
        </button>
      ))}
      <p class="note">{t("days.first.later")}</p>
    </Dialog>
  );
}

/** Asks a player who has left no standing answer yet, since without any a game takes twice as long. */
export function FirstAnswers({ due }: { due: boolean }) {
  const { seat, view, result, standing, online } = useSession().snapshot;
  const [closed, setClosed] = useState(false);
  const { take = [], cards = {}, ...rest } = standing;
  const answered = [...take, ...Object.values(cards), ...Object.values(rest)].some(Boolean);
  const plays = online && seat && !isOpponent(view, seat) && !result;
  return due && plays && !answered && !closed ? <Question close={() => setClosed(true)} /> : null;
}
