/** Numbers, dates and lists as the player's language writes them. */
import { language, locale } from "./language.ts";

/** Making a formatter is slow, so each is kept for its language. */
function kept<T>(make: () => T): () => T {
  const made = new Map<string, T>();
  return () => made.get(language) ?? (made.set(language, make()).get(language) as T);
}

// Grouping starts at five digits, so that a year stays a year.
const numbers = kept(() => new Intl.NumberFormat(locale(), { useGrouping: "min2" }));
const shares = kept(() => new Intl.NumberFormat(locale(), { style: "percent" }));
const moments = kept(() => new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" }));
const days = kept(() => new Intl.DateTimeFormat(locale(), { dateStyle: "long", timeZone: "UTC" }));
const dates = kept(() => new Intl.DateTimeFormat(locale(), { dateStyle: "medium" }));
const order = kept(() => new Intl.Collator(locale()));
/** The English texts are British, with no comma before "and". */
export const lists = kept(() => new Intl.ListFormat(language === "en" ? "en-GB" : language));

export const formatNumber = (value: number): string => numbers().format(value);
/** 0.5 is "50%". */
export const formatPercent = (share: number): string => shares().format(share);
/** No line breaks within it. */
export const formatMoment = (moment: Date | number): string =>
  moments().format(moment).replaceAll(" ", "\u00a0");
/** `day` is as in "2026-03-01". */
export const formatDay = (day: string): string => days().format(new Date(day));
/** The days from one moment to another, both in ISO 8601, where the player is. */
export const formatDates = (from: string, to = from): string =>
  dates().formatRange(new Date(from), new Date(to));
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** A bidi isolate, so that a name in Arabic or Hebrew does not reorder the names and numbers beside it. */
export const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);
export const formatList = (items: string[]): string => lists().format(items.map(isolated));
/** For sorting texts that the player reads. */
export const alphabetically = (a: string, b: string): number => order().compare(a, b);
