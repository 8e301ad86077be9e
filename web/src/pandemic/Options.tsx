import { t } from "../shell/catalogue.ts";
import type { OptionsProps } from "../shell/game.ts";
import { RolePicker } from "../shell/pages/RolePicker.tsx";
import type { Contents, Options } from "../shell/protocol.ts";
import { Choices } from "../shell/ui/Choices.tsx";
import { EMBLEMS, ROLE_COLOURS } from "./art.ts";

const PLAYERS = [2, 3, 4];
const EPIDEMICS = [4, 5, 6];
const HANDS = ["open", "hidden"];
const ART = { emblems: EMBLEMS, tint: (role: string) => ROLE_COLOURS[role] };

const rolesOf = (options: Options) => (options.roles as string[] | undefined) ?? [];

/** The engine takes every role or none, so the seats that were left open are dealt here. */
export function complete(options: Options, contents: Contents): Options {
  const roles = [...rolesOf(options)];
  if (roles.length === 0) return { ...options, roles: undefined };
  const free = (contents.roles ?? []).filter((role) => !roles.includes(role));
  while (roles.length < Number(options.players) && free.length > 0) {
    roles.push(...free.splice(Math.floor(Math.random() * free.length), 1));
  }
  return { ...options, roles };
}

export function PandemicOptions({ options, contents, change }: OptionsProps) {
  return (
    <>
      <Choices
        legend={t("new.players")}
        value={Number(options.players)}
        choices={PLAYERS.map((value) => ({ value, label: String(value) }))}
        change={(players) => change({ players, roles: rolesOf(options).slice(0, players) })}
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
        roles={contents.roles ?? []}
        chosen={rolesOf(options)}
        seats={Number(options.players)}
        change={(roles) => change({ roles })}
      />
    </>
  );
}
