import { locale } from "../../lib/i18n/language.ts";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });

const inUnits = (count: number, unit: string, unitDisplay: "long" | "short") =>
  new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay }).format(count);

/** In the largest unit that it is a whole number of. */
export function formatSpan(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return inUnits(seconds / size, unit, "long");
}

/** As a countdown: "1:05", or whole hours while there are two or more. */
export function formatLeft(seconds: number): string {
  if (seconds >= 2 * HOUR) return inUnits(Math.floor(seconds / HOUR), "hour", "short");
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** In the reader's time zone, which it names, since teams may live in several. */
export const formatDeadline = (at: number): string =>
  new Intl.DateTimeFormat(locale(), {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  }).format(at);
