import "./end-screen.css";
import { useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { firstKey, nameOf, t } from "../catalogue.ts";
import type { Message, Result } from "../protocol.ts";
import { Link, openTable } from "../router.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useSession } from "./session.tsx";

export function EndScreen({ result, report }: { result: Result; report(problem: Message): void }) {
  const { game, table, view, alias } = useSession();
  const [open, setOpen] = useState(true);
  const again = () =>
    openTable(
      () => api.sameDeal(table.id),
      (error) => {
        setOpen(false);
        report(reasonOf(error));
      },
    );
  if (!open) {
    return (
      <button type="button" class="button primary show-result" onClick={() => setOpen(true)}>
        {t("end.show")}
      </button>
    );
  }
  const { winner, reason, score } = result;
  const verdict = game.verdict?.(view, result) ?? [`end.${game.id}.${reason}`];
  const roles = table.seats.map(({ seat }) => alias(seat));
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
        {roles.map((role) => (
          <li key={role} style={{ "--tint": game.tint(role) }}>
            <span class="emblem">
              <Icon path={game.emblems[role]} />
            </span>
            {nameOf(role)}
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
      <footer>
        <button type="button" class="button primary" onClick={again}>
          <Icon name="undo" />
          {t("end.again")}
        </button>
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
