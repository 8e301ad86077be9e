/** Packs each language's catalogues into two files: what the first load needs, and what can wait. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULE = "virtual:texts";
const ENGINE = fileURLToPath(new URL("../../src/stemtide/messages", import.meta.url));
const GAMES = fileURLToPath(new URL("../../src/stemtide/games", import.meta.url));
const CLIENT = fileURLToPath(new URL("../src", import.meta.url));
/** Only the command line and the Python API show these, and they speak English. */
const NOT_FOR_BROWSERS = ["agents.json", "cli.json", "hosting.json", "lab.json", "rl.json"];
/** The server words the password's page and the notices itself. */
const SERVER_WORDED = ["gate.json", "notify.json"];
/** Errors about files, devices and clubs, why one plan beats another, and what bots say to their team. */
const LAZY_KEYS =
  /^(input|beats|(\w+:)?mate)\.|^table\.(me-|club-|would-show|lent-line|note-empty|too-many-notes|no-note)|^(table|announce)\.(no-)?(contest|team)\b/;

/** Every folder named `texts`, at any depth: the shared one, each game's and each challenge's. */
const foldersUnder = (root: string) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "texts")
    .sort()
    .map((path) => join(root, path));

type Texts = Record<string, string>;

function read(path: string): Texts {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path}: ${error}`);
  }
}

function textsIn(folder: string, without: string[] = []): Texts {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const wanted = names.filter((name) => name.endsWith(".json") && !without.includes(name));
  return Object.assign({}, ...wanted.map((name) => read(join(folder, name))));
}

/** The English comes first, so it sets the order of the keys and stands in for a missing text. */
function packsOf(language: string): { first: Texts; lazy: Texts } {
  const first: Texts = {};
  const lazy: Texts = {};
  const folders = [GAMES, CLIENT].flatMap(foldersUnder);
  for (const code of ["en", language]) {
    const texts: Texts = Object.assign(
      textsIn(join(ENGINE, code), [...NOT_FOR_BROWSERS, ...SERVER_WORDED]),
      ...folders.map((folder) => textsIn(join(folder, code), NOT_FOR_BROWSERS)),
    );
    for (const [key, text] of Object.entries(texts)) {
      if (!key.startsWith("cli.")) (LAZY_KEYS.test(key) ? lazy : first)[key] = text;
    }
    Object.assign(lazy, ...folders.map((folder) => textsIn(join(folder, code, "lazy"))));
  }
  return { first, lazy };
}

export function texts(): Plugin {
  return {
    name: "texts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const emit = (name: string, pack: Texts) => {
        const source = JSON.stringify(pack);
        const fileName = `assets/${name}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.json`;
        this.emitFile({ type: "asset", fileName, source });
        return `/${fileName}`;
      };
      const folders = readdirSync(join(CLIENT, "texts"), { withFileTypes: true }).filter((entry) =>
        entry.isDirectory(),
      );
      const languages = folders.map(({ name: code }) => {
        const { first, lazy } = packsOf(code);
        const addresses = { first: emit(`texts-${code}`, first), lazy: emit(`texts-${code}-lazy`, lazy) };
        return { code, name: first["language.name"], ...addresses };
      });
      return `export default ${JSON.stringify(languages)};`;
    },
  };
}
