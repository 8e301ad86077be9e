import { useState } from "preact/hooks";
import { boxes } from "../../api/boxes.ts";
import { nameOf, t } from "../../lib/i18n/catalogue.ts";
import type { OptionsProps } from "../../table/model/game.ts";
import { Choices } from "../../ui/Choices.tsx";
import { RolePicker } from "../../ui/RolePicker.tsx";
import { EMBLEMS } from "./art/emblems.ts";
import { ROLE_COLOURS } from "./art/palette.ts";

const ART = { emblems: EMBLEMS, tint: (role: string) => ROLE_COLOURS[role] };

export function CthulhuOptions({ options, change, hideRoles, noDraft, children }: OptionsProps) {
  const [chosen, setChosen] = useState<string[]>([]);
  const seats = Number(options.players);
  // The engine takes a whole team, or holds a draft.
  const seat = (players: number, roles: string[]) => {
    setChosen(roles);
    change({ players, roles: roles.length === players ? roles : undefined });
  };
  return (
    <>
      <Choices
        legend={t("new.players")}
        note={t("cthulhu.new.players")}
        value={seats}
        choices={boxes.cthulhu.players.map((value) => ({ value, label: String(value) }))}
        change={(players) => seat(players, chosen.slice(0, players))}
      />
      <Choices
        legend={t("new.difficulty")}
        note={t("cthulhu.new.difficulty")}
        value={String(options.difficulty)}
        choices={boxes.cthulhu.difficulties.map((value) => ({
          value,
          label: nameOf(value),
          detail: t(`cthulhu.new.${value}`),
        }))}
        change={(difficulty) => change({ difficulty })}
      />
      {children}
      <RolePicker
        art={ART}
        options={options}
        texts={noDraft ? "cthulhu.new.drawn" : "cthulhu.new.roles"}
        roles={hideRoles ? [] : boxes.cthulhu.roles}
        chosen={chosen}
        seats={seats}
        change={(roles) => seat(seats, roles)}
      />
    </>
  );
}
