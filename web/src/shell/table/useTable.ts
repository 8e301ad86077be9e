/** The table as the server last sent it, and the calls that change it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import type { Message, Table } from "../protocol.ts";

export type Connection = {
  table: Table | null;
  problem: Message | null;
  /** Whether a call is under way. */
  sending: boolean;
  report(problem: Message | null): void;
  /** Makes one call at a time. Says whether it succeeded. */
  send(call: () => Promise<Table>): Promise<boolean>;
  reload(): void;
};

export function useTable(id: string): Connection {
  const [table, setTable] = useState<Table | null>(null);
  const [problem, report] = useState<Message | null>(null);
  const pending = useRef(false);
  const [sending, setSending] = useState(false);
  const current = () => api.table(id, table?.secrets ? table.seat : undefined);

  async function send(call: () => Promise<Table>): Promise<boolean> {
    if (pending.current) return false;
    pending.current = true;
    setSending(true);
    try {
      const reply = await call();
      setTable(reply);
      report(table ? null : reply.notice);
      return true;
    } catch (error) {
      const reason = reasonOf(error);
      if (reason.code === "table.stale") setTable(await current().catch(() => table));
      report(reason);
      return false;
    } finally {
      pending.current = false;
      setSending(false);
    }
  }

  const reload = () => void send(current);
  useEffect(reload, []);
  return { table, problem, sending, report, send, reload };
}
