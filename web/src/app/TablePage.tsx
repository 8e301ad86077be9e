import { type ComponentChildren, type ComponentProps, Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, reasonOf } from "../api/http.ts";
import { type Details, isDealt, type Message } from "../api/protocol.ts";
import { useReply } from "../api/useReply.ts";
import { Join } from "../features/lobby/Join.tsx";
import { Lobby } from "../features/lobby/Lobby.tsx";
import { SpoilWarning, spoilsTry } from "../features/lobby/SpoilWarning.tsx";
import { ConnectionStatus } from "../features/online/ConnectionStatus.tsx";
import { noteDeal } from "../features/online/deal.ts";
import { ErrorPage } from "../features/page/ErrorPage.tsx";
import { lessonTable } from "../features/tutorial/tables.ts";
import { useListener } from "../lib/hooks.ts";
import { loadLazyTexts } from "../lib/i18n/language.ts";
import { gameOf } from "../table/model/registry.ts";
import { OpenTable } from "../table/OpenTable.tsx";
import { useTable } from "../table/session/useTable.ts";
import { navigate } from "../ui/router.tsx";

/** The companion is fetched only for a game that needs it. */
function Followed(props: ComponentProps<typeof OpenTable>) {
  const load = () => Promise.all([import("../features/companion/FollowedTable.tsx"), loadLazyTexts()]);
  const { reply, problem } = useReply(load, []);
  if (problem) return <ErrorPage why={{ code: "error.page" }} retry={() => location.reload()} />;
  const Table = reply?.[0].FollowedTable;
  return Table ? <Table {...props} /> : null;
}

function InContest({ children }: { children?: ComponentChildren }) {
  const load = () => Promise.all([import("../features/contests/ContestTable.tsx"), loadLazyTexts()]);
  const { reply, problem } = useReply(load, []);
  if (problem) return <ErrorPage why={{ code: "error.page" }} retry={() => location.reload()} />;
  const Around = reply?.[0].ContestTable;
  return Around ? <Around>{children}</Around> : null;
}

/** The way to a team's table leads through its contest. */
function ToContest({ contest, team }: Details) {
  useEffect(() => navigate(`/contest/${contest}?team=${team}`, { replace: true }), []);
  return null;
}

/** Whoever has the link of a followed game watches it, without being asked for a name. */
function Watching({ id, joined }: { id: string; joined(): void }) {
  const { problem, refresh } = useReply(() => api.join(id, {}).then(joined), []);
  return problem && <ErrorPage why={problem} retry={refresh} />;
}

function ConnectedTable({ id }: { id: string }) {
  const [attempt, setAttempt] = useState(0);
  const connection = useTable(id, attempt);
  const { snapshot, link } = connection;
  const again = () => setAttempt(attempt + 1);
  useEffect(() => void (snapshot && noteDeal(snapshot)), [snapshot?.phase]);
  const isLesson = snapshot?.phase === "playing" && lessonTable(snapshot.game) === id;
  useEffect(() => {
    if (isLesson) navigate(`/learn/${snapshot.game}`, { replace: true });
  }, [isLesson]);
  if (isLesson) return null;

  if (link.state === "refused") {
    const { why } = link;
    if (why.code === "table.team-table") return <ToContest {...why.details} />;
    if (why.code === "table.not-joined") {
      if (why.details?.followed) return <Watching id={id} joined={again} />;
      return <Join id={id} about={why.details ?? {}} dropped={snapshot !== null} joined={again} />;
    }
    return <ErrorPage why={why} retry={again} />;
  }
  if (!snapshot)
    return link.state === "lost" ? <ErrorPage why={{ code: "error.connection" }} retry={again} /> : null;
  const game = gameOf(snapshot.game);
  if (!game) return <ErrorPage why={{ code: "error.game" }} retry={again} />;
  const Table = snapshot.following ? Followed : OpenTable;
  const Around = snapshot.contest ? InContest : Fragment;
  return (
    <Around>
      {isDealt(snapshot) ? (
        <Table game={game} sent={snapshot} connection={connection} />
      ) : (
        <Lobby game={game} snapshot={snapshot} connection={connection} />
      )}
      <ConnectionStatus connection={connection} />
    </Around>
  );
}

const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("key");

/** A personal link's key is used before the table is opened, and does not stay in the address. */
export function TablePage({ id }: { id: string }) {
  const [key, setKey] = useState(keyInAddress);
  const [problem, setProblem] = useState<Message | null>(null);
  useListener("hashchange", () => setKey(keyInAddress()));
  const join = (key: string, spoil = false) =>
    api
      .join(id, { key }, spoil)
      .then(() => null, reasonOf)
      .then((why) => {
        setProblem(why);
        if (!why || !spoilsTry(why)) setKey(null);
      });
  useEffect(() => {
    if (!key) return;
    history.replaceState(null, "", location.pathname);
    join(key);
  }, [key]);

  if (key)
    return problem && spoilsTry(problem) ? <SpoilWarning why={problem} join={() => join(key, true)} /> : null;
  return problem ? <ErrorPage why={problem} retry={() => setProblem(null)} /> : <ConnectedTable id={id} />;
}
