/** The plan that the board draws. */
import { useEffect } from "preact/hooks";
import { shared } from "./shared.ts";
import type { Step } from "./steps.ts";

type Drawing = { steps: Step[]; tone: "hint" | "proposal" };

const drawings = shared<Drawing[]>([]);

/** Has the board draw these steps for as long as they are given. The plan drawn last hides the others. */
export function useDrawnPlan(steps: Step[] | undefined, tone: Drawing["tone"]): void {
  useEffect(() => {
    if (!steps) return;
    const drawing = { steps, tone };
    drawings.set([...drawings.get(), drawing]);
    return () => drawings.set(drawings.get().filter((other) => other !== drawing));
  }, [JSON.stringify(steps), tone]);
}

export const useDrawing = (): Drawing | undefined => drawings.use().at(-1);
