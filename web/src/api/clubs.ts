import { call } from "./http.ts";
import type { ClubSummary } from "./protocol.ts";

/** The one route of clubs that the first load needs. */
export const yourClubs = () => call<ClubSummary[]>("GET", "clubs");
