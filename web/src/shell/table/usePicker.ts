import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../api.ts";
import type { Game } from "../game.ts";
import type { Arg, Message, Move, Table } from "../protocol.ts";
import { ask, type Candidate, fromMove, type Pick, point, type Question, settled } from "./picking.ts";

export type Picker = {
  question: Question | null;
  /** Whether the next part of a long move is being fetched. */
  fetching: boolean;
  start(seat: string, candidates: Candidate[], given?: Partial<Pick>): void;
  /** The open option that a thing on the table stands for, if any. */
  optionFor(kind: string, id: string): Arg | undefined;
  /** One thing may fill several slots, as a cube gives its place and its colour. */
  pointAt(...args: Arg[]): void;
  confirm(): void;
  cancel(): void;
};

const BLANK = { chosen: [], agreed: [], careful: false };

function standingQuestion(moves: Move[]): Question | null {
  const [first] = moves;
  return first ? ask({ ...BLANK, seat: first.seat, candidates: moves.map(fromMove), forced: true }) : null;
}

type Outlets = {
  play(lines: string[]): void;
  /** The moves that go on from an unfinished line. */
  parts(line: string): Promise<Move[]>;
  report(why: Message): void;
};

/** The move being chosen. It is dropped when the `moment` passes. The game waits for one of `awaited`. */
export function usePicker(
  game: Game,
  table: Table,
  moment: string,
  awaited: Move[],
  { play, parts, report }: Outlets,
): Picker {
  const [state, setState] = useState<{ moment: string; question: Question } | null>(null);
  /** The question whose move has been played. Playing draws the table, so closing it need not. */
  const answered = useRef(state);
  const [fetching, setFetching] = useState(false);
  const asking = state?.moment === moment && state !== answered.current;
  const question = asking ? state.question : standingQuestion(awaited);

  function hazardOf({ lines, verb }: Candidate): string | undefined {
    const route = table.routes.find((each) => each.lines.join() === lines.join());
    return route && game.hazardOf?.(route, table.view, verb);
  }

  function finish(pick: Pick, ready: Candidate, warned = false): void {
    const { lines, unfinished } = ready;
    const hazard = warned ? undefined : hazardOf(ready);
    if (hazard) {
      setState({ moment, question: { pick, options: [], ready, hazard } });
      return;
    }
    if (!unfinished) {
      answered.current = state;
      play(lines);
      return;
    }
    const whole = pick.candidates.filter((candidate) => !candidate.unfinished);
    setFetching(true);
    parts(lines.join(" "))
      .then(
        (moves) => proceed({ ...pick, candidates: [...whole, ...moves.map(fromMove)] }),
        (error) => report(reasonOf(error)),
      )
      .finally(() => setFetching(false));
  }

  function proceed(pick: Pick): void {
    const next = ask(pick);
    const candidate = settled(next);
    if (candidate) finish(next.pick, candidate);
    else setState({ moment, question: next });
  }

  // The question stays up while its next part is fetched, but takes no answer.
  const open = fetching ? null : question;
  return {
    question,
    fetching,
    start: (seat, candidates, given) => proceed({ ...BLANK, seat, candidates, ...given }),
    optionFor: (kind, id) => question?.options.find((arg) => arg.kind === kind && arg.id === id),
    pointAt: (...args) => open && proceed(args.reduce(point, open.pick)),
    confirm: () => open?.ready && finish(open.pick, open.ready, open.hazard !== undefined),
    cancel: () => setState(null),
  };
}
