/** How far this browser has come in each lesson, and the tables that the lessons are played at. */
import { api, at, call } from "../../api/http.ts";
import type { Seat, TableSnapshot } from "../../api/protocol.ts";
import { recall, remember } from "../../lib/settings.ts";
import type { Lesson } from "./lessons.ts";
import { lessonTable, setLessonTable } from "./tables.ts";

const keyOf = ({ position }: Lesson, what: "step" | "won") => `lesson.${position.game}.${what}`;

export const lastStep = (lesson: Lesson): number => Number(recall(keyOf(lesson, "step"))) || 0;
export const noteStep = (lesson: Lesson, step: number): void => remember(keyOf(lesson, "step"), String(step));
export const wasWon = (lesson: Lesson): boolean => Boolean(recall(keyOf(lesson, "won")));
export const noteWin = (lesson: Lesson): void => remember(keyOf(lesson, "won"), "true");

/** The pauses that a lesson's steps are written for. They do not depend on what a card is worth. */
export const LESSON_PAUSES = "usual";

export async function setPauses(table: TableSnapshot, pauses: Seat["pauses"]): Promise<void> {
  for (const { seat } of table.seats.filter((each) => each.member && each.pauses !== pauses))
    await call("POST", `${at(table.id)}/pauses`, { target: seat, pauses });
}

/** The lesson's table becomes a game like any other. */
export const release = ({ position }: Lesson): void => setLessonTable(position.game, "");

/** The id of the table at which the lesson was left, if it still exists and is not over. */
export async function begunTable(lesson: Lesson): Promise<string | undefined> {
  const id = lessonTable(lesson.position.game);
  const tables = id ? await api.tables() : [];
  return tables.find((table) => table.id === id && !table.result && !table.damaged)?.id;
}

/** Makes a table with the lesson played up to a step, and gives its id. */
export async function deal(lesson: Lesson, step: number): Promise<string> {
  let table = await api.open(new Blob([JSON.stringify(lesson.position)]), undefined, {
    pauses: LESSON_PAUSES,
  });
  for (const { lines } of lesson.steps.slice(0, step)) {
    if (lines)
      table = await call<TableSnapshot>("POST", `${at(table.id)}/moves`, { version: table.version, lines });
  }
  setLessonTable(lesson.position.game, table.id);
  noteStep(lesson, step);
  return table.id;
}
