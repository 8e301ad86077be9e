import "./review.css";
import "./verdict.css";
import "./compact.css";
import { useMemo, useState } from "preact/hooks";
import { useReply } from "../../api/useReply.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { layout } from "../../lib/layout.ts";
import { KeyGroups } from "../../table/access/KeyList.tsx";
import type { Game } from "../../table/model/game.ts";
import { gameOf } from "../../table/model/registry.ts";
import { StaticTable } from "../../table/StaticTable.tsx";
import { ErrorPage } from "../page/ErrorPage.tsx";
import { SpoilWarning } from "../page/SpoilWarning.tsx";
import { fetchReview, type Review, useAnalysis } from "./calls.ts";
import { useCursor } from "./cursor.ts";
import { KEY_GROUPS } from "./Keys.tsx";
import { Timeline } from "./Timeline.tsx";
import { Verdict } from "./Verdict.tsx";

function Viewer({ game, review }: { game: Game; review: Review }) {
  const cursor = useCursor(review);
  const work = useAnalysis(review.id);
  const table = useMemo(() => {
    const shown = review.steps[cursor.step];
    if (!shown) return null;
    const { view } = shown;
    const log = review.log.slice(0, shown.log);
    return { view, log, version: cursor.step, result: view.result, deciding: view.seat ?? view.current };
  }, [review, cursor.step]);
  // The Tab key takes them in the order in which they are seen.
  const parts = [
    <Timeline key="timeline" review={review} cursor={cursor} work={work} />,
    <Verdict key="verdict" review={review} analysis={work.analysis} cursor={cursor} />,
  ];
  if (layout.use() === "sideways") parts.reverse();
  return (
    <KeyGroups.Provider value={KEY_GROUPS}>
      {table && <StaticTable game={game} table={table} purpose="review" panel={parts} />}
    </KeyGroups.Provider>
  );
}

export function ReviewPage({ id = "" }: { id?: string }) {
  const [spoiled, spoil] = useState<string>();
  const { reply: review, problem, refresh } = useReply(() => fetchReview(id, spoiled === id), [id, spoiled]);
  const game = review && gameOf(review.game);
  if (review && game) return <Viewer game={game} review={review} />;
  if (!review && !problem) return null;
  if (problem?.code === "table.review-spoils") {
    return <SpoilWarning why={problem} texts="review.spoils" agree={() => spoil(id)} />;
  }
  const isEarly = problem?.code === "table.not-over";
  return (
    <ErrorPage
      title={t("review.failed")}
      why={isEarly ? { code: "review.not-over" } : (problem ?? { code: "error.game" })}
      retry={refresh}
      way={
        isEarly
          ? { to: `/table/${id}`, label: t("deals.continue") }
          : { to: "/review", label: t("review.other") }
      }
    />
  );
}
