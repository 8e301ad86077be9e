import type { Player, View } from "../shell/protocol.ts";
import { useSession } from "../shell/table/session.tsx";

export type Cubes = Record<string, number>;

export type PandemicView = Omit<View, "players"> & {
  players: (Player & { cards_to_cure: number; stored: string | null })[];
  cubes: Record<string, Cubes>;
  stations: string[];
  stations_left: number;
  cures: Record<string, "cured" | "eradicated">;
  supply: Cubes;
  outbreaks: number;
  epidemics_drawn: number;
  epidemics_left: number;
  infection_rate: number;
  infection_track: number[];
  player_deck: number;
  player_discards: string[];
  turns_left: number;
  infection_deck: number;
  known_layers: string[][];
  infection_discards: string[];
  removed_infection_cards: string[];
  quiet_night: boolean;
  forecast: string[];
};

export const usePandemic = () => useSession<PandemicView>();
