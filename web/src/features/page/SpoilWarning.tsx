import type { Message } from "../../api/protocol.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { Button } from "../../ui/Button.tsx";
import { Link } from "../../ui/router.tsx";
import { Page } from "./Page.tsx";

export const spoilsTry = ({ code }: Message): boolean => code.startsWith("table.spoils-");

type Props = { why: Message; texts?: string; agree(): void };

/** Asks before somebody sees a deal at the cost of a first try. `texts` is the start of its texts' keys. */
export function SpoilWarning({ why, texts = "join.spoils", agree }: Props) {
  return (
    <Page title={t(`${texts}.title`)} kind="failure">
      <p role="alert">{explain(why)}</p>
      <footer>
        <Link to="/" class="button primary">
          {t("table-page.leave")}
        </Link>
        <Button data-do="spoil" onClick={agree}>
          {t(`${texts}.action`)}
        </Button>
      </footer>
    </Page>
  );
}
