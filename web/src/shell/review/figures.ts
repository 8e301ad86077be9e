/** A review's turns and numbers, as they are shown. */
import { percent } from "../advice/percent.ts";
import { t } from "../catalogue.ts";
import { formatPercent } from "../language/formats.ts";
import { playerOf } from "../protocol.ts";
import type { Analysis, Judged, Review, Shares } from "./calls.ts";

/** The role that a turn's seat had then, or else the seat. */
export function roleIn({ turns, steps }: Review, index: number): string | undefined {
  const { seat, step = 0 } = turns[index] ?? {};
  const view = steps[step]?.view;
  return seat && view ? (playerOf(view, seat)?.role ?? seat) : undefined;
}

export function titleOf(review: Review, index: number): string {
  const turn = review.turns[index];
  if (turn?.number) return t("review.turn", { number: turn.number, seat: roleIn(review, index) });
  if (turn) return t("review.set-up");
  return t(`review.end.${review.steps.at(-1)?.view.result?.winner ?? "unfinished"}`);
}

export const chanceAt = ({ turns, end }: Analysis, index: number): number => turns[index]?.chance ?? end;

export function turnAndChance(review: Review, analysis: Analysis | null, index: number): string {
  const turn = titleOf(review, index);
  return analysis ? t("review.graph.at", { turn, chance: percent(chanceAt(analysis, index)) }) : turn;
}

/** Where a turn's costliest choice was made. */
export const worstStep = ({ turns }: Analysis, index: number): number =>
  turns[index]?.mistakes.toSorted((a, b) => b.cost - a.cost)[0]?.step ?? 0;

export const isOpposed = ({ turns, steps }: Review, index: number): boolean => {
  const [seat, view] = [turns[index]?.seat, steps[0]?.view];
  return Boolean(seat && view && !playerOf(view, seat));
};

const points = (share: number) => Math.sign(share) * Math.round(Math.abs(share) * 100);

const signOf = (share: number) => ["−", "±", "+"][Math.sign(points(share)) + 1];

export const signed = (share: number): string =>
  `${signOf(share)}${formatPercent(Math.abs(points(share)) / 100)}`;

/** For a sum over many turns, which can pass 100 and would read as a fault in per cent. */
export const inPoints = (share: number): string =>
  `${signOf(share)}${t("review.points", { count: Math.abs(points(share)) })}`;

/** What happened from one turn's start to another's, in whole points that add up as they are shown. */
export function sharesOf(analysis: Analysis, from: number, to: number): Shares {
  const turns = analysis.turns.slice(from, to);
  const sum = (part: keyof Shares) => points(turns.reduce((all, turn: Judged) => all + turn[part], 0));
  const rest = points(chanceAt(analysis, to)) - points(chanceAt(analysis, from)) - sum("play");
  const opponent = turns.every(({ luck }) => luck === 0) && sum("opponent") ? rest : sum("opponent");
  return { play: sum("play") / 100, luck: (rest - opponent) / 100, opponent: opponent / 100 };
}
