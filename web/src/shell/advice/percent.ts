import { LANGUAGE, t } from "../catalogue.ts";

const format = new Intl.NumberFormat(LANGUAGE, { style: "percent" });

/** Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return t("advice.under", { chance: format.format(0.01) });
  if (chance < 1 && chance >= 0.995) return t("advice.over", { chance: format.format(0.99) });
  return format.format(chance);
}
