import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { NewTable, Options } from "../../api/protocol.ts";
import { USUAL_BOT } from "../../api/seating.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import type { Game } from "../../table/model/game.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { PaceChoice, type TablePace } from "../online/PaceChoice.tsx";
import { ClubChoice } from "./ClubChoice.tsx";
import { NameForm } from "./NameForm.tsx";

type Props = { game: Game; options: Options; label: string; open(seating: NewTable): void; host(): void };

/** The three ways to begin a game: at this screen, with bots, or with friends. */
export function StartButtons({ game, options, label, open, host }: Props) {
  const named = { game: t(`game.${game.id}`) };
  const partners = game.seatsOf(options).slice(1);
  return (
    <div class="start-buttons">
      <Button primary large data-play={game.id} onClick={() => open({})}>
        {label}
        <Icon name="next" />
      </Button>
      <Button
        icon="bot"
        data-bots={game.id}
        aria-label={t("start.bots.label", named)}
        {...tip(partners.length === 1 ? t("start.bots.about") : undefined)}
        onClick={() => open({ bots: Object.fromEntries(partners.map((seat) => [seat, USUAL_BOT])) })}
      >
        {t("start.bots")}
      </Button>
      <Button
        icon="people"
        data-friends={game.id}
        aria-label={t("start.friends.label", named)}
        onClick={host}
      >
        {t("start.friends")}
      </Button>
    </div>
  );
}

type HostDialogProps = {
  game: Game;
  alert: ComponentChildren;
  open(seating: NewTable): void;
  close(): void;
  children?(name: string, pace: TablePace): ComponentChildren;
};

export function HostDialog({ game, alert, open, close, children }: HostDialogProps) {
  const [pace, setPace] = useState<TablePace>("live");
  const [club, setClub] = useState<string>();
  return (
    <Dialog title={t("start.friends.label", { game: t(`game.${game.id}`) })} kind="hosting" close={close}>
      <p>{t("start.friends.about")}</p>
      <PaceChoice pace={pace} change={setPace} />
      <ClubChoice club={club} change={setClub} />
      <NameForm
        action={t("new.open-table")}
        submit={(name) => open({ online: true, name, club, settings: { pace } })}
      >
        {(name) => !club && children?.(name, pace)}
      </NameForm>
      {alert}
    </Dialog>
  );
}
