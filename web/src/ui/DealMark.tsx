/** The badge on a table whose cards somebody may know. */

import type { DealKind } from "../api/protocol.ts";
import { t } from "../lib/i18n/catalogue.ts";
import { tip } from "./Tooltip.tsx";

type Props = { kind?: DealKind; spoiler?: string | null };

/** Whether a table of this kind can be a first try. */
export const isTry = (kind?: DealKind): boolean => kind === "shared" || kind === "daily";

export function markOf(kind?: DealKind): string | undefined {
  if (!kind || kind === "fresh") return undefined;
  return t(kind === "again" || kind === "chosen" ? "mark.known" : `mark.${kind}`);
}

export function DealMark({ kind: dealt, spoiler }: Props) {
  const kind = spoiler ? "again" : dealt;
  const mark = markOf(kind);
  if (!mark) return null;
  const about = t(spoiler ? `spoiled.${spoiler}` : `mark.${kind}.about`);
  return (
    <button type="button" class="deal-mark" data-kind={kind} {...tip(about, mark)}>
      <span>{t(isTry(kind) ? "mark.short.shared" : "mark.known")}</span>
    </button>
  );
}
