/** The Bio-Terrorist's tracks, read from the log. */
import type { Happening } from "../../shell/protocol.ts";
import { type City, cityOf } from "../world.ts";

/** `drove` is set where he is known to have followed a connection from the stop before. */
export type Stop = { city: City; number: number; drove: boolean };

/** Older sightings say little of where he is, and would clutter the map. */
const RECENT = 5;

const givesHimAway = ({ kind, cause }: Happening): boolean =>
  ["bt-sighted", "bt-spotted"].includes(kind) ||
  (kind === "bt-infected" && cause === "locally") ||
  (kind === "station-removed" && cause === "sabotage");

function stops(happenings: Happening[]): Stop[] {
  return happenings
    .map((happening) => ({
      city: cityOf(happening.to ?? happening.city),
      drove: happening.cause === "drive",
    }))
    .flatMap(({ city, drove }) => (city ? [{ city, drove }] : []))
    .filter((stop, index, all) => stop.city !== all[index - 1]?.city)
    .map((stop, index) => ({ ...stop, number: index + 1 }));
}

export const sightings = (log: Happening[]): Stop[] => stops(log.filter(givesHimAway)).slice(-RECENT);

/** Only his own log, or a finished game's, has these moves. */
export const wholeRoute = (log: Happening[]): Stop[] => stops(log.filter(({ kind }) => kind === "bt-moved"));
