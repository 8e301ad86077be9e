import "./switches.css";
import { t } from "../../shell/catalogue.ts";
import { Icon } from "../../shell/ui/Icon.tsx";
import { EMBLEMS } from "../art.ts";

type Props = { id: string; on: boolean; change(on: boolean): void };

/** A part of the box that is in the game or not, with a line on what it does. */
export function Switch({ id, on, change }: Props) {
  return (
    <label class="box-switch" data-switch={id}>
      <Icon path={EMBLEMS[id]} />
      <b>{t(`rules.${id}.title`)}</b>
      <small>{t(`new.about.${id}`)}</small>
      <input type="checkbox" checked={on} onChange={() => change(!on)} />
    </label>
  );
}

type ChallengesProps = { all: string[]; chosen: string[]; change(chosen: string[]): void };

export function Challenges({ all, chosen, change }: ChallengesProps) {
  return (
    <fieldset class="field challenges">
      <legend>{t("new.challenges")}</legend>
      <p class="note">{t("new.challenges.note")}</p>
      <div>
        {all.map((id) => (
          <Switch
            key={id}
            id={id}
            on={chosen.includes(id)}
            change={(on) => change(all.filter((other) => (other === id ? on : chosen.includes(other))))}
          />
        ))}
      </div>
    </fieldset>
  );
}
