import { useState } from "preact/hooks";
import type { Club, ClubGame, ClubHistory } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, firstKey, t } from "../../lib/i18n/catalogue.ts";
import { formatDates } from "../../lib/i18n/formats.ts";
import { gameOf } from "../../table/model/registry.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Link } from "../../ui/router.tsx";
import { lineOf, ReviewLink } from "../home/listing.tsx";
import { clubs, revisionOf, type SeasonShown } from "./calls.ts";
import { Company } from "./people.tsx";

function Outcome({ result, turn, deal }: ClubGame) {
  if (!result)
    return (
      <Link to={`/deal/${deal}`} class="outcome note">
        {t("club.hidden")}
      </Link>
    );
  return (
    <span class="outcome" data-won={result.winner === "team"}>
      {t(firstKey(`start.winner.${result.winner}`, "start.lost"))}
      <small>
        {result.score > 0 ? t("results.points", { count: result.score }) : t("bar.turn", { number: turn })}
      </small>
    </span>
  );
}

export function History({ club, season }: { club: Club; season: SeasonShown }) {
  const { reply, problem, fail, refresh } = useReply(
    () => clubs.history(club.id, season),
    [season, revisionOf(club)],
  );
  // The earlier pages belong to the first page that they continue.
  const [longer, extend] = useState<ClubHistory & { first: ClubHistory }>();
  const shown = longer?.first === reply ? longer : reply;
  const more = (first: ClubHistory, games: ClubGame[]) =>
    clubs
      .history(club.id, season, games.at(-1)?.number)
      .then((page) => extend({ first, games: [...games, ...page.games], more: page.more }), fail);
  return (
    <section class="club-history">
      <h2>{t("club.history")}</h2>
      <ol>
        {shown?.games.map((each) => {
          const game = gameOf(each.game);
          return (
            <li key={each.number}>
              <p>
                <b>{t(`game.${each.game}`)}</b>{" "}
                <small>
                  {lineOf(
                    game?.describe(each.options),
                    each.ranking !== "together" && t(`club.ranking.${each.ranking}`),
                    formatDates(each.finished),
                  )}
                </small>
              </p>
              <Company club={club} game={game} seats={each.seats} />
              <Outcome {...each} />
              <span class="onward">{each.review && <ReviewLink table={each.review} />}</span>
            </li>
          );
        })}
      </ol>
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {reply && shown?.more && (
        <Button icon="down" data-do="earlier" onClick={() => more(reply, shown.games)}>
          {t("club.earlier")}
        </Button>
      )}
    </section>
  );
}
