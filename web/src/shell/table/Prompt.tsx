import { firstKey, t } from "../catalogue.ts";
import type { Arg } from "../protocol.ts";
import { Pawn } from "../ui/Icon.tsx";
import type { Question } from "./picking.ts";
import { useSession, Words } from "./session.tsx";

/** Up to this many places or cards are repeated as buttons beside the prompt. */
const FEW = 3;

function Option({ arg }: { arg: Arg }) {
  const { game, picker, tint, say } = useSession();
  const label = arg.slot === "how" ? firstKey(`how.${arg.id}`, "how.play") : "ui.name";
  return (
    <button type="button" class="button" data-option={arg.id} onClick={() => picker.pointAt(arg)}>
      {arg.kind === "seat" ? <Pawn colour={tint(arg.id)} /> : <game.Token arg={arg} />}
      {say(label, { id: arg.id })}
    </button>
  );
}

export function Prompt({ question: { pick, options, ready } }: { question: Question }) {
  const { game, picker } = useSession();
  const verb = (ready ?? pick.candidates[0])?.verb ?? "";
  const [next] = options;
  const onTable = next && ["place", "card"].includes(next.kind);
  const buttons = game.pileOf(verb) || (onTable && options.length > FEW) ? [] : options;
  const text = next
    ? firstKey(`prompt.${verb}.${next.slot}`, `prompt.${next.slot}`, "prompt.other")
    : firstKey(`confirm.${verb}`, pick.careful ? "confirm.play" : "confirm.other");
  const details = {
    ...Object.fromEntries(pick.chosen.map((arg) => [arg.slot, arg.id])),
    ...{ verb, cards: ready?.spends, count: pick.candidates[0]?.spends.length },
  };
  return (
    <>
      <p class="status" role="status" data-slots={[...new Set(options.map((arg) => arg.slot))].join(" ")}>
        <Words text={text} details={details} />
      </p>
      {buttons.map((arg) => (
        <Option key={`${arg.slot} ${arg.id}`} arg={arg} />
      ))}
      {ready && (
        <button type="button" class="button primary" data-do="confirm" onClick={picker.confirm}>
          {t(next ? "ui.done" : "ui.confirm")}
        </button>
      )}
      <button type="button" class="button quiet" data-do="cancel" onClick={picker.cancel}>
        {t("ui.cancel")}
      </button>
    </>
  );
}
