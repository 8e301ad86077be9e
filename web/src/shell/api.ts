import type { Contents, Message, Move, Options, Summary, Table } from "./protocol.ts";

class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

/** What to tell the player about a failed call. */
export function reasonOf(error: unknown): Message {
  return error instanceof Refusal
    ? error.reason
    : { code: "error.client", details: { cause: String(error) } };
}

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const request: RequestInit =
    body === undefined || body instanceof Blob
      ? { method, body }
      : { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new Refusal({ code: "error.connection" });
  });
  if (response.status === 204) return undefined as T;
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new Refusal(reply?.error ?? { code: "error.server", details: { status: response.status } });
}

export const at = (id: string) => `tables/${encodeURIComponent(id)}`;

export const api = {
  games: () => call<Record<string, Contents>>("GET", "games"),
  tables: () => call<Summary[]>("GET", "tables"),
  create: (game: string, options: Options) => call<Table>("POST", "tables", { game, options }),
  sameDeal: (id: string) => call<Table>("POST", "tables", { same_deal: id }),
  open: (file: Blob) => call<Table>("POST", "tables/import", file),
  remove: (id: string) => call<void>("DELETE", at(id)),
  table: (id: string, seat?: string) => call<Table>("GET", seat ? `${at(id)}?seat=${seat}` : at(id)),
  play: ({ id, version, seat }: Table, lines: string[]) =>
    call<Table>("POST", `${at(id)}/moves`, { version, seat, lines }),
  undo: ({ id, version, seat }: Table) => call<Table>("POST", `${at(id)}/undo`, { version, seat }),
  parts: ({ id, seat }: Table, line: string) =>
    call<Move[]>("GET", `${at(id)}/parts?${new URLSearchParams({ seat, line })}`),
  ask: (table: Table, seat: string, always: boolean) =>
    call<Table>("POST", `${at(table.id)}/ask`, { seat, always, viewer: table.seat }),
  recordAddress: (id: string) => `/api/${at(id)}/record`,
};
