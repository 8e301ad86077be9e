import { yourClubs } from "../../api/clubs.ts";
import { useReply } from "../../api/useReply.ts";
import { t } from "../../lib/i18n/catalogue.ts";

type Props = { club?: string; change(club?: string): void };

/** Whether a game with friends is a club's. Only a member of some club is asked. */
export function ClubChoice({ club = "", change }: Props) {
  const { reply } = useReply(yourClubs, []);
  if (!reply?.length) return null;
  return (
    <label class="field club-choice">
      <span>{t("club.choice")}</span>
      <select value={club} onChange={(event) => change(event.currentTarget.value || undefined)}>
        <option value="">{t("club.choice.none")}</option>
        {reply.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
