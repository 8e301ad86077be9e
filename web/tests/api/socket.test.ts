import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { TableSocket } from "../../src/api/socket.ts";
import { MockSocket, wire } from "../support/socket.ts";

const TABLE = { type: "table", view: { turn: 1, cubes: { lima: 1 } } };
const UNANSWERED = { reason: { code: "error.connection" } };

let socket: TableSocket;
let seat: string | null;
const [receive, changed] = [vi.fn(), vi.fn()];
const attempts = () => MockSocket.opened.length;

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.spyOn(Math, "random").mockReturnValue(1);
  MockSocket.install();
  seat = null;
  socket = new TableSocket("t", { seat: () => seat, receive, changed });
  wire().receive(TABLE);
});
afterEach(() => socket.close());

describe("frames", () => {
  it("replaces the keys of the view that a patch has, and keeps the others", () => {
    wire().receive({ type: "update", view_patch: { cubes: { paris: 2 } } });
    wire().receive({ type: "update", chat: [] });
    expect(receive).toHaveBeenLastCalledWith({ type: "update", chat: [] });
    wire().receive({ type: "update", view_patch: { turn: 2 } });
    expect(receive).toHaveBeenLastCalledWith({ type: "update", view: { turn: 2, cubes: { paris: 2 } } });
  });

  it("keeps nothing of an earlier view once a whole one has come", () => {
    wire().receive({ type: "table", view: { turn: 5 } });
    wire().receive({ type: "update", view_patch: { turn: 6 } });
    expect(receive).toHaveBeenLastCalledWith({ type: "update", view: { turn: 6 } });
  });

  it("ignores a type of frame that it does not know", () => {
    wire().receive({ type: "newer" });
    expect(receive.mock.calls).toEqual([[TABLE]]);
  });
});

describe("commands", () => {
  it("gives each command its own answer, in whatever order they come", async () => {
    const [first, second] = [socket.send("chat", { text: "hi" }), socket.send("undo")];
    expect(wire().sent).toEqual([
      { do: "chat", id: 1, text: "hi" },
      { do: "undo", id: 2 },
    ]);
    wire().answer("table.stale");
    wire().receive({ type: "done", id: 1 });
    await expect(second).rejects.toMatchObject({ reason: { code: "table.stale" } });
    await expect(first).resolves.toBeUndefined();
  });

  it("fails a command whose connection is lost, and never sends it again", async () => {
    const sent = socket.send("moves");
    wire().hangUp();
    await expect(sent).rejects.toMatchObject(UNANSWERED);
    await vi.advanceTimersByTimeAsync(200);
    wire().receive(TABLE);
    await vi.advanceTimersByTimeAsync(0);
    expect([attempts(), wire().sent]).toEqual([2, []]);
  });

  it("reconnects at once for a command, and holds it until the table has come", async () => {
    wire().hangUp();
    const sent = socket.send("undo");
    await vi.advanceTimersByTimeAsync(0);
    expect([attempts(), wire().sent]).toEqual([2, []]);
    wire().receive(TABLE);
    await vi.advanceTimersByTimeAsync(0);
    wire().answer();
    await expect(sent).resolves.toBeUndefined();
  });

  it("gives a held command up after 2.5 seconds, for good", async () => {
    wire().hangUp();
    const failure = socket.send("undo").catch((error) => error);
    await vi.advanceTimersByTimeAsync(2500);
    expect(await failure).toMatchObject(UNANSWERED);
    wire().receive(TABLE);
    await vi.advanceTimersByTimeAsync(0);
    expect(wire().sent).toEqual([]);
  });
});

describe("reconnecting", () => {
  function nextPause(): number {
    const lost = Date.now();
    const before = attempts();
    wire().hangUp();
    while (attempts() === before) vi.advanceTimersToNextTimer();
    return Date.now() - lost;
  }

  it("backs off to 3 seconds, and starts afresh after a success", () => {
    expect(Array.from({ length: 6 }, nextPause)).toEqual([200, 500, 1000, 2000, 3000, 3000]);
    expect(changed).toHaveBeenLastCalledWith({ state: "lost" });
    wire().receive(TABLE);
    expect(changed).toHaveBeenLastCalledWith({ state: "open" });
    expect(nextPause()).toBe(200);
  });

  it("asks for the seat that was last shown", () => {
    seat = "p2";
    nextPause();
    expect(wire().address.href).toBe(`ws://${location.host}/api/tables/t/socket?page=true&seat=p2`);
  });

  it("pings every 15 seconds, and keeps a socket that answers", () => {
    for (const _ of [1, 2, 3]) {
      vi.advanceTimersByTime(15_000);
      wire().answer();
    }
    expect([attempts(), wire().sent.map((sent) => sent.do)]).toEqual([1, ["ping", "ping", "ping"]]);
  });

  it.each(["visibilitychange", "online", "pageshow"])("replaces a socket that is silent after %s", (name) => {
    const dead = wire();
    dispatchEvent(new Event(name));
    vi.advanceTimersByTime(9999);
    expect(dead.closed).toBe(false);
    vi.advanceTimersByTime(201);
    expect([dead.closed, attempts()]).toEqual([true, 2]);
    dead.receive({ type: "update" });
    expect(receive).toHaveBeenCalledOnce();
  });

  it("says when its tab is hidden or shown, and again on a new connection", () => {
    const hidden = vi.spyOn(document, "hidden", "get");
    const turn = (to: boolean) => {
      hidden.mockReturnValue(to);
      dispatchEvent(new Event("visibilitychange"));
    };
    for (const to of [true, true, false, true]) turn(to);
    expect(wire().sent).toMatchObject(["hide", "show", "ping", "hide"].map((name) => ({ do: name })));
    vi.advanceTimersByTime(10_200);
    wire().receive(TABLE);
    expect(wire().sent).toMatchObject([{ do: "hide" }]);
    hidden.mockRestore();
  });

  it("stops for good when the server says why it refuses", () => {
    wire().receive({ type: "closed", error: { code: "table.unknown" } });
    wire().hangUp(4404);
    socket.wake();
    vi.advanceTimersByTime(60_000);
    expect(changed).toHaveBeenLastCalledWith({ state: "refused", why: { code: "table.unknown" } });
    expect(attempts()).toBe(1);
  });

  it.each([4429, 4503, 1012])("tries again after the passing refusal %i", (code) => {
    wire().receive({ type: "closed", error: { code: "busy" } });
    wire().hangUp(code);
    vi.advanceTimersByTime(200);
    expect(attempts()).toBe(2);
  });

  it("leaves no timer or listener behind when it is closed", () => {
    wire().hangUp();
    socket.close();
    dispatchEvent(new Event("online"));
    expect([vi.getTimerCount(), attempts()]).toEqual([0, 1]);
  });
});
