import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { has, logKey, t } from "../lib/i18n/catalogue.ts";
import { RoundButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Saying } from "./action-bar/Waiting.tsx";
import { ChangeSummary } from "./changes/Changes.tsx";
import { useSession, Words } from "./session/session.tsx";

/** The corner panel holds no more than this many lines. */
const RECENT = 40;

export function LogLines({ from }: { from: number }) {
  const { game, log, snapshot } = useSession();
  // Talk is left out until its texts have been fetched.
  const asides = (index: number) =>
    snapshot.remarks
      .filter((remark) => remark.log === index && remark.says.every(({ code }) => has(code)))
      .map(({ seat, says }, place) => (
        <li key={place} data-kind="thought">
          <Saying seat={seat} says={says} />
        </li>
      ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="log-lines" tabIndex={0}>
      <ChangeSummary />
      <ol>
        {(game.displayLog?.(log) ?? log).slice(from).map((gameEvent, index) => (
          <Fragment key={from + index}>
            {asides(from + index)}
            <li data-kind={gameEvent.kind} data-tone={game.animation(gameEvent).announce}>
              <Words text={logKey(gameEvent)} details={gameEvent} />
            </li>
          </Fragment>
        ))}
        {log.length === snapshot.log.length && asides(log.length)}
        {log.length + snapshot.remarks.length === 0 && <li>{t("journal.empty")}</li>}
      </ol>
    </div>
  );
}

/** The latest lines, in a corner of the board that the game's style sheet chooses. */
export function Log() {
  const { log } = useSession();
  const [whole, setWhole] = useState(false);
  return (
    <>
      {/* Not a live region: the narrator announces its lines. */}
      <section class="log" aria-label={t("journal.title")}>
        <LogLines from={Math.max(0, log.length - RECENT)} />
        <RoundButton icon="list" label={t("journal.whole")} onClick={() => setWhole(true)} />
      </section>
      {whole && (
        <Dialog title={t("journal.title")} kind="whole-log" close={() => setWhole(false)}>
          <LogLines from={0} />
        </Dialog>
      )}
    </>
  );
}
