import { at, call } from "../../api/http.ts";
import type { Missed, StandingChoices, TableSnapshot } from "../../api/protocol.ts";

const ask = <T>({ id, seat }: TableSnapshot, what: string) =>
  call<T>("GET", `${at(id)}/days/${what}${seat ? `?seat=${seat}` : ""}`);

export const days = {
  missed: (table: TableSnapshot) => ask<Missed>(table, "missed"),
  choices: (table: TableSnapshot) => ask<StandingChoices>(table, "choices"),
};
