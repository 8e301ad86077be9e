/** Applies the tools in the order of their use, some of them with the server's help. */
import { useRef, useState } from "preact/hooks";
import type { Happening } from "../protocol.ts";
import { drawCard } from "./calls.ts";
import type { Kit, Tool } from "./kit.ts";
import { isDrawing, listAt, type Position } from "./position.ts";
import type { Draft } from "./useDraft.ts";

export function useTools(draft: Draft, kit: Kit) {
  const queue = useRef({ last: Promise.resolve(), length: 0 }).current;
  const [pending, setPending] = useState(false);
  const [outcome, setOutcome] = useState<{ about?: Position; log: Happening[] }>({ log: [] });

  // While a table is first entered, a tool only places its pieces: they were never drawn in that order.
  const isDrawn = (tool: Tool, card: string) =>
    tool.draws !== undefined &&
    isDrawing(draft.latest()) &&
    kit.places.includes(card) &&
    !listAt(draft.latest(), `${kit.deck}_discards`).includes(card);

  async function resolve(tool: Tool, card: string, variant: string): Promise<void> {
    const before = draft.latest();
    // Without an answer the pieces are placed all the same, and the check says what is wrong.
    const drawn = isDrawn(tool, card)
      ? await drawCard(before, card, String(tool.draws)).catch(() => undefined)
      : undefined;
    if (draft.latest().game !== before.game) return;
    if (draft.latest() !== before) return resolve(tool, card, variant);
    draft.edit((edited) => {
      tool.apply(edited, card, variant);
      Object.assign(edited, drawn?.changes);
    });
    const about = draft.latest();
    setOutcome((last) => ({
      about,
      log: [...(last.about === before ? last.log : []), ...(drawn?.log ?? [])],
    }));
  }

  function use(tool: Tool, place: string, variant: string): void {
    if (queue.length === 0 && !isDrawn(tool, place)) {
      draft.edit((edited) => tool.apply(edited, place, variant));
      return;
    }
    queue.length += 1;
    setPending(true);
    queue.last = queue.last
      .then(() => resolve(tool, place, variant))
      .finally(() => {
        queue.length -= 1;
        setPending(queue.length > 0);
      });
  }

  return { use, pending, outcome: outcome.about === draft.position ? outcome.log : [] };
}
