import { useState } from "preact/hooks";
import { api, reasonOf } from "../api/http.ts";
import type { Result, TableSnapshot } from "../api/protocol.ts";
import { hasWon, memberOf, occupant } from "../api/seating.ts";
import { useReply } from "../api/useReply.ts";
import { firstKey, nameOf, t } from "../lib/i18n/catalogue.ts";
import { Button } from "../ui/Button.tsx";
import { TablesClub } from "../ui/ClubLink.tsx";
import { isTry, markOf } from "../ui/DealMark.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Emblem, Icon } from "../ui/Icon.tsx";
import { Link, navigate, openTable } from "../ui/router.tsx";
import { useSession } from "./session/session.tsx";
import { useSlots } from "./session/slots.ts";

/** How the game counts. A try is judged as it ends, so only its result tells whether it was a first. */
function KindNote({ table }: { table: TableSnapshot }) {
  const { kind } = table.deal;
  const { reply } = useReply(async () => (isTry(kind) ? api.firstTry(table.id) : null), [table.id]);
  const spoiler = reply?.spoiled_by;
  return <p class="note">{t(spoiler ? `spoiled.${spoiler}` : `mark.${kind}.about`)}</p>;
}

export function EndScreen({ result }: { result: Result }) {
  const { game, table, view, alias, connection } = useSession();
  const slots = useSlots();
  const [open, setOpen] = useState(true);
  function dealAgain(): Promise<TableSnapshot> {
    const bots = Object.fromEntries(table.seats.flatMap(({ seat, bot }) => (bot ? [[seat, bot]] : [])));
    if (!table.online) return api.create({ same_deal: table.id, bots: bots });
    const name = memberOf(table, table.you)?.name;
    return api.create({ same_deal: table.id, online: true, name });
  }
  const fail = (error: unknown) => {
    setOpen(false);
    connection.report(reasonOf(error));
  };
  const again = () => openTable(dealAgain, fail);
  const share = () => api.share(table.id).then(({ id }) => navigate(`/deal/${id}`), fail);
  const { kind } = table.deal;
  const sealed = table.contest?.open;
  // A file may have begun at a position, which has no deal.
  const shareable = !(kind === "chosen" && table.fixed) && !table.following;
  const playing = table.you === table.host || table.seats.some(({ member }) => member === table.you);
  if (!open) {
    return (
      <button type="button" class="button primary show-result" onClick={() => setOpen(true)}>
        {t("end.show")}
      </button>
    );
  }
  const { winner, reason, score } = result;
  const verdict = game.verdict?.(view, result) ?? [`end.${game.id}.${reason}`];
  const figures = [
    ...(game.unscored ? [] : [["end.score", score] as const]),
    ["end.turns", view.turn],
    ...game.tally(view),
  ] as const;
  return (
    <Dialog
      title={t(firstKey(`end.${game.id}.title.${winner}`, `end.title.${winner}`))}
      kind={`end-screen ${hasWon(table) ? "won" : "lost"}`}
      close={() => setOpen(false)}
    >
      {verdict.map((key) => (
        <p key={key} class="cause">
          {t(key)}
        </p>
      ))}
      <ul class="team">
        {table.seats.map(({ seat }) => (
          <li key={seat} style={{ "--tint": game.tint(alias(seat)) }}>
            <Emblem path={game.emblems[alias(seat)]} />
            {nameOf(alias(seat))}
            <small>{occupant(table, seat)}</small>
          </li>
        ))}
      </ul>
      <dl>
        {figures.map(([key, value]) => (
          <div key={key} data-figure={key}>
            <dt>{t(key)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {!table.following && !sealed && (
        <p class="seed">
          {t("end.seed", { seed: table.deal.seed })}
          <slots.SeedNote snapshot={table} />
        </p>
      )}
      {markOf(kind) && <KindNote table={table} />}
      {sealed && <p class="note">{t("contest.wait")}</p>}
      {table.contest && (
        <footer>
          <Link to={`/contest/${table.contest.id}`} class="button primary" data-do="contest">
            <Icon name="star" />
            {t(sealed ? "contest.back" : "contest.standings")}
          </Link>
        </footer>
      )}
      {!sealed && (
        <footer>
          <Link to={`/review/${table.id}`} class={table.contest ? "button" : "button primary"}>
            <Icon name="graph" />
            {t("review.open")}
          </Link>
          {shareable && (
            <Button icon="people" data-do="share-deal" onClick={share}>
              {t(isTry(kind) ? "end.compare" : "end.share")}
            </Button>
          )}
          {table.can_undo && (
            <Button icon="undo" data-do="take-back" onClick={() => connection.move("undo")}>
              {t("bar.undo")}
            </Button>
          )}
          {playing && !table.following ? (
            <Button
              icon={table.sequel ? "people" : "undo"}
              primary={Boolean(table.sequel)}
              data-do="again"
              onClick={again}
            >
              {t(table.sequel ? "end.sequel" : "end.again")}
            </Button>
          ) : (
            table.sequel && (
              <Link to={`/table/${table.sequel}`} class="button primary">
                <Icon name="people" />
                {t("end.sequel")}
              </Link>
            )
          )}
        </footer>
      )}
      <footer>
        {table.club && <TablesClub id={table.club} />}
        <Link to="/new" class="button">
          {t("new.title")}
        </Link>
        {!sealed && (
          <a class="button" href={api.recordAddress(table.id)} download>
            <Icon name="download" />
            {t("end.record")}
          </a>
        )}
        <Button icon="eye" onClick={() => setOpen(false)}>
          {t("end.board")}
        </Button>
      </footer>
    </Dialog>
  );
}
