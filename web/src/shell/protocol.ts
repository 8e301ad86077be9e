/** What the server sends, for any game. */

export type Details = Record<string, unknown>;
export type Message = { code: string; details?: Details; text?: string };
export type Options = Record<string, unknown>;
export type Result = { winner: string; reason: string; score: number };
export type Happening = { kind: string; cause?: string } & Details;
/** A game's lists of roles, events and so on. */
export type Contents = Record<string, string[] | undefined>;

export type Player = {
  /** Null until a draft has given the seat one. */
  role: string | null;
  at: string;
  /** The cards that the viewer can see. */
  hand: string[];
  hand_size: number;
  hand_limit: number;
};

export type View = {
  options: Options;
  waiting: string;
  current: string;
  /** Null where the count would tell of an opponent's unseen moves. */
  actions_left: number | null;
  turn: number;
  players: Player[];
};

export type Arg = { slot: string; kind: string; id: string };

export type Move = {
  seat: string;
  text: string;
  verb: string;
  args: Arg[];
  unfinished: boolean;
  cost: number;
  spends: string[];
};

export type Route = {
  pawn: string;
  to: string;
  path: string[];
  verbs: string[];
  lines: string[];
  cost: number;
  spends: string[];
};

export type Table<V extends View = View> = {
  id: string;
  version: number;
  game: string;
  seat: string;
  deciding: string | null;
  secrets: boolean;
  /** The seats of one side share the screen. A side is `team`, or a lone seat's own name. */
  seats: { seat: string; side: string; ask_always: boolean }[];
  view: V;
  log: Happening[];
  fresh: number;
  moves: Move[];
  routes: Route[];
  unavailable: Record<string, Message>;
  can_undo: boolean;
  result: Result | null;
  notice: Message | null;
  /** The client's own addition: the view from which the fresh happenings are retold. */
  rewound?: V;
};

export type Summary = {
  id: string;
  game: string;
  options: Options;
  roles: string[];
  turn: number;
  result: Result | null;
  updated: string;
  damaged: boolean;
};

export const seatAt = (index: number): string => `p${index + 1}`;

export function playerOf<V extends View>(view: V, seat: string): V["players"][number] | undefined {
  return view.players.find((_, index) => seatAt(index) === seat);
}

/** Whether a seat plays against the team, and so is not among the view's players. */
export const isOpponent = (view: View, seat: string): boolean => !playerOf(view, seat);

export function sideOf({ seats }: Table, seat: string): string {
  return seats.find((other) => other.seat === seat)?.side ?? seat;
}
