import "./days.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOpponent } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { byKeys } from "../../lib/input.ts";
import { focusFirst, HOME } from "../../table/access/focus.ts";
import { Pinned } from "../../table/board/Pinned.tsx";
import { aiming, placeTaker } from "../../table/session/pointing.ts";
import { useSession } from "../../table/session/session.tsx";
import { Alert } from "../../ui/Alert.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Answers } from "./Answers.tsx";
import { days } from "./calls.ts";
import { leavingWord } from "./LeaveWordButton.tsx";
import { type Draft, NoteForm, NoteList, NotePins } from "./Notes.tsx";
import { Return } from "./Return.tsx";

type Props = { draft: Draft; change(draft: Draft): void; aim(): void };

function LeaveWord(props: Props) {
  const { snapshot, connection, alias } = useSession();
  const { reply, problem } = useReply(() => days.choices(snapshot), [snapshot.version]);
  const answers = snapshot.seat !== null && !isOpponent(snapshot.view, snapshot.seat) && !snapshot.result;
  const why = problem ?? connection.problem;
  return (
    <Dialog
      title={t("days.open")}
      kind={answers ? "leave-word" : "leave-word narrow"}
      close={() => leavingWord.set(false)}
    >
      {why && <Alert text={explain(why, alias)} />}
      <div class={answers ? "columns" : undefined}>
        <section>
          <h3>{t("days.notes")}</h3>
          <NoteList />
          {reply && <NoteForm places={reply.places} {...props} />}
        </section>
        {reply && answers && <Answers choices={reply} />}
      </div>
    </Dialog>
  );
}

/** Takes the next click on a place. Escape gives up. */
function Aiming({ take, end }: { take(place: string): void; end(): void }) {
  const aimed = aiming.use();
  useLayoutEffect(() => {
    placeTaker.set(take);
    if (byKeys()) focusFirst(HOME);
    return () => {
      placeTaker.set(null);
      aiming.set(false);
    };
  }, []);
  useLayoutEffect(() => void (aimed || end()), [aimed]);
  return null;
}

/** Lies on the board, in its units. */
export function Days() {
  const { settings, seat } = useSession().snapshot;
  const open = leavingWord.use();
  const [draft, change] = useState<Draft>({ place: "", text: "" });
  const [picking, setPicking] = useState(false);
  const aim = () => {
    aiming.set(true);
    setPicking(true);
  };
  return (
    <>
      <NotePins />
      {picking && <Aiming take={(place) => change({ ...draft, place })} end={() => setPicking(false)} />}
      <Pinned>
        {settings.pace === "days" && <Return />}
        {open && seat && !picking && <LeaveWord draft={draft} change={change} aim={aim} />}
      </Pinned>
    </>
  );
}
