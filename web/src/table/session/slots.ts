/** The places at which features extend every table. app/slots.ts fills them. Each can use the session. */

import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ConsentRequest, TableSnapshot } from "../../api/protocol.ts";

export type Slots = {
  /** In the top bar: what kind of deal this is. */
  Badge: ComponentType;
  /** Labels beside the places. A game's board draws them last, and gives them its places. */
  BoardLabels: ComponentType<{ places: { id: string; x: number; y: number }[] }>;
  /** Lies on the board, and pans and zooms with it. */
  BoardLayer: ComponentType;
  /** Pinned over the board, after the log. */
  BoardOverlay: ComponentType;
  /** A row of its own, above the action bar. */
  AboveBar: ComponentType;
  /** In the action bar, before Undo. */
  BarButtons: ComponentType;
  /** May cover the action bar. */
  BarOverlay: ComponentType;
  /** Replaces the action bar's buttons while a plan is being made. */
  PlanControls: ComponentType;
  /** Replaces the action bar's prompt while a move waits for consent. */
  ConsentPrompt: ComponentType<{ request: ConsentRequest }>;
  /** Below an online table. */
  Footer: ComponentType;
  /** The second column of a local table's settings. */
  TableSettings: ComponentType;
  /** Beside the seed on the end screen. */
  SeedNote: ComponentType<{ snapshot: TableSnapshot }>;
};

export const SlotsContext = createContext<Slots | null>(null);

export function useSlots(): Slots {
  const slots = useContext(SlotsContext);
  if (!slots) throw new Error("useSlots needs the app's SlotsContext");
  return slots;
}
