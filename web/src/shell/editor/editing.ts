/** What every part of the editor can see and do. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Alias, firstKey, has, t } from "../catalogue.ts";
import type { Game } from "../game.ts";
import type { Contents, Details, Happening } from "../protocol.ts";
import type { CheckedView, Problem } from "./calls.ts";
import type { Kit, Tool } from "./kit.ts";
import { stepsOf } from "./position.ts";
import type { Draft } from "./useDraft.ts";

export const TABS = ["game", "team", "cards", "turn", "advice"] as const;
export type Tab = (typeof TABS)[number];

export type Editing = Draft & {
  game: Game;
  kit: Kit;
  contents: Contents;
  problems: Problem[];
  /** The server's view, if the draft was in order when it was last checked. */
  view?: CheckedView;
  /** Whether that check was of the draft as it stands. */
  checked: boolean;
  doubts: string[];
  alias: Alias;
  say(key: string, details?: Details): string;
  /** The tool in hand, as `TOOL VARIANT`. */
  inHand: string;
  takeTool(tool: string, variant?: string): void;
  /** Uses a tool on a place or its card, as pointing at the map does. */
  use(tool: Tool, place: string): void;
  /** What the cards that were drawn since the last other edit have done. */
  outcome: Happening[];
  /** Turns to a tab, and there to a named group. */
  open(tab: Tab, group?: string): void;
  /** Turns to the tab or the place that a problem concerns. */
  show(problem: Problem): void;
};

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("useEditing needs the editor");
  return editing;
}

export function concerns({ details }: Problem, where: string): boolean {
  const steps = stepsOf(details.where);
  return stepsOf(where).every((step, index) => steps[index] === step);
}

/** The fields of a file that have no control. They are kept, and listed on the first tab. */
export const KEPT = ["player_deck", "player_piles", "relic_deck", "sleeping", "rolls", "seed", "resume"];

/** Where a problem is shown. */
export function homeOf({ details }: Problem, kit: Kit): Tab | "map" {
  const [key = ""] = stepsOf(details.where);
  if (kit.onMap.includes(key)) return "map";
  if (["", "format", "options", ...KEPT].includes(key)) return "game";
  if (key === "players" || key === "bt") return "team";
  return key === kit.drawn || /_(deck|layers|discards|cards)$/.test(key) ? "cards" : "turn";
}

/** The engine's complaints speak of a file's keys, so the editor rewords those that pointing can cause. */
export function wording({ code, details, text }: Problem, alias: Alias): string {
  const key = firstKey(`editor:${code}.${stepsOf(details.where)[0]}`, `editor:${code}`, code);
  return has(key) ? t(key, details, alias) : (text ?? code);
}
