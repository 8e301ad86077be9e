import { useState } from "preact/hooks";
import { api } from "../api.ts";
import type { Game } from "../game.ts";
import { sideOf, type Table } from "../protocol.ts";
import type { Connection } from "./useTable.ts";

/** Whom the curtain waits for. Nobody has the screen at first; a guest keeps it until the game moves on. */
export function useCurtain(game: Game, table: Table, { send }: Connection) {
  const [holder, setHolder] = useState<{ side: string; version: number } | null>(null);
  const [wanted, handOver] = useState<string | null>(null);
  const stays =
    holder?.side === sideOf(table, table.seat) &&
    (table.deciding === table.seat || holder.version === table.version);
  const due = table.secrets && !table.result && !stays ? table.deciding : null;

  async function fetchFor(seat: string): Promise<Table> {
    const reply = await api.table(table.id, seat);
    return { ...reply, ...game.recap?.(reply.view, reply.log) };
  }

  async function lift(seat: string): Promise<void> {
    if (!(await send(() => fetchFor(seat)))) return;
    setHolder({ side: sideOf(table, seat), version: table.version });
    handOver(null);
  }
  return { awaited: wanted ?? due, handOver, lift };
}
