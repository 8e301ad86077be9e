import "./advice.css";
import { useSession, Words } from "../table/session.tsx";
import type { Step } from "./steps.ts";

/** A plan in words, numbered as on the board. Unless it is all the deciding seat's, it says who does what. */
export function StepList({ steps }: { steps: Step[] }) {
  const { table, say } = useSession();
  const shared = steps.some(({ seat }) => seat !== table.deciding);
  return (
    <ol class="steps">
      {steps.map(({ code, details, notes, seat }, index) => (
        <li key={index}>
          <b class="step-number">{index + 1}</b>
          <span>
            {shared && seat !== steps[index - 1]?.seat && <Words text="advice.by" details={{ seat }} />}
            <Words text={code} details={details} />
            {notes.map((note) => (
              <small key={note.code}> {say(note.code, note.details)}</small>
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
