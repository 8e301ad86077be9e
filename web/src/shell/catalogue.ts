/** Every text, the engine's and the client's, by key. */
import type { Details, Happening, Message, Options } from "./protocol.ts";

const files = import.meta.glob<Record<string, string>>(
  [
    "../../../src/stemtide/messages/en/*.json",
    "!**/stemtide/messages/en/{input,cli}.json",
    "../messages/en/*.json",
  ],
  { eager: true, import: "default" },
);
const texts = new Map(Object.values(files).flatMap((file) => Object.entries(file)));

export const LANGUAGE = "en";
const lists = new Intl.ListFormat("en-GB");

/** A run of text; `id` is set where it names something, so that it can be coloured. */
export type Part = { text: string; id?: string };
/** Gives the id by which another is shown: a seat reads as its role. */
export type Alias = (id: string) => string;

export const has = (key: string): boolean => texts.has(key);
export const nameOf = (id: string): string => texts.get(`name.${id}`) ?? id;

/** The first of the keys that has a text, else the last. */
export const firstKey = (...keys: string[]): string => keys.find(has) ?? keys.at(-1) ?? "";

/** A game rewords a shared text under the key `GAME:KEY`. */
export const wordedBy = (game: string, key: string): string => firstKey(`${game}:${key}`, key);

/** The key of a role's or card's text, in the edition that the options choose. */
export const aboutKey = (id: string, options: Options): string =>
  firstKey(`about.${id}.${options.edition}`, `about.${id}`);

/** The keys under a prefix, in the catalogue's order. */
export const keysUnder = (prefix: string): string[] =>
  [...texts.keys()].filter((key) => key.startsWith(prefix));

function fill(value: unknown, raw: boolean, alias: Alias): Part[] {
  const named = (id: string): Part => (raw ? { text: id } : { text: nameOf(alias(id)), id });
  if (!Array.isArray(value)) return [named(String(value ?? ""))];
  return lists
    .formatToParts(value.map(String))
    .map((part) => (part.type === "element" ? named(part.value) : { text: part.value }));
}

export function parts(key: string, details: Details = {}, alias: Alias = (id) => id): Part[] {
  const template = (details.count === 1 ? texts.get(`${key}.one`) : undefined) ?? texts.get(key) ?? key;
  return template.split(/(\{\w+(?::raw)?\})/).flatMap((piece, index) => {
    if (index % 2 === 0) return [{ text: piece }];
    const [field = "", raw] = piece.slice(1, -1).split(":");
    return fill(details[field], raw !== undefined, alias);
  });
}

export function t(key: string, details?: Details, alias?: Alias): string {
  return parts(key, details, alias)
    .map((part) => part.text)
    .join("");
}

export function explain({ code, details, text }: Message, alias?: Alias): string {
  return has(code) ? t(code, details, alias) : (text ?? code);
}

export function logKey({ kind, cause }: Happening): string {
  return firstKey(`log.${kind}.${cause}`, `log.${kind}`, "journal.unknown");
}
