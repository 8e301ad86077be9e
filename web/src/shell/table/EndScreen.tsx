import "./end-screen.css";
import { useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { firstKey, nameOf, t } from "../catalogue.ts";
import { DealNote } from "../deals/DealMark.tsx";
import { Verdict } from "../online/Shuffle.tsx";
import { GRAPH } from "../pages/listing.tsx";
import type { Result, Room } from "../protocol.ts";
import { Link, navigate, openTable } from "../router.tsx";
import { memberOf, occupant } from "../seating.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useSession } from "./session.tsx";

const TABLE_PATH = /\/table\/[\w-]+$/;

export function EndScreen({ result }: { result: Result }) {
  const { game, table, view, alias, connection } = useSession();
  const [open, setOpen] = useState(true);
  async function dealAgain(): Promise<Room> {
    const name = memberOf(table, table.you)?.name;
    const bots = Object.fromEntries(table.seats.flatMap(({ seat, bot }) => (bot ? [[seat, bot]] : [])));
    const company = table.online
      ? { online: true, name, settings: { ...table.settings, locked: false } }
      : {};
    const next = await api.create({ same_deal: table.id, bots, ...company });
    // The others are still at this table, and have no other way to learn of the next.
    const link = table.online && (await api.invitation(next.id));
    if (link) await connection.send("say", { text: t("end.invitation", { link: link.url ?? link.path }) });
    return next;
  }
  const fail = (error: unknown) => {
    setOpen(false);
    connection.report(reasonOf(error));
  };
  const again = () => openTable(dealAgain, fail);
  const share = () => api.share(table.id).then(({ id }) => navigate(`/deal/${id}`), fail);
  const { kind } = table.deal;
  // A file may have begun at a position, which has no deal.
  const shareable = !(kind === "chosen" && table.fixed);
  const sequel = table.chat.findLast(({ member, text }) => member === table.host && TABLE_PATH.test(text));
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
      kind={`end-screen ${winner === "team" ? "won" : "lost"}`}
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
            <span class="emblem">
              <Icon path={game.emblems[alias(seat)]} />
            </span>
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
      <p class="seed">
        {t("end.seed", { seed: table.deal.seed })}
        <Verdict room={table} />
      </p>
      <DealNote kind={kind} />
      <footer>
        <Link to={`/review/${table.id}`} class="button primary">
          <Icon path={GRAPH} />
          {t("review.open")}
        </Link>
        {shareable && (
          <button type="button" class="button" data-do="share-deal" onClick={share}>
            <Icon name="people" />
            {t(kind === "shared" || kind === "daily" ? "end.compare" : "end.share")}
          </button>
        )}
        {sequel ? (
          <Link to={TABLE_PATH.exec(sequel.text)?.[0] ?? "/"} class="button primary">
            <Icon name="people" />
            {t("end.sequel")}
          </Link>
        ) : (
          table.you === table.host && (
            <button type="button" class="button" onClick={again}>
              <Icon name="undo" />
              {t("end.again")}
            </button>
          )
        )}
      </footer>
      <footer>
        <Link to="/new" class="button">
          {t("new.title")}
        </Link>
        <a class="button" href={api.recordAddress(table.id)} download>
          <Icon name="download" />
          {t("end.record")}
        </a>
        <button type="button" class="button" onClick={() => setOpen(false)}>
          <Icon name="eye" />
          {t("end.board")}
        </button>
      </footer>
    </Dialog>
  );
}
