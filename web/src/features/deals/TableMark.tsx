import { api } from "../../api/http.ts";
import type { TableSnapshot } from "../../api/protocol.ts";
import { useLiveReply } from "../../api/useLiveReply.ts";
import { useSession } from "../../table/session/session.tsx";
import { DealMark, isTry } from "../../ui/DealMark.tsx";

/** Why a table is no first try. It is polled, since what people do at other tables can spoil it. */
export function useSpoiler({ id, deal, phase, members }: TableSnapshot) {
  const ask = async () => (isTry(deal.kind) ? api.firstTry(id) : null);
  return useLiveReply(ask, [id, phase, members.length]).reply?.spoiled_by;
}

export function TableMark() {
  const { snapshot } = useSession();
  return <DealMark kind={snapshot.deal.kind} spoiler={useSpoiler(snapshot)} />;
}
