/** A table's WebSocket, with heartbeat and automatic reconnection. */
import { ApiError, at, reloadIfShutOut } from "./http.ts";
import type { Details, Frame, Message, PointFrame, TableFrame, UpdateFrame } from "./protocol.ts";

/** `refused` is final: the server has said why. */
export type SocketState = { state: "connecting" | "open" | "lost" } | { state: "refused"; why: Message };

export type Listener = {
  /** The seat whose side is to be shown on connecting. */
  seat(): string | null;
  receive(frame: TableFrame | UpdateFrame | PointFrame): void;
  changed(link: SocketState): void;
};

/** The backoff between attempts. The last delay repeats. */
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const PING_MS = 15_000;
/** A socket killed by a phone's sleep still looks open, so silence this long counts as a lost connection. */
const SILENCE_MS = 10_000;
/** How long a command waits for a lost socket to return. */
const RECONNECT_WAIT_MS = 2500;
/** The closing codes after which the protocol says to try again. */
const PASSING = [4429, 4503];
const WAKING = ["online", "pageshow", "visibilitychange"];

const unanswered = () => new ApiError({ code: "error.connection" });

export class TableSocket {
  private socket: WebSocket | undefined;
  private open = false;
  /** As far as the server knows. It sends no notice to somebody who is looking. */
  private hidden = false;
  private failures = 0;
  private lastId = 0;
  private readonly asked = new Map<number | null, (error?: ApiError) => void>();
  private readonly held = new Set<() => void>();
  private retry: number | undefined;
  private silence: number | undefined;
  private readonly pulse = window.setInterval(() => this.ping(), PING_MS);

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    for (const name of WAKING) addEventListener(name, this.wake);
    this.connect();
  }

  /** Resolves once the command is stored and its update has been received. */
  async send(command: string, body: Details = {}): Promise<void> {
    if (!this.open) await this.waitUntilOpen();
    const id = ++this.lastId;
    this.socket?.send(JSON.stringify({ ...body, do: command, id }));
    this.expectFrame();
    return new Promise((done, fail) => this.asked.set(id, (error) => (error ? fail(error) : done())));
  }

  close(): void {
    for (const name of WAKING) removeEventListener(name, this.wake);
    clearInterval(this.pulse);
    this.drop();
  }

  readonly wake = (): void => {
    this.tellVisibility();
    if (document.hidden) return;
    if (this.open) this.ping();
    else if (this.retry !== undefined) this.connect();
  };

  private waitUntilOpen(): Promise<void> {
    this.wake();
    return new Promise((done, fail) => {
      this.held.add(done);
      setTimeout(() => this.held.delete(done) && fail(unanswered()), RECONNECT_WAIT_MS);
    });
  }

  private ping(): void {
    if (this.open) this.send("ping").catch(() => {});
  }

  private tellVisibility(): void {
    if (!this.open || this.hidden === document.hidden) return;
    this.hidden = document.hidden;
    this.send(this.hidden ? "hide" : "show").catch(() => {});
  }

  private expectFrame(): void {
    this.silence ??= window.setTimeout(() => this.lose(), SILENCE_MS);
  }

  private connect(): void {
    this.drop();
    const seat = this.listener.seat();
    // `page` asks for routes and reasons, and for only the changed keys of each view.
    const query = new URLSearchParams({ page: "true", ...(seat && { seat }) });
    const address = new URL(`/api/${at(this.id)}/socket?${query}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    let why: Message | undefined;
    let view: object | null | undefined;
    this.socket = new WebSocket(address);
    this.socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.type === "update" && frame.view_patch) {
        Object.assign(frame, { view: { ...view, ...frame.view_patch }, view_patch: undefined });
      }
      if ("view" in frame) view = frame.view ?? view;
      if (frame.type === "closed") why = frame.error;
      else this.receive(frame);
    };
    this.socket.onclose = ({ code }) => {
      if (!why || code < 4000 || PASSING.includes(code)) return this.lose();
      this.drop();
      reloadIfShutOut(why);
      this.listener.changed({ state: "refused", why });
    };
    this.expectFrame();
  }

  private receive(frame: Exclude<Frame, { type: "closed" }>): void {
    clearTimeout(this.silence);
    this.silence = undefined;
    if (frame.type === "done" || frame.type === "error") {
      this.asked.get(frame.id)?.(frame.type === "error" ? new ApiError(frame.error) : undefined);
      this.asked.delete(frame.id);
    } else if (["table", "update", "point"].includes(frame.type)) this.listener.receive(frame);
    if (this.open || frame.type !== "table") return;
    this.open = true;
    this.failures = 0;
    this.hidden = false;
    this.tellVisibility();
    this.listener.changed({ state: "open" });
    for (const release of this.held) release();
    this.held.clear();
  }

  private lose(): void {
    this.drop();
    this.listener.changed({ state: "lost" });
    const pause = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    // Jitter, so that clients do not all reconnect to a restarted server at once.
    this.retry = window.setTimeout(() => this.connect(), pause * (0.7 + 0.3 * Math.random()));
  }

  private drop(): void {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    this.retry = this.silence = undefined;
    this.open = false;
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
    for (const answer of this.asked.values()) answer(unanswered());
    this.asked.clear();
  }
}
