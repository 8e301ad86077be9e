import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/http.ts";
import type { Summary } from "../../api/protocol.ts";
import { useListener, useTitle } from "../../lib/hooks.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { formatNumber } from "../../lib/i18n/formats.ts";
import { RoundButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { GameLink, isDue, ReviewLink } from "./listing.tsx";

const REFRESH_MS = 60_000;

const removal = ({ host }: Summary) => (host ? "start.delete" : "start.leave");

function SavedGame({ saved, remove }: { saved: Summary; remove(): void }) {
  // Until its contest ends, a game can be neither reviewed nor deleted.
  const isKept = saved.contest?.open && saved.phase !== "lobby";
  return (
    <li data-table={saved.id}>
      <GameLink saved={saved} to={`/table/${saved.id}`} />
      {saved.result && !saved.damaged && !isKept && <ReviewLink table={saved.id} />}
      {!isKept && <RoundButton icon="bin" label={t(removal(saved))} onClick={remove} />}
    </li>
  );
}

function warning({ online, host, roles }: Summary): string {
  if (online) return t(host ? "start.delete.online" : "start.leave.text");
  return t(roles.length > 0 ? "start.delete.text" : "start.delete.unbegun", { roles });
}

export function SavedGames({ fail }: { fail(error: unknown): void }) {
  const [saved, setSaved] = useState<Summary[]>([]);
  const [removing, setRemoving] = useState<Summary | null>(null);
  const list = () => void api.tables().then(setSaved, fail);
  useEffect(list, []);
  // A tab that is left open says in its title when a game comes to wait for you.
  const isShared = saved.some(({ online, phase }) => online && phase !== "over");
  const refresh = () => void (isShared && api.tables().then(setSaved, () => {}));
  useListener("focus", refresh);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [isShared]);
  const due = saved.filter(isDue);
  useTitle(t(due.length > 0 ? "title.waiting" : "ui.product", { count: due.length }));
  if (saved.length === 0) return null;
  return (
    <section class="saved" data-due={due.length > 0}>
      <h2>
        {t("start.saved")} <small>{formatNumber(saved.length)}</small>
        {due.length > 0 && <span class="due">{t("start.due", { count: due.length })}</span>}
      </h2>
      <ul>
        {[...due, ...saved.filter((each) => !isDue(each))].map((summary) => (
          <SavedGame key={summary.id} saved={summary} remove={() => setRemoving(summary)} />
        ))}
      </ul>
      {removing && (
        <Confirm
          title={t(`${removal(removing)}.title`)}
          text={removing.result ? t("home.result-stays", { warning: warning(removing) }) : warning(removing)}
          yes={t(removal(removing))}
          confirm={() => api.remove(removing.id).then(list, fail)}
          close={() => setRemoving(null)}
        />
      )}
    </section>
  );
}
