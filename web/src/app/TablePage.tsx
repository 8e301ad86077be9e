import { type ComponentChildren, type ComponentProps, Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, reasonOf } from "../api/http.ts";
import { type Details, isDealt, type Message } from "../api/protocol.ts";
import { useReply } from "../api/useReply.ts";
import { Join } from "../features/lobby/Join.tsx";
import { Lobby } from "../features/lobby/Lobby.tsx";
import { ConnectionStatus } from "../features/online/ConnectionStatus.tsx";
import { noteDeal } from "../features/online/deal.ts";
import { ErrorPage } from "../features/page/ErrorPage.tsx";
import { SpoilWarning, spoilsTry } from "../features/page/SpoilWarning.tsx";
import { lessonTable } from "../features/tutorial/tables.ts";
import { useListener } from "../lib/hooks.ts";
import { loadLazyTexts } from "../lib/i18n/language.ts";
import { gameOf } from "../table/model/registry.ts";
import { OpenTable } from "../table/OpenTable.tsx";
import { useTable } from "../table/session/useTable.ts";
import { navigate } from "../ui/router.tsx";

/** Shows a part that few tables need, once it has been fetched with its texts. */
function Fetched<Part>({ load, show }: { load(): Promise<Part>; show(part: Part): JSX.Element }) {
  const { reply, problem } = useReply(() => Promise.all([load(), loadLazyTexts()]), []);
  if (problem) return <ErrorPage why={{ code: "error.page" }} retry={() => location.reload()} />;
  return reply && show(reply[0]);
}

const Followed = (props: ComponentProps<typeof OpenTable>) => (
  <Fetched
    load={() => import("../features/companion/FollowedTable.tsx")}
    show={({ FollowedTable }) => <FollowedTable {...props} />}
  />
);

const InContest = ({ children }: { children?: ComponentChildren }) => (
  <Fetched
    load={() => import("../features/contests/ContestTable.tsx")}
    show={({ ContestTable }) => <ContestTable>{children}</ContestTable>}
  />
);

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
    // The lobby of a team that never began goes when its contest closes.
    if (why.code === "table.not-found" && snapshot?.contest)
      return <ToContest contest={snapshot.contest.id} team={snapshot.contest.team} />;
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
    return problem && spoilsTry(problem) ? (
      <SpoilWarning why={problem} agree={() => join(key, true)} />
    ) : null;
  return problem ? <ErrorPage why={problem} retry={() => setProblem(null)} /> : <ConnectedTable id={id} />;
}
