/** What a table does for the keyboard and the ear. */
import "./access.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../catalogue.ts";
import { isOn } from "../settings.ts";
import { useSession } from "../table/session.tsx";
import { useRootMark } from "../ui/rootMark.ts";
import { useFocus } from "./focus.ts";
import { KeyList } from "./KeyList.tsx";
import { situation, useNarration } from "./narration.ts";
import { useShortcuts } from "./shortcuts.ts";
import { useSounds } from "./sounds.ts";

/** So many tellings stay on the page, for a screen reader that is behind. */
const KEPT = 5;

export function Access({ curtain }: { curtain: boolean }) {
  const session = useSession();
  const [listing, setListing] = useState(false);
  const [told, setTold] = useState<{ serial: number; lines: string[] }[]>([]);
  const serial = useRef(0);
  const tell = (lines: string[]) =>
    setTold((old) => [...old, { serial: serial.current++, lines }].slice(-KEPT));
  // What one side was told must not be on the page when another takes the screen.
  if (curtain && told.length > 0) setTold([]);

  useRootMark("shortcuts", String(isOn("shortcuts")));
  useFocus(session);
  useShortcuts({ listKeys: () => setListing(true), tellSituation: () => tell(situation(session)) });
  useNarration(session, tell, curtain);
  useSounds(session);
  return (
    <>
      <div class="unseen narrator" role="log" aria-label={t("access.news")}>
        {!curtain &&
          told.flatMap(({ serial, lines }) =>
            lines.map((line, index) => <p key={`${serial} ${index}`}>{line}</p>),
          )}
      </div>
      {listing && <KeyList close={() => setListing(false)} />}
    </>
  );
}
