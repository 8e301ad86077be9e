/** The routes of a club. */

import { call, DEFAULT_PAUSES } from "../../api/http.ts";
import type {
  Club,
  ClubChange,
  ClubHistory,
  ClubInvitation,
  ClubScores,
  Link,
  TableSnapshot,
} from "../../api/protocol.ts";

/** What every part of the page is given. `act` waits for a change, and then shows it or its failure. */
export type InClub = { club: Club; act(change: Promise<unknown>): Promise<boolean> };

/** A season's number, or 0 for all of them. */
export type SeasonShown = number;

const query = (values: Record<string, number>) =>
  new URLSearchParams(Object.entries(values).flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])));

export const clubs = {
  found: (title: string, name: string) => call<Club>("POST", "clubs", { title, name }),
  show: (id: string) => call<Club>("GET", `clubs/${id}`),
  close: (id: string) => call<void>("DELETE", `clubs/${id}`),
  configure: (id: string, change: ClubChange) => call<Club>("POST", `clubs/${id}/configure`, change),
  link: (id: string) => call<Link>("GET", `clubs/${id}/invitation`),
  renewLink: (id: string) => call<void>("DELETE", `clubs/${id}/invitation`),
  preview: (id: string, key: string) => call<ClubInvitation>("POST", `clubs/${id}/preview`, { key }),
  join: (id: string, name: string, key?: string) => call<Club>("POST", `clubs/${id}/join`, { name, key }),
  remove: (id: string, member: number) => call<void>("DELETE", `clubs/${id}/members/${member}`),
  beginSeason: (id: string, ending: number, title: string) =>
    call<Club>("POST", `clubs/${id}/seasons`, { ending, title }),
  scores: (id: string, season: SeasonShown) =>
    call<ClubScores>("GET", `clubs/${id}/scores?${query({ season })}`),
  history: (id: string, season: SeasonShown, before = 0) =>
    call<ClubHistory>("GET", `clubs/${id}/games?${query({ season, before })}`),
  sitDown: (id: string, table: string, spoil: boolean) =>
    call<TableSnapshot>("POST", `clubs/${id}/tables/${table}`, { spoil, pauses: DEFAULT_PAUSES }),
  release: (id: string, table: string) => call<void>("DELETE", `clubs/${id}/tables/${table}`),
};

/** Changes whenever the scores or the history may have. */
export const revisionOf = ({ seasons, members }: Club): string =>
  [seasons.map(({ games }) => games), members.map(({ number }) => number)].join(" ");
