import { t } from "../../lib/i18n/catalogue.ts";
import { createStore } from "../../lib/store.ts";
import { useSession } from "../../table/session/session.tsx";
import { Button } from "../../ui/Button.tsx";
import { tip } from "../../ui/Tooltip.tsx";

export const NOTE_ICON = "M4 4h16v10l-6 6H4zM20 14h-6v6M8 9h8M8 13h3";

/** Whether the dialog of notes and standing answers is open. */
export const leavingWord = createStore(false);

export function LeaveWordButton({ inBar, pressed }: { inBar?: boolean; pressed?(): void }) {
  const { snapshot, connection } = useSession();
  const open = () => {
    pressed?.();
    connection.skip();
    leavingWord.set(true);
  };
  return snapshot.seat && !snapshot.result ? (
    <Button
      path={NOTE_ICON}
      {...(inBar && { class: "tool", ...tip(t("days.open")) })}
      data-do="leave-word"
      onClick={open}
    >
      {t("days.open")}
    </Button>
  ) : null;
}
