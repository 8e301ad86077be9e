import { beforeAll, expect, it } from "vitest";
import {
  deadline,
  dueSeat,
  isEmpty,
  keepsSecrets,
  maySit,
  needsYou,
  occupant,
  requestFor,
  standInFor,
  watchersOf,
  yourSeats,
} from "../../src/api/seating.ts";
import { switchLanguage } from "../../src/lib/i18n/language.ts";
import { command, open, play, player, position, type Table } from "../support/tables.ts";

const TEAM = [player("medic", "atlanta", ["paris"]), player("scientist", "lima", ["delhi", "airlift"])];

beforeAll(() => switchLanguage("en"));

it("gives one screen every seat, and names only its bots", async () => {
  const table = await open(position(TEAM));
  expect(yourSeats(table).map(({ seat }) => seat)).toEqual(["p1", "p2"]);
  const withBot = await command(table, "seat", { target: "p2", bot: "expert" });
  expect([occupant(withBot, "p1"), occupant(withBot, "p2")]).toEqual([undefined, "Expert bot"]);
});

it("names an online table's people and empty seats, which the host may take or give a bot", async () => {
  const lobby = await open(position(TEAM), "Ann");
  expect([occupant(lobby, "p1"), occupant(lobby, "p2")]).toEqual(["Ann", "Empty seat"]);
  expect(lobby.seats.map(isEmpty)).toEqual([false, true]);
  expect(lobby.seats.filter(isEmpty).map((seat) => maySit(lobby, seat))).toEqual([true]);
  expect(lobby.seats.map((seat) => standInFor(lobby, seat))).toEqual([undefined, { bot: "expert" }]);
  expect(watchersOf(lobby)).toEqual([]);
  const risen = await command(lobby, "seat", { target: "p1" });
  expect(watchersOf(risen).map(({ name }) => name)).toEqual(["Ann"]);
});

it("offers yourself as the stand-in at a contest's table, where no bot may play", async () => {
  const table = await open(position(TEAM), "Ann");
  const seats = table.seats.map((seat) => ({ ...seat, member: seat.member ?? "m2" }));
  const handover = { p2: { members: [table.you], bot: false, nobody: false } };
  const contest = { id: "cup", name: "Cup", team: 1, team_name: "Red", open: true };
  const offers = (at: Table) => seats.map((seat) => standInFor(at, seat));
  expect(offers({ ...table, handover, contest })).toEqual([undefined, { member: table.you }]);
  expect(offers({ ...table, handover })).toEqual([undefined, undefined]);
});

it("finds the seat that is due, if it is yours", async () => {
  const table = await open(position([player("medic"), player("scientist")]));
  expect(dueSeat(table)).toBe("p1");
  expect(dueSeat(await play(table, "pass", "continue"))).toBe("p2");
  expect(needsYou({ ...table, you: "a watcher" })).toBe(false);
});

it("has secrets to keep only for whoever holds a hidden hand", async () => {
  expect(keepsSecrets(await open(position(TEAM)))).toBe(false);
  const hidden = await open(position(TEAM, { options: { hands: "hidden" } }));
  expect(keepsSecrets(hidden)).toBe(true);
  expect(keepsSecrets({ ...hidden, you: "a watcher" })).toBe(false);
});

it("needs whoever is asked for consent, by the request's deadline, until they have given it", async () => {
  const table = await open(position([player("medic"), player("scientist")]));
  const asked = (allowed: boolean) =>
    ({
      ...table,
      you: "bob",
      seats: table.seats.map((seat) => (seat.seat === "p2" ? { ...seat, member: "bob" } : seat)),
      requests: [{ id: "r", seat: "p1", asks: [{ seat: "p2", allowed }], closes_at: 5000 }],
    }) as Table;
  expect([needsYou(asked(false)), requestFor(asked(false))?.id, deadline(asked(false))]).toEqual([
    true,
    "r",
    5000,
  ]);
  expect([needsYou(asked(true)), requestFor(asked(true))]).toEqual([false, undefined]);
  expect(requestFor({ ...asked(true), you: table.you })?.id).toBe("r");
});
