import "./club.css";
import { useRef, useState } from "preact/hooks";
import { yourClubs } from "../../api/clubs.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link, navigate } from "../../ui/router.tsx";
import { lineOf } from "../home/listing.tsx";
import { NameField, useName } from "../new-game/NameForm.tsx";
import { Page } from "../page/Page.tsx";
import { clubs } from "./calls.ts";
import { TitleField } from "./TitleForm.tsx";

/** Your clubs, and the form that founds one. */
export function ClubsPage() {
  const { reply, problem, fail } = useReply(yourClubs, []);
  const [title, setTitle] = useState("");
  const [name, setName] = useName();
  const sending = useRef(false);
  const found = async (event: Event) => {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    await clubs.found(title.trim(), name.trim()).then(({ id }) => navigate(`/club/${id}`), fail);
    sending.current = false;
  };
  return (
    <Page title={t("home.clubs")} kind="clubs">
      <p class="lead">{t("club.about")}</p>
      {reply?.map(({ id, title, members, tables }) => (
        <Link key={id} to={`/club/${id}`} class="club-entry">
          <b>{title}</b>
          <small>
            {lineOf(t("club.people", { count: members }), tables > 0 && t("club.open", { count: tables }))}
          </small>
          <Icon name="next" />
        </Link>
      ))}
      <form onSubmit={found}>
        <h2>{t("club.found")}</h2>
        <TitleField label={t("club.title")} value={title} change={setTitle} />
        <NameField name={name} change={setName} />
        {problem && <Alert text={explain(problem)} />}
        <Button type="submit" primary large>
          {t("club.found")}
          <Icon name="next" />
        </Button>
      </form>
      <p class="note">{t("club.by-link")}</p>
    </Page>
  );
}
