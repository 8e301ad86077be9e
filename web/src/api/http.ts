import { loadLazyTexts } from "../lib/i18n/language.ts";
import { remember } from "../lib/settings.ts";
import type {
  DealPage,
  FirstTry,
  Link,
  Message,
  Move,
  NewTable,
  Outlook,
  Seat,
  Summary,
  TableSnapshot,
} from "./protocol.ts";

export class ApiError extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

/** The message to show for a failed call. */
export function reasonOf(error: unknown): Message {
  return error instanceof ApiError
    ? error.reason
    : { code: "error.client", details: { cause: String(error) } };
}

/** The server's password has changed, and the page that asks for it is at this same address. */
export function reloadIfShutOut(why?: Message): void {
  if (why?.code === "table.password-needed") location.reload();
}

export async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const request: RequestInit =
    body === undefined || body instanceof Blob
      ? { method, body }
      : { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new ApiError({ code: "error.connection" });
  });
  if (response.status === 204) return undefined as T;
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  reloadIfShutOut(reply?.error);
  // If the texts do not load, the error still has the server's English.
  if (reply?.error?.code?.startsWith("input.")) await loadLazyTexts().catch(() => {});
  throw new ApiError(reply?.error ?? { code: "error.server", details: { status: response.status } });
}

export const at = (id: string) => `tables/${encodeURIComponent(id)}`;

/** A person is asked only where their card could matter, until they choose otherwise. */
export const DEFAULT_PAUSES: Seat["pauses"] = "timely";

type Opening = { pauses?: Seat["pauses"]; pace?: Summary["pace"] };

/** The HTTP routes. Commands at a table go over its socket instead. */
export const api = {
  tables: () => call<Summary[]>("GET", "tables"),
  /** The table's page shows the opening, and then lets the bots begin. */
  create: (table: NewTable) =>
    call<TableSnapshot>("POST", "tables", { ready: false, pauses: DEFAULT_PAUSES, ...table }),
  /** With a name, the file becomes an online table. */
  open: (file: Blob, name?: string, { pauses = DEFAULT_PAUSES, pace = "live" }: Opening = {}) =>
    call<TableSnapshot>(
      "POST",
      `tables/import?${new URLSearchParams({ pauses, pace, ...(name && { online: "true", name }) })}`,
      file,
    ),
  /** Opens a table that follows a real one from this position. */
  follow: (position: object) =>
    call<TableSnapshot>(
      "POST",
      `tables/import?${new URLSearchParams({ pauses: DEFAULT_PAUSES, follow: "true" })}`,
      new Blob([JSON.stringify(position)]),
    ),
  remove: (id: string) => call<void>("DELETE", at(id)),
  /** With `spoil` the visitor agrees that a first try of a shared deal will not count. */
  join: (id: string, as: { name?: string } | { key: string }, spoil = false) =>
    call<TableSnapshot>("POST", `${at(id)}/join`, { pauses: DEFAULT_PAUSES, spoil, ...as }),
  invitation: (id: string) => call<Link>("GET", `${at(id)}/invitation`),
  /** It adds a device, which then opens this table. */
  pairingLink(table?: string) {
    remember("synced", "on");
    return call<Link>("POST", `me/link${table ? `?table=${table}` : ""}`);
  },
  share: (id: string) => call<DealPage>("POST", `${at(id)}/share`),
  firstTry: (id: string) => call<FirstTry>("GET", `${at(id)}/spoiler`),
  parts: ({ id, seat }: TableSnapshot, line: string) =>
    call<Move[]>("GET", `${at(id)}/parts?${new URLSearchParams({ seat: seat ?? "", line })}`),
  preview: ({ id, seat }: TableSnapshot, lines: string[]) =>
    call<Outlook>("POST", `${at(id)}/preview`, { seat, lines }),
  recordAddress: (id: string) => `/api/${at(id)}/record`,
};
