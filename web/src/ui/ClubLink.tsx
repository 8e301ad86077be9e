import { yourClubs } from "../api/clubs.ts";
import { useReply } from "../api/useReply.ts";
import { t } from "../lib/i18n/catalogue.ts";
import { Icon } from "./Icon.tsx";
import { Link } from "./router.tsx";

export function ClubLink({ id, title }: { id: string; title: string }) {
  return (
    <Link to={`/club/${id}`} class="button club-link">
      <Icon name="star" />
      <span>{title}</span>
    </Link>
  );
}

/** The way back from a club's table. A guest is told that a club can see the game, but not which. */
export function TablesClub({ id, note }: { id: string; note?: string }) {
  const { reply } = useReply(yourClubs, [id]);
  const own = reply?.find((club) => club.id === id);
  if (!own) return reply && <span class="note">{t("club.as-guest")}</span>;
  return (
    <>
      <ClubLink {...own} /> {note && <span class="note">{note}</span>}
    </>
  );
}
