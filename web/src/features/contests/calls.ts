/** The routes of contests. */

import { call, DEFAULT_PAUSES } from "../../api/http.ts";
import type {
  ContestSummary,
  Link,
  NewContest,
  Contest as SentContest,
  Team as SentTeam,
  TableSnapshot,
} from "../../api/protocol.ts";

/** The server sends every field, though its models have defaults for some. */
export type Team = Required<SentTeam>;
export type Contest = Omit<Required<SentContest>, "teams"> & { teams: Team[] };

export const contests = {
  list: () => call<ContestSummary[]>("GET", "contests"),
  open: (wish: Omit<NewContest, "teams"> & { teams: string[] }) => call<Contest>("POST", "contests", wish),
  show: (id: string) => call<Contest>("GET", `contests/${id}`),
  link: (id: string) => call<Link>("GET", `contests/${id}/link`),
  join: (id: string, team: number, name: string) =>
    call<TableSnapshot>("POST", `contests/${id}/join`, { team, name, pauses: DEFAULT_PAUSES }),
  close: (id: string) => call<Contest>("POST", `contests/${id}/close`),
  /** Answers once one more team's game is analysed. */
  analyseNext: (id: string) => call<Contest>("POST", `contests/${id}/analysis`),
};
