import { useEffect, useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import { gameOf } from "../game.ts";
import { noteDeal } from "../online/deal.ts";
import { Join } from "../online/Join.tsx";
import { LinkState } from "../online/LinkState.tsx";
import { Lobby } from "../online/Lobby.tsx";
import { Failure } from "../pages/Failure.tsx";
import { isDealt, type Message } from "../protocol.ts";
import { type Extras, OpenTable } from "./OpenTable.tsx";
import { useTable } from "./useTable.ts";

function Visit({ id, ...extras }: { id: string } & Extras) {
  const [visit, setVisit] = useState(0);
  const connection = useTable(id, visit);
  const { room, link } = connection;
  const again = () => setVisit(visit + 1);
  useEffect(() => void (room && noteDeal(room)), [room?.phase]);

  if (link.state === "refused") {
    const { why } = link;
    if (why.code === "table.not-joined") {
      return <Join id={id} about={why.details ?? {}} dropped={room !== null} joined={again} />;
    }
    return <Failure why={why} retry={again} />;
  }
  if (!room)
    return link.state === "lost" ? <Failure why={{ code: "error.connection" }} retry={again} /> : null;
  const game = gameOf(room.game);
  if (!game) return <Failure why={{ code: "error.game" }} retry={again} />;
  return (
    <>
      {isDealt(room) ? (
        <OpenTable game={game} sent={room} connection={connection} {...extras} />
      ) : (
        <Lobby game={game} room={room} connection={connection} />
      )}
      <LinkState connection={connection} />
    </>
  );
}

const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get("key");

/** A personal link's key is used before the table is opened, and does not stay in the address. */
export function TablePage({ id, ...extras }: { id: string } & Extras) {
  const [key, setKey] = useState(keyInAddress);
  const [problem, setProblem] = useState<Message | null>(null);
  useEffect(() => {
    const follow = () => setKey(keyInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    if (!key) return;
    history.replaceState(null, "", location.pathname);
    api
      .join(id, { key })
      .then(() => null, reasonOf)
      .then((why) => {
        setProblem(why);
        setKey(null);
      });
  }, [key]);

  if (key) return null;
  return problem ? <Failure why={problem} retry={() => setProblem(null)} /> : <Visit id={id} {...extras} />;
}
