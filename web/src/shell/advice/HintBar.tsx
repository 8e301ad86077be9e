import "./advice.css";
import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../catalogue.ts";
import { isOpponent } from "../protocol.ts";
import { useSession, Words } from "../table/session.tsx";
import { Icon } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";
import { hintAsked, useHint } from "./calls.ts";
import { useDrawnPlan } from "./drawing.ts";
import { percent } from "./percent.ts";
import { StepList } from "./StepList.tsx";
import type { Plan } from "./steps.ts";

const close = () => hintAsked.set(null);

function Plans({ plans }: { plans: Plan[] }) {
  const { view, table, play, picker } = useSession();
  const [chosen, choose] = useState(0);
  const plan = plans[chosen];
  useDrawnPlan(plan?.steps, "hint");
  if (!plan) return <p class="hint-text">{t("advice.nothing")}</p>;
  const label = t(table.seat && isOpponent(view, table.seat) ? "advice.team-chance" : "advice.chance");
  return (
    <>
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
      <div class="hint-text">
        {plan.why && (
          <p class="why">
            <Words text={plan.why.code} details={plan.why.details} />{" "}
            {plan.why.also && <Words text={plan.why.also.code} details={plan.why.also.details} />}
          </p>
        )}
        <StepList steps={plan.steps} />
      </div>
      <button
        type="button"
        class="button primary"
        data-do="play-hint"
        {...tip(t("advice.play.about"))}
        onClick={() => {
          picker.cancel();
          play(plan.lines);
        }}
      >
        {t("advice.play")}
      </button>
    </>
  );
}

/** Lies over the action bar while a hint is open. */
export function HintBar() {
  const { alias } = useSession();
  const { open, reply, problem } = useHint();
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && close();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  if (!open) return null;
  return (
    <section class="hint-bar" aria-label={t("advice.hint")} aria-live="polite">
      {reply ? (
        <Plans plans={reply.plans} />
      ) : (
        <p class="hint-text">{problem ? explain(problem, alias) : t("advice.thinking")}</p>
      )}
      <button type="button" class="round" data-do="close-hint" aria-label={t("advice.close")} onClick={close}>
        <Icon name="close" />
      </button>
    </section>
  );
}
