import { useState } from "preact/hooks";
import { api, reasonOf } from "../api.ts";
import type { Arg, Message, Table } from "../protocol.ts";
import { ask, type Candidate, fromMove, type Pick, point, type Question, settled } from "./picking.ts";

export type Picker = {
  question: Question | null;
  /** Whether the next part of a long move is being fetched. */
  fetching: boolean;
  start(seat: string, candidates: Candidate[], given?: Partial<Pick>): void;
  /** The open option that a thing on the table stands for, if any. */
  optionFor(kind: string, id: string): Arg | undefined;
  pointAt(arg: Arg): void;
  confirm(): void;
  cancel(): void;
};

/** The move being chosen. It is dropped whenever the table changes. */
export function usePicker(
  table: Table,
  play: (lines: string[]) => void,
  report: (why: Message) => void,
): Picker {
  const [state, setState] = useState<{ table: Table; question: Question } | null>(null);
  const [fetching, setFetching] = useState(false);
  const question = state?.table === table ? state.question : null;

  function finish(pick: Pick, { lines, unfinished }: Candidate): void {
    setState(null);
    if (unfinished) {
      setFetching(true);
      api
        .parts(table, lines.join(" "))
        .then(
          (moves) => proceed({ ...pick, candidates: moves.map(fromMove) }),
          (error) => report(reasonOf(error)),
        )
        .finally(() => setFetching(false));
    } else play(lines);
  }

  function proceed(pick: Pick): void {
    const next = ask(pick);
    const candidate = settled(next);
    if (candidate) finish(next.pick, candidate);
    else setState({ table, question: next });
  }

  return {
    question,
    fetching,
    start: (seat, candidates, given) =>
      proceed({ seat, candidates, chosen: [], agreed: [], careful: false, ...given }),
    optionFor: (kind, id) => question?.options.find((arg) => arg.kind === kind && arg.id === id),
    pointAt: (arg) => question && proceed(point(question.pick, arg)),
    confirm: () => question?.ready && finish(question.pick, question.ready),
    cancel: () => setState(null),
  };
}
