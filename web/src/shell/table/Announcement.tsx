import { logKey, t } from "../catalogue.ts";
import { useSession, Words } from "./session.tsx";

/** Tells what is being animated. It covers the table, so that a click anywhere skips the rest. */
export function Announcement({ skip }: { skip(): void }) {
  const { game, log, table } = useSession();
  // An announcement stays up while its consequences are shown.
  const fresh = (game.retell?.(log) ?? log).slice(table.log.length - table.fresh);
  const index = fresh.findLastIndex((happening) => game.beat(happening).announce);
  const happening = fresh[index];
  const beat = happening && game.beat(happening);
  return (
    <button type="button" class="skip" aria-label={t("ui.skip")} onClick={skip}>
      {happening && beat && (
        <span key={index} class="announcement" data-tone={beat.announce}>
          {beat.cards?.map((id, place) => (
            <game.Card key={place} id={id} pile={beat.pile} />
          ))}
          <span class="news">
            <Words text={logKey(happening)} details={happening} />
            {beat.note && <span class="note">{t(beat.note)}</span>}
          </span>
          <small>{t("ui.skip")}</small>
        </span>
      )}
    </button>
  );
}
