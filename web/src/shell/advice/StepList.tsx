import "./advice.css";
import { Words } from "../table/session.tsx";
import type { Step } from "./steps.ts";

/** A plan in words, numbered as on the board. */
export function StepList({ steps }: { steps: Step[] }) {
  return (
    <ol class="steps">
      {steps.map(({ code, details }, index) => (
        <li key={index}>
          <b class="step-number">{index + 1}</b>
          <Words text={code} details={details} />
        </li>
      ))}
    </ol>
  );
}
