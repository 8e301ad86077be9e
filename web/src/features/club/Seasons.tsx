/** The part of the page that shows one season, or all: its scores, pairs and games. */

import { useState } from "preact/hooks";
import type { Season } from "../../api/protocol.ts";
import { useReply } from "../../api/useReply.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { formatDates } from "../../lib/i18n/formats.ts";
import { Alert, useFailure } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { clubs, type InClub, revisionOf, type SeasonShown } from "./calls.ts";
import { History } from "./History.tsx";
import { Pairs } from "./Pairs.tsx";
import { seasonName } from "./people.tsx";
import { Scores } from "./Scores.tsx";
import { TitleForm } from "./TitleForm.tsx";

function EndDialog({ club, act, season, close }: InClub & { season: Season; close(): void }) {
  const { fail, alert } = useFailure();
  const begin = (title: string) =>
    clubs.beginSeason(club.id, season.number, title).then(() => act(Promise.resolve(close())), fail);
  return (
    <Dialog title={t("club.season.end")} kind="narrow" close={close}>
      <p>{t("club.season.end.text", { season: seasonName(season) })}</p>
      <TitleForm
        label={t("club.season.next")}
        value={seasonName({ title: null, number: season.number + 1 })}
        action={t("club.season.begin")}
        save={begin}
      />
      {alert}
    </Dialog>
  );
}

export function Seasons({ club, act }: InClub) {
  const [chosen, choose] = useState<SeasonShown>();
  const [ending, end] = useState<Season>();
  const number = chosen ?? club.seasons[0]?.number ?? 0;
  const season = club.seasons.find((each) => each.number === number);
  const { reply, problem, refresh } = useReply(
    () => clubs.scores(club.id, number),
    [number, revisionOf(club)],
  );
  return (
    <>
      <div class="season-bar">
        <label class="field">
          <span>{t("club.season")}</span>
          <select value={number} onChange={(event) => choose(Number(event.currentTarget.value))}>
            {club.seasons.map((each) => (
              <option key={each.number} value={each.number}>
                {seasonName(each)}
              </option>
            ))}
            {club.seasons.length > 1 && <option value={0}>{t("club.season.all")}</option>}
          </select>
        </label>
        {season && (
          <p class="note">
            {season.ended
              ? formatDates(season.began, season.ended)
              : t("club.season.since", { day: formatDates(season.began) })}
          </p>
        )}
        {club.you === club.organiser && season && !season.ended && season.games > 0 && (
          <Button icon="star" quiet data-do="end-season" onClick={() => end(season)}>
            {t("club.season.end")}
          </Button>
        )}
      </div>
      {problem && <Alert text={explain(problem)} retry={refresh} />}
      {reply && <Scores club={club} lists={reply.lists} isOver={Boolean(season?.ended)} />}
      {reply && reply.lists.length > 0 && (
        <div class="halves">
          <History club={club} season={number} />
          {reply.pairs.length > 0 && <Pairs club={club} pairs={reply.pairs} />}
        </div>
      )}
      {ending && <EndDialog club={club} act={act} season={ending} close={() => end(undefined)} />}
    </>
  );
}
