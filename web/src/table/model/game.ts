/** What shared code needs from a game. Each folder of games/ exports one such object. */

import type { ComponentChildren, ComponentType } from "preact";
import type {
  Argument,
  Flat,
  LogEntry,
  Message,
  Move,
  Options,
  Result,
  Route,
  Table,
  View,
} from "../../api/protocol.ts";
import type { Sound } from "../../lib/synth.ts";
import type { Question } from "./picking.ts";
import type { Threat } from "./threats.ts";

export type CardProps = { id: string; pile?: string };
export type OptionsProps = {
  options: Options;
  change(options: Options): void;
  /** Set in the lobby, where each seat picks its own role. */
  hideRoles?: boolean;
  /** Roles that are not chosen here are drawn, even in a game that has a draft. */
  noDraft?: boolean;
  /** Set where no hand can be hidden. */
  openHands?: boolean;
  /** Goes between the options and the roles. */
  children?: ComponentChildren;
};
/** How a game event is animated: for how long, and whether it is announced, with which cards. */
export type EventAnimation = {
  ms: number;
  announce?: "plain" | "alarm" | "triumph";
  cards?: string[];
  pile?: string;
  /** The emblem that is shown where there are no cards. */
  emblem?: string;
  /** The key of a line that goes below the announcement. */
  note?: string;
};

/** One of the game's great moments. `kind` is for style sheets. */
export type Moment = {
  kind: string;
  tone: "dread" | "alarm" | "triumph";
  /** The index in the log at which it began. */
  since: number;
  title?: Message;
  emblem?: string;
  place?: string;
  /** Replaces the tone's colour. */
  colour?: string;
  /** How many such moments there have been, of how many, with the key of a label. */
  count?: { label: string; part: number; whole: number };
  /** Replaces the sound of its game event. */
  sound?: Sound;
  /** Fills the board's frame, behind the title. */
  Art?: ComponentType;
};
/** A gain or loss of the threat's pieces at a place. */
export type PieceChange = { place: string; colour?: string; count: number };

export interface Game<V extends View = View> {
  /** The server's name for the game; also the table's class and a part of its catalogue keys. */
  id: V["game"];
  /** The options of the game that one click starts. */
  defaults(): Options;
  /** 24 x 24 line drawings, by the id of a role, card or verb. */
  emblems: Record<string, string>;
  /** The rules page's chapters by id, each with the lists of cards that it explains. */
  chapters(): Record<string, Record<string, string[]>>;
  /** The chapters whose references a table offers besides the game's own. */
  references?(options: Options): string[];

  Board: ComponentType;
  /** The top bar: what must be achieved to win, and then the counters of what runs out. */
  Goals: ComponentType;
  Tracks: ComponentType;
  /** A card's face; `pile` names the pile that it comes from, if it is no player card. */
  Card: ComponentType<CardProps>;
  /** An icon for a choice that is no card or pawn, such as a colour. */
  Token: ComponentType<{ arg: Argument }>;
  /** The cards and pieces on a player's role card. */
  Belongings?: ComponentType<{ seat: string }>;
  /** A role's picture in the opening, in place of its emblem. */
  Portrait?: ComponentType<{ role: string }>;
  /** Drawn beside a player's name. */
  Badge?: ComponentType<{ seat: string }>;
  /** The panel of a seat that plays against the team, if there is one. */
  opponentPanel?(options: Options): ComponentType | undefined;
  /** The new-game page's fields. They bar what the rules forbid, and say why. */
  Options: ComponentType<OptionsProps>;
  /** The picture behind the pages outside the table. */
  Poster: ComponentType;

  /** Where a place lies on the board, which is 1280 x 520. */
  spotOf(place: string): { x: number; y: number } | undefined;
  /** The radius of a ring that goes round a place. */
  placeRadius: number;
  /** The pieces on the board that threaten the team. `Token` draws them. */
  threats(view: V): Threat[];
  /** The CSS colour of a role, place or other name. */
  tint(id: string): string | undefined;
  /** The colour or the town that a place belongs to. */
  regionOf(place: string): string | undefined;
  /** The colour or the town of a card in a hand. An event has none. */
  suitOf(card: string): string | undefined;
  /** What a card with no text of its own is for, such as a place's. It is `held` in a hand, or in a pile. */
  aboutCard(card: CardProps, held: boolean): string | undefined;
  /** The seats that a game with these options has, and the roles that the team can pick. */
  seatsOf(options: Options): string[];
  rolesOf(options: Options): string[];
  /** A saved game's options in a few words. */
  describe(options: Options): string;
  /** The keys of the end screen's lines, where `end.GAME.REASON` does not say it all. */
  verdict?(view: V, result: Result): string[];
  /** Whether the game has no score to show. */
  unscored?: boolean;
  /** Figures for the end screen, as catalogue key and value. */
  tally(view: V): [string, string | number][];
  /** The side of a role card that lies face up, if it is not the first: its text is `about.ROLE.SIDE`. */
  faceOf?(view: V, seat: string): string | undefined;
  sortHand(cards: string[]): string[];
  /** A verb with an `action.` text has a button while the server lists or explains it. These come first. */
  actions: string[];
  /** The verbs of choices that the game stops for: their question opens by itself. */
  choices: string[];
  /** The verbs that are played by pointing at a place, and so get no button. */
  travel: string[];
  /** The pile whose cards or roles a verb chooses among, if they are not in a hand. */
  pileOf(verb: string): string | undefined;
  /** The cards to put in order while the game waits for `order`. */
  ordering(view: V): { cards: string[]; pile: string };
  /** Rewrites the server's moves, where their arguments do not suit pointing. */
  offer?(moves: Move[], view: V): Move[];
  /** In whose hand a question's cards are chosen, where several hands may hold cards alike. */
  holderOf?(question: Question): string | undefined;
  /**
   * What a route risks, if anything. The player must then confirm it, with the text `confirm.HAZARD`. `begun`
   * is the verb by which the move was chosen, whose own prompt may already have warned of a risk.
   */
  hazardOf?(route: Route, view: V, begun?: string): string | undefined;
  /** What the game waits for, where `waiting` does not say it all. */
  status?(table: Table<V>): Message | undefined;

  /** The pile whose cards answer a followed game's question, unless the answers are no cards. */
  pileAsked(what: string): string | undefined;
  /** What the players of a followed game must do on their real board because of these game events. */
  instructions(log: LogEntry[]): Message[];

  /** The kind of game event that says that a card was played from a hand. */
  cardPlayed: string;
  /** The field in which game events name a place, besides `to`. */
  placeField: keyof Flat<LogEntry>;
  /** By the kind of game event. */
  sounds: Record<string, Sound>;
  animation(gameEvent: LogEntry): EventAnimation;
  /**
   * The view as it looks after a game event. Only for the animation, which the server's view `end` follows.
   * What the event does not state is taken from there.
   */
  advance(view: V, gameEvent: LogEntry, end: V): V;
  /** The view without the pieces that this game event of the set-up has placed. */
  beforeSetUp(view: V, gameEvent: LogEntry): V;
  /** The moment that the log's last game event begins or belongs to, if any. */
  moment(log: LogEntry[], view: V): Moment | undefined;
  pieceChanges(gameEvent: LogEntry): PieceChange[];
  /** The kinds of game event that may follow the start of a turn before anyone has moved. */
  turnStarters?: string[];
  /** What a seat that takes the screen has missed: the number of game events, and its view before them. */
  recap?(view: V, log: LogEntry[]): { fresh: number; rewound: V } | undefined;
  /** The log as it is displayed, entry for entry: a seat, for example, may have had another role earlier. */
  displayLog?(log: LogEntry[]): LogEntry[];
}
