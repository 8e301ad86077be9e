/** Replays what you have missed, lists it, and tells the server what you have seen. */

import { useEffect, useState } from "preact/hooks";
import type { View } from "../../api/protocol.ts";
import { useListener } from "../../lib/hooks.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { LogLines } from "../../table/Log.tsx";
import { speed } from "../../table/model/animationQueue.ts";
import { useSession } from "../../table/session/session.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { days } from "./calls.ts";
import { FirstAnswers } from "./FirstAnswers.tsx";
import { LeaveWordButton, leavingWord } from "./LeaveWordButton.tsx";
import { NoteList } from "./Notes.tsx";

type Absence = { view: View; log_from: number };

export function Return() {
  const { snapshot, connection } = useSession();
  const [visible, setVisible] = useState(!document.hidden);
  // The event bubbles from the document.
  useListener("visibilitychange" as keyof WindowEventMap, () => setVisible(!document.hidden));
  const here = visible && connection.link.state === "open";
  /** Undefined until the server has said whether anything was missed. */
  const [absence, setAbsence] = useState<Absence | null | undefined>();
  const replay = ({ view, log_from }: Absence) => connection.replay(view, log_from);

  useEffect(() => {
    setAbsence(undefined);
    let wanted = here;
    if (here)
      days.missed(snapshot).then(
        ({ view, log_from }) => {
          if (!wanted) return;
          if (view) replay({ view, log_from });
          setAbsence(view && { view, log_from });
        },
        // Nothing is marked as seen, so the next visit replays it.
        () => {},
      );
    return () => {
      wanted = false;
    };
  }, [here]);

  const still = connection.animationQueue.length === 0;
  const seeing = here && still && absence === null;
  useEffect(() => {
    if (seeing) connection.notify("seen", { version: snapshot.version });
  }, [seeing, snapshot.version]);

  // Whoever skips the replay to make a move needs no list in the way.
  const moving = connection.sending.use();
  useEffect(() => void (moving && setAbsence(null)), [moving]);

  const open = leavingWord.use();
  const close = () => setAbsence(null);
  return absence && still ? (
    <Dialog title={t("days.missed")} kind="missed" close={close}>
      <NoteList />
      <LogLines from={absence.log_from} />
      <footer>
        {speed() > 0 && (
          <Button icon="undo" data-do="replay" onClick={() => replay(absence)}>
            {t("days.replay")}
          </Button>
        )}
        <LeaveWordButton pressed={close} />
        <Button primary data-do="caught-up" onClick={close}>
          {t("days.caught-up")}
        </Button>
      </footer>
    </Dialog>
  ) : (
    <FirstAnswers due={seeing && !open} />
  );
}
