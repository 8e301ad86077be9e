import "./deals.css";
import { useMemo } from "preact/hooks";
import { useLiveReply } from "../../api/useLiveReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { formatDay, formatMoment } from "../../lib/i18n/formats.ts";
import { gameOf } from "../../table/model/registry.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";
import { SharedLink } from "../online/Invite.tsx";
import { ErrorPage } from "../page/ErrorPage.tsx";
import { Page } from "../page/Page.tsx";
import { deals, type SharedDeal } from "./calls.ts";
import { DealCard } from "./DealCard.tsx";

const DAY = 24 * 3600 * 1000;

function Share({ id }: { id: string }) {
  return (
    <section class="deal-share">
      <h2>{t("deal-link.title")}</h2>
      <SharedLink kind="deal-link" fetch={() => deals.link(id)} />
    </section>
  );
}

/** Whether only the visitor has played the deal, and so has probably come for its link. */
const awaitsFriends = ({ yours, finished }: SharedDeal): boolean => yours.length > 0 && finished <= 1;

export function DealPage({ id = "" }: { id?: string }) {
  const { reply: deal, problem, refresh } = useLiveReply(() => deals.show(id), [id]);
  // Decided once, so that the cards do not change places when a friend finishes.
  const linkFirst = useMemo(() => deal !== null && awaitsFriends(deal), [deal?.id]);
  if (problem && !deal) return <ErrorPage title={t("deals.failed")} why={problem} retry={refresh} />;
  const title = deal?.day ? t("deals.title.day", { day: formatDay(deal.day) }) : t("deals.title");
  return (
    <Page title={title} kind="deals" game={gameOf(deal?.game ?? "")}>
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {deal && (
        <>
          <p class="lead">{t(deal.kind === "chosen" ? "deals.lead.chosen" : "deals.lead")}</p>
          <div class="pair">
            {linkFirst && <Share id={deal.id} />}
            <DealCard deal={deal} changed={refresh} />
            {!linkFirst && <Share id={deal.id} />}
          </div>
          {deal.kind !== "chosen" && <p class="note">{t("deals.honour")}</p>}
        </>
      )}
    </Page>
  );
}

export function DailyPage() {
  const { reply: daily, problem, refresh } = useLiveReply(deals.daily, []);
  const next = daily && new Date(daily.day).getTime() + DAY;
  return (
    <Page title={t("home.daily")} kind="deals">
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {daily && next && (
        <>
          <p class="lead">{t("deals.lead.daily", { day: formatDay(daily.day), next: formatMoment(next) })}</p>
          <div class="pair">
            {daily.deals.map((deal) => (
              <DealCard key={deal.id} deal={deal} changed={refresh}>
                <Link to={`/deal/${deal.id}`} class="button quiet">
                  <Icon name="copy" />
                  {t("deal-link.title")}
                </Link>
              </DealCard>
            ))}
          </div>
          <p class="note">{t("deals.honour")}</p>
        </>
      )}
    </Page>
  );
}
