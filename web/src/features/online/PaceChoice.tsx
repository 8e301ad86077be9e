import type { Summary } from "../../api/protocol.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { Choices } from "../../ui/Choices.tsx";

export type TablePace = Summary["pace"];

/** `barred` says why it cannot be changed. */
type Props = { pace: TablePace; change(pace: TablePace): void; barred?: string };

export function PaceChoice({ pace, change, barred }: Props) {
  const choices = (["live", "days"] as const).map((value) => ({
    value,
    label: t(`house.pace.${value}`),
    detail: t(`house.pace.${value}.about`),
    barred: value === pace ? undefined : barred,
  }));
  return <Choices legend={t("house.pace")} value={pace} choices={choices} change={change} />;
}
