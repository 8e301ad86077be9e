import { AdviceButtons } from "../features/advice/AdviceButtons.tsx";
import { HintBar } from "../features/advice/HintBar.tsx";
import { Marks } from "../features/advice/Marks.tsx";
import { DaysSlot } from "../features/days/DaysSlot.tsx";
import { TableMark } from "../features/deals/TableMark.tsx";
import { Consent } from "../features/online/Consent.tsx";
import { PlanControls, Proposals } from "../features/online/Proposals.tsx";
import { SeedCheck } from "../features/online/Shuffle.tsx";
import { TableSettings } from "../features/online/TableSettings.tsx";
import { TalkBar } from "../features/online/TalkBar.tsx";
import { TeamSlot } from "../features/teammate/TeamSlot.tsx";
import type { Slots } from "../table/session/slots.ts";

/** Which feature fills each of the table's slots. */
export const SLOTS: Slots = {
  Badge: TableMark,
  BoardLabels: Marks,
  BoardLayer: DaysSlot,
  BoardOverlay: Proposals,
  AboveBar: TeamSlot,
  BarButtons: AdviceButtons,
  BarOverlay: HintBar,
  PlanControls,
  ConsentPrompt: Consent,
  Footer: TalkBar,
  TableSettings,
  SeedNote: SeedCheck,
};
