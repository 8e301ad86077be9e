/** What the table's hint and the editor's advice both show of their plans. */
import { t } from "../catalogue.ts";
import { Words } from "../table/session.tsx";
import { percent } from "./percent.ts";
import type { Plan } from "./steps.ts";

type Props = {
  plans: Plan[];
  chosen: number;
  choose(index: number): void;
  /** The plans are the team's opponent's, while the chances stay the team's. */
  opponent: boolean;
};

export function PlanChoice({ plans, chosen, choose, opponent }: Props) {
  const label = t(opponent ? "advice.team-chance" : "advice.chance");
  return (
    <fieldset class="plan-tabs" aria-label={label}>
      <span>{label}</span>
      {plans.map(({ chance }, index) => (
        <button
          key={index}
          type="button"
          data-plan={index + 1}
          aria-pressed={index === chosen}
          onClick={() => choose(index)}
        >
          <small>{index === 0 ? t("advice.best") : t("advice.plan", { number: index + 1 })}</small>
          {percent(chance)}
        </button>
      ))}
    </fieldset>
  );
}

export function Reason({ why }: Pick<Plan, "why">) {
  if (!why) return null;
  return (
    <p class="why">
      <Words text={why.code} details={why.details} />{" "}
      {why.also && <Words text={why.also.code} details={why.also.details} />}
    </p>
  );
}
