/** Asks the server for hints and odds, and keeps them only while the table stands as it did. */
import { useEffect, useState } from "preact/hooks";
import { at, call, reasonOf } from "../api.ts";
import type { Message, Table } from "../protocol.ts";
import { useSession } from "../table/session.tsx";
import { shared } from "./shared.ts";
import type { Hint, Odds } from "./steps.ts";

type Answer<T> = { moment: string; reply?: T; problem?: Message };

export const momentOf = ({ id, version, seat }: Table): string => `${id} ${version} ${seat}`;

/** The moment for which a hint is open. */
export const hintAsked = shared<string | null>(null);
export const oddsShown = shared(false);

function useAnswer<T>(route: string, wanted: boolean): Answer<T> | undefined {
  const { table } = useSession();
  const moment = momentOf(table);
  const [answer, setAnswer] = useState<Answer<T>>();
  useEffect(() => {
    if (!wanted) return;
    let stale = false;
    call<T>("GET", `${at(table.id)}/${route}${table.seat ? `?seat=${table.seat}` : ""}`).then(
      (reply) => stale || setAnswer({ moment, reply }),
      (error) => stale || setAnswer({ moment, problem: reasonOf(error) }),
    );
    return () => {
      stale = true;
    };
  }, [moment, wanted]);
  return wanted && answer?.moment === moment ? answer : undefined;
}

export function useHint(): { open: boolean; reply?: Hint; problem?: Message } {
  const { table } = useSession();
  const open = hintAsked.use() === momentOf(table);
  return { open, ...useAnswer<Hint>("hint", open) };
}

/** Nothing during an animation, which the odds would run ahead of. */
export function useOdds(): Answer<Odds> | undefined {
  const { table, happening, odds } = useSession();
  const answer = useAnswer<Odds>("odds", oddsShown.use() && !table.result && odds === undefined);
  if (odds) return { moment: "", reply: odds };
  return happening ? undefined : answer;
}
