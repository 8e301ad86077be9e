import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { twoRows } from "../../lib/layout.ts";
import { RoundButton } from "../../ui/Button.tsx";
import { Choices } from "../../ui/Choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Logo } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";
import { useSession } from "../session/session.tsx";
import { useSlots } from "../session/slots.ts";
import { Reference } from "./Reference.tsx";
import { Settings } from "./Settings.tsx";

function Help() {
  const { game, view } = useSession();
  const [chapter, setChapter] = useState<string>(game.id);
  const chapters = [game.id, ...(game.references?.(view.options) ?? [])];
  const choices = chapters.map((value) => ({ value, label: t(`rules.${value}.title`) }));
  return (
    <>
      {chapters.length > 1 && (
        <Choices legend={t("help.chapter")} value={chapter} choices={choices} change={setChapter} />
      )}
      <Reference game={game} chapter={chapter} />
    </>
  );
}

export function TopBar({ settingsChanged }: { settingsChanged(): void }) {
  const { game } = useSession();
  const { Badge } = useSlots();
  const [open, setOpen] = useState<"help" | "settings" | null>(null);
  const close = () => setOpen(null);
  // Tab goes by the page's order, so that must be the order in which the rows are read.
  const split = twoRows.use();
  const counters = (
    <Fragment key="counters">
      <div class="counters">
        {!split && <game.Goals />}
        <game.Tracks />
      </div>
      <Badge />
    </Fragment>
  );
  return (
    <header class="top-bar">
      <Link to="/" class="brand" label={t("ui.home")}>
        <Logo />
        {t("ui.product")}
      </Link>
      {split && (
        <div class="counters">
          <game.Goals />
        </div>
      )}
      {!split && counters}
      {(["help", "settings"] as const).map((name) => (
        <RoundButton icon={name} key={name} label={t(`${name}.title`)} tipped onClick={() => setOpen(name)} />
      ))}
      {split && counters}
      {/* Without keys they would start afresh when a tablet is turned. */}
      {open === "help" && (
        <Dialog key="help" title={t("help.title")} kind="wide" close={close}>
          <Help />
          <a href={`/rules#${game.id}`} target="_blank" rel="noreferrer">
            {t("help.more")}
          </a>
        </Dialog>
      )}
      {open === "settings" && <Settings key="settings" changed={settingsChanged} close={close} />}
    </header>
  );
}
