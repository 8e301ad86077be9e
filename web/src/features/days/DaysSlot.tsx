import { useEffect } from "preact/hooks";
import { useReply } from "../../api/useReply.ts";
import { loadLazyTexts } from "../../lib/i18n/language.ts";
import { useSession } from "../../table/session/session.tsx";
import { leavingWord } from "./LeaveWordButton.tsx";

function Fetched() {
  const load = () => Promise.all([import("./Days.tsx"), loadLazyTexts()]);
  const Days = useReply(load, [useSession().connection.link.state]).reply?.[0].Days;
  return Days ? <Days /> : null;
}

/** Notes, standing answers and the replay are fetched only at a table that uses them. */
export function DaysSlot() {
  const { id, settings, notes } = useSession().snapshot;
  const open = leavingWord.use();
  useEffect(() => () => leavingWord.set(false), []);
  return id && (open || notes.length > 0 || settings.pace === "days") ? <Fetched /> : null;
}
