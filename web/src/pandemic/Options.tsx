import { t } from "../shell/catalogue.ts";
import type { OptionsProps } from "../shell/game.ts";
import { RolePicker } from "../shell/pages/RolePicker.tsx";
import type { Options } from "../shell/protocol.ts";
import { Choices } from "../shell/ui/Choices.tsx";
import { EMBLEMS, ROLE_COLOURS } from "./art.ts";

const PLAYERS = [2, 3, 4];
const EPIDEMICS = [4, 5, 6];
const HANDS = ["open", "hidden"];
const ART = { emblems: EMBLEMS, tint: (role: string) => ROLE_COLOURS[role] };

const RANDOM = "random";

const rolesOf = (options: Options) => ((options.roles ?? []) as string[]).filter((role) => role !== RANDOM);

/** The seats that nobody chose a role for are dealt one. */
const team = (players: number, roles: string[]): Options => ({
  players,
  roles: Array.from({ length: players }, (_, seat) => roles[seat] ?? RANDOM),
});

export function PandemicOptions({ options, contents, change }: OptionsProps) {
  return (
    <>
      <Choices
        legend={t("new.players")}
        value={Number(options.players)}
        choices={PLAYERS.map((value) => ({ value, label: String(value) }))}
        change={(players) => change(team(players, rolesOf(options)))}
      />
      <Choices
        legend={t("new.difficulty")}
        value={Number(options.epidemics)}
        choices={EPIDEMICS.map((count) => ({
          value: count,
          label: t(`pandemic.level.${count}`),
          detail: t("pandemic.epidemics", { count }),
        }))}
        change={(epidemics) => change({ epidemics })}
      />
      <Choices
        legend={t("new.hands")}
        value={String(options.hands)}
        choices={HANDS.map((value) => ({
          value,
          label: t(`new.hands.${value}`),
          detail: t(`new.hands.${value}.about`),
        }))}
        change={(hands) => change({ hands })}
      />
      <RolePicker
        art={ART}
        options={options}
        roles={contents.roles ?? []}
        chosen={rolesOf(options)}
        seats={Number(options.players)}
        change={(roles) => change(team(Number(options.players), roles))}
      />
    </>
  );
}
