/** Every text, the engine's and the client's, by key. */
import { formatNumber, isolated, lists } from "./formats.ts";
import { loadLazyTexts, texts } from "./language.ts";

type Details = Record<string, unknown>;
/** A catalogue key with its values. `text` is the server's English, for keys that have no entry. */
type Message = { code: string; details?: Details; text?: string };

/** A run of text; `id` is set where it names something, so that it can be coloured. */
export type Part = { text: string; id?: string };
/** Maps an id to the one that is shown for it, such as a seat to its role. */
export type Alias = (id: string) => string;

export const has = (key: string): boolean => texts.has(key);
const VERBATIM = "\0";
/** An id whose name is this text, even if the text is another's id. */
export const verbatim = (text: string): string => VERBATIM + text;
export const nameOf = (id: string): string => texts.get(`name.${id}`) ?? id.replace(VERBATIM, "");

/** The first of the keys that has a text, else the last. */
export const firstKey = (...keys: string[]): string => keys.find(has) ?? keys.at(-1) ?? "";

/** A game rewords a shared text under the key `GAME:KEY`. */
export const wordedBy = (game: string, key: string): string => firstKey(`${game}:${key}`, key);

/** The key of a role's or card's text, in the edition that the options choose. */
export const aboutKey = (id: string, options: Details): string =>
  firstKey(`about.${id}.${options.edition}`, `about.${id}`);

/** The keys under a prefix, in the catalogue's order. */
export const keysUnder = (prefix: string): string[] =>
  [...texts.keys()].filter((key) => key.startsWith(prefix));

/** A name as its sentence needs it: `name.ID:FORM`, else `name.*:FORM`. A capital in `form` gives a capital. */
function inflected(id: string, form: string, alias: Alias): Part[] {
  const formOf = (name: string) => texts.get(`name.${name}:${form.toLowerCase()}`);
  const text = formOf(alias(id)) ?? (formOf("*") ?? "*").replace("*", () => nameOf(alias(id)));
  const shown = form === form.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
  // Articles and prepositions stay out of the name's colour.
  const start = /^(\p{Ll}+ )*/u.exec(text)?.[0].length;
  return [{ text: shown.slice(0, start) }, { text: shown.slice(start), id }].filter((part) => part.text);
}

function fill(value: unknown, form: string | undefined, alias: Alias): Part[] {
  const named = (id: string): Part[] => {
    if (form === "raw") return [{ text: isolated(id) }];
    return form ? inflected(id, form, alias) : [{ text: nameOf(alias(id)), id }];
  };
  if (typeof value === "number" && !form) return [{ text: formatNumber(value) }];
  if (!Array.isArray(value)) return named(String(value ?? ""));
  return lists()
    .formatToParts(value.map(String))
    .flatMap((part) => (part.type === "element" ? named(part.value) : [{ text: part.value }]));
}

export function parts(key: string, details: Details = {}, alias: Alias = (id) => id): Part[] {
  const template = (details.count === 1 ? texts.get(`${key}.one`) : undefined) ?? texts.get(key) ?? key;
  return template.split(/(\{\w+(?::\w+)?\})/).flatMap((piece, index) => {
    if (index % 2 === 0) return [{ text: piece }];
    const [field = "", form] = piece.slice(1, -1).split(":");
    return fill(details[field], form, alias);
  });
}

export function t(key: string, details?: Details, alias?: Alias): string {
  return parts(key, details, alias)
    .map((part) => part.text)
    .join("");
}

/** An error about a file, with its line and the refusal of that line's move, if any. */
function inputError(code: string, { where, refusal, ...details }: Details = {}): string {
  const text = t(code, refusal ? { ...details, reason: explain(refusal as Message) } : details);
  const place = String(where ?? "").replace(/^line (\d+)/, (_, number) => t("language.line", { number }));
  return place ? t("language.located", { where: place, text }) : text;
}

export function explain({ code, details, text }: Message, alias?: Alias): string {
  const aboutInput = code.startsWith("input.");
  if (has(code)) return aboutInput ? inputError(code, details) : t(code, details, alias);
  // The page is redrawn when the texts arrive. Until then the server's English is shown.
  if (aboutInput) loadLazyTexts().catch(() => {});
  return text ?? code;
}

export function logKey({ kind, cause }: { kind: string; cause?: string }): string {
  return firstKey(`log.${kind}.${cause}`, `log.${kind}`, "journal.unknown");
}
