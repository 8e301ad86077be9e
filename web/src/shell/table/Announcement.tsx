import { logKey, t } from "../catalogue.ts";
import type { News } from "./reel.ts";
import { useSession, Words } from "./session.tsx";

/** Tells what is being animated. It covers the table, so that a click anywhere skips the rest. */
export function Announcement({ news, skip }: { news: News | undefined; skip(): void }) {
  const { game, log } = useSession();
  const happening = news && (game.retell?.(log) ?? log)[news.index];
  return (
    <button
      type="button"
      class="skip"
      tabIndex={-1}
      aria-label={happening ? undefined : t("ui.skip")}
      onClick={skip}
    >
      {happening && news && (
        <span key={news.index} class="announcement" data-tone={news.beat.announce}>
          {news.beat.cards?.map((id, place) => (
            <game.Card key={place} id={id} pile={news.beat.pile} />
          ))}
          <span class="news">
            <Words text={logKey(happening)} details={happening} />
            {news.beat.note && <span class="note">{t(news.beat.note)}</span>}
          </span>
          <small>{t("ui.skip")}</small>
        </span>
      )}
    </button>
  );
}
