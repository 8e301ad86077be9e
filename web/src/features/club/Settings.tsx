import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n/catalogue.ts";
import { Button, RoundButton } from "../../ui/Button.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { navigate } from "../../ui/router.tsx";
import { LONGEST_NAME } from "../new-game/NameForm.tsx";
import { clubs, type InClub } from "./calls.ts";
import { nameIn, Person, seasonName } from "./people.tsx";
import { TitleForm } from "./TitleForm.tsx";

type Props = InClub & { alert: ComponentChildren; fail(error: unknown): void; close(): void };
/** `key` is the start of its texts' keys. */
type Question = { key: string; name?: string; confirm(): void };

export function SettingsDialog({ club, act, alert, fail, close }: Props) {
  const [question, ask] = useState<Question>();
  const { id, you } = club;
  const organises = you === club.organiser;
  const others = club.members.filter(({ number, gone }) => !gone && number !== you);
  const goHome = (change: Promise<void>) => change.then(() => navigate("/"), fail);
  const [season] = club.seasons;
  return (
    <Dialog title={t("club.settings")} kind="narrow club-settings" close={close}>
      <TitleForm
        label={t("name-form.label")}
        value={nameIn(club, you)}
        longest={LONGEST_NAME}
        save={(name) => act(clubs.join(id, name))}
      />
      {organises && season && (
        <>
          <TitleForm
            label={t("club.title")}
            value={club.title}
            save={(title) => act(clubs.configure(id, { title }))}
          />
          <TitleForm
            label={t("club.season.title")}
            value={seasonName(season)}
            save={(season) => act(clubs.configure(id, { season }))}
          />
          <ul>
            {others.map(({ number, name }) => (
              <li key={number} data-member={name}>
                <Person club={club} member={number} />
                <RoundButton
                  icon="star"
                  tipped
                  label={t("club.promote", { name })}
                  data-do="promote"
                  onClick={() =>
                    ask({
                      key: "club.promote",
                      name,
                      confirm: () => act(clubs.configure(id, { organiser: number })),
                    })
                  }
                />
                <RoundButton
                  icon="bin"
                  tipped
                  label={t("club.remove", { name })}
                  data-do="remove"
                  onClick={() =>
                    ask({ key: "club.remove", name, confirm: () => act(clubs.remove(id, number)) })
                  }
                />
              </li>
            ))}
          </ul>
        </>
      )}
      {alert}
      <footer>
        {others.length > 0 && (
          <Button
            data-do="leave"
            onClick={() => ask({ key: "club.leave", confirm: () => goHome(clubs.remove(id, you)) })}
          >
            {t("club.leave")}
          </Button>
        )}
        {organises && (
          <Button
            icon="bin"
            data-do="close-club"
            onClick={() => ask({ key: "club.close", confirm: () => goHome(clubs.close(id)) })}
          >
            {t("club.close")}
          </Button>
        )}
      </footer>
      {question && (
        <Confirm
          title={t(question.key, question)}
          text={t(`${question.key}.text`, question)}
          yes={t(question.key, question)}
          confirm={question.confirm}
          close={() => ask(undefined)}
        />
      )}
    </Dialog>
  );
}
