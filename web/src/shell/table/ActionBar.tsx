import "./action-bar.css";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { explain, firstKey, has, t } from "../catalogue.ts";
import { isOpponent } from "../protocol.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon, Pawn } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";
import { Prompt } from "./Prompt.tsx";
import { fromMoves } from "./picking.ts";
import { useSession, Words } from "./session.tsx";

/** Verbs with controls of their own. */
const FLOW = ["pass", "continue", "discard", "order"];

function ActionButton({ verb }: { verb: string }) {
  const { game, table, moves, picker, alias, say } = useSession();
  const offered = moves.filter((move) => move.verb === verb);
  const [first] = offered;
  const refusal = table.unavailable[verb] ?? { code: "bar.not-now" };
  const label = say(`action.${verb}`);
  return (
    <button
      type="button"
      class="button"
      data-verb={verb}
      aria-disabled={!first}
      {...tip(first ? say(`action.${verb}.about`) : explain(refusal, alias), label)}
      onClick={() => first && picker.start(first.seat, fromMoves(offered))}
    >
      <Icon path={game.emblems[verb]} />
      {label}
    </button>
  );
}

/** Lets a player who can move other pawns say which. The pawns on the board do the same. */
function PawnSwitch() {
  const { travel, tint, say } = useSession();
  if (travel.pawns.length === 0) return null;
  if (travel.pawns.length === 1) return <p class="note">{say("bar.travel")}</p>;
  return (
    <fieldset class="pawn-switch" aria-label={t("bar.pawns")}>
      {t("bar.pawns")}
      {travel.pawns.map((seat) => (
        <button
          key={seat}
          type="button"
          aria-pressed={seat === travel.pawn}
          aria-label={say("bar.move-pawn", { seat })}
          {...tip(say("bar.move-pawn", { seat }))}
          onClick={() => travel.select(seat)}
        >
          <Pawn colour={tint(seat)} />
        </button>
      ))}
    </fieldset>
  );
}

function Actions() {
  const { game, table, view, happening } = useSession();
  const listed = [...table.moves.map((move) => move.verb), ...Object.keys(table.unavailable)];
  // Cards are played from the hand, and so have no `action.` text.
  const extra = listed.filter((verb) => has(`action.${verb}`) && ![...FLOW, ...game.travel].includes(verb));
  const offered = (verb: string) => table.moves.some((move) => move.verb === verb);
  const acting = view.waiting === "action" && table.seat === table.deciding;
  const ordered = new Set([...game.actions.filter((verb) => extra.includes(verb)), ...extra.sort()]);
  const verbs = [...ordered].filter((verb) => acting || offered(verb));
  const visiting = isOpponent(view, view.current) ? "watching" : "guest";
  const status = table.seat === table.deciding ? view.waiting : visiting;
  // During an animation it would tell how things end.
  const special = happening ? undefined : game.status?.(table);
  return (
    <>
      {(special || !acting) && !table.result && (
        <p class="status">
          <Words
            text={
              special?.code ?? firstKey(`waiting.${game.id}.${status}`, `waiting.${status}`, "waiting.other")
            }
            details={special?.details ?? { seat: table.deciding, viewer: table.seat }}
          />
        </p>
      )}
      {acting && !special && <PawnSwitch />}
      {verbs.map((verb) => (
        <ActionButton key={verb} verb={verb} />
      ))}
    </>
  );
}

function Advance() {
  const { game, table, view, moves, play, handOver, say } = useSession();
  const [warning, setWarning] = useState(false);
  const { deciding, seat } = table;
  if (deciding && deciding !== seat) {
    return (
      <button type="button" class="button primary" data-do="hand-back" onClick={() => handOver(deciding)}>
        {say("bar.hand-back", { seat: deciding })}
      </button>
    );
  }
  const [pass, proceed] = ["pass", "continue"].map((verb) => moves.find((move) => move.verb === verb));
  const ending = ["action", "before-draw"].includes(view.waiting);
  if (!ending && !proceed) return null;
  const status = game.status?.(table);
  if (status?.binding) {
    return (
      <button
        type="button"
        class="button"
        data-do="advance"
        aria-disabled
        {...tip(say(status.code, status.details))}
      >
        {t("bar.end-turn")}
        <Icon name="next" />
      </button>
    );
  }
  // With no actions left there is nothing to warn of, though a move that takes none may remain.
  const onward = proceed ?? (view.actions_left === 0 ? pass : undefined);
  return (
    <>
      <button
        type="button"
        class={onward ? "button primary" : "button"}
        data-do="advance"
        onClick={() => (onward ? play([onward.text]) : setWarning(pass !== undefined))}
      >
        {t(ending ? "bar.end-turn" : "bar.continue")}
        <Icon name="next" />
      </button>
      {warning && pass && (
        <Confirm
          title={t("bar.end-early")}
          text={t("bar.end-early.text", { count: view.actions_left })}
          yes={t("bar.end-turn")}
          confirm={() => play(isOpponent(view, seat) ? [pass.text] : [pass.text, "continue"])}
          close={() => setWarning(false)}
        />
      )}
    </>
  );
}

function Turn() {
  const { view, tint, table, happening } = useSession();
  const over = table.result && !happening;
  return (
    <div class="turn" style={{ "--tint": tint(view.current) }}>
      <Pawn colour={tint(view.current)} />
      <div>
        <Words text={over ? "bar.over" : "ui.name"} details={{ id: view.current }} />
        <small>{t("bar.turn", { number: view.turn })}</small>
      </div>
      {!over && view.actions_left !== null && (
        <output class="actions-left">
          <b>{view.actions_left}</b>
          {t("bar.actions-left", { count: view.actions_left })}
        </output>
      )}
    </div>
  );
}

export function ActionBar() {
  const { table, picker, send, happening, say } = useSession();
  const { question } = picker;
  const untouched = question?.pick.forced && question.pick.chosen.length === 0;
  const urgent = question || !["action", "before-draw", "over"].includes(table.view.waiting);
  return (
    <section class="action-bar" aria-label={t("bar.label")} data-urgent={Boolean(urgent && !happening)}>
      <Turn />
      <div class="middle">{question ? <Prompt question={question} /> : <Actions />}</div>
      {(!question || untouched) && !table.result && (
        <>
          <button
            type="button"
            class="button"
            data-do="undo"
            aria-disabled={!table.can_undo}
            {...tip(say(table.can_undo ? "bar.undo.about" : "bar.undo.barred"))}
            onClick={() => table.can_undo && send(() => api.undo(table))}
          >
            <Icon name="undo" />
            {t("bar.undo")}
          </button>
          <Advance />
        </>
      )}
    </section>
  );
}
