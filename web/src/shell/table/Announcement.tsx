import "./announcement.css";
import { useLayoutEffect } from "preact/hooks";
import { logKey, t } from "../catalogue.ts";
import { Icon } from "../ui/Icon.tsx";
import type { News } from "./reel.ts";
import { useSession, Words } from "./session.tsx";

/** A drag's click goes to the board's frame, so only a plain one gets as far as this. */
const ON_BOARD = ".extent, .awakening";

/** Tells what is being animated, over the action bar and the hands. A click there or on the board skips the rest. */
export function Announcement({ news, skip }: { news: News | undefined; skip(): void }) {
  const { game, log } = useSession();
  const happening = news && (game.retell?.(log) ?? log)[news.index];
  useLayoutEffect(() => {
    const onClick = (event: MouseEvent) => {
      if (!(event.target instanceof Element && event.target.closest(ON_BOARD))) return;
      event.stopPropagation();
      skip();
    };
    document.addEventListener("click", onClick, true);
    return () => document.removeEventListener("click", onClick, true);
  }, [skip]);
  return (
    <button
      type="button"
      class="skip"
      tabIndex={-1}
      data-telling={Boolean(happening)}
      aria-label={happening ? undefined : t("ui.skip")}
      onClick={skip}
    >
      {happening && news && (
        <span key={news.index} class="announcement" data-tone={news.beat.announce}>
          {news.beat.cards?.map((id, place) => (
            <game.Card key={place} id={id} pile={news.beat.pile} />
          ))}
          {news.beat.emblem && <Icon path={game.emblems[news.beat.emblem]} />}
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
