import { explain, t } from "../catalogue.ts";
import type { Game } from "../game.ts";
import type { Message } from "../protocol.ts";
import { Link } from "../router.tsx";
import { Frame } from "./Frame.tsx";

type Props = {
  title?: string;
  game?: Game;
  why: Message;
  retry(): void;
  /** Where to go instead. */
  way?: { to: string; label: string };
};

/** In place of a page that cannot be shown. */
export function Failure({ title = t("table-page.failed"), game, why, retry, way }: Props) {
  return (
    <Frame title={title} game={game} kind="failure">
      <p role="alert">{explain(why)}</p>
      <footer>
        <Link to={way?.to ?? "/"} class="button primary">
          {way?.label ?? t("table-page.leave")}
        </Link>
        <button type="button" class="button" onClick={retry}>
          {t("ui.retry")}
        </button>
      </footer>
    </Frame>
  );
}
