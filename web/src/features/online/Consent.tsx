import type { Ask, ConsentRequest } from "../../api/protocol.ts";
import { asksYou, isYours } from "../../api/seating.ts";
import { firstKey, t } from "../../lib/i18n/catalogue.ts";
import { BotThought, whoPlays } from "../../table/action-bar/Waiting.tsx";
import { useDrawnPlan } from "../../table/session/drawnPlan.ts";
import { type Session, useSession, Words } from "../../table/session/session.tsx";
import { Button } from "../../ui/Button.tsx";
import { tip } from "../../ui/Tooltip.tsx";

/** Whether a standing answer can allow the like. For taking, it goes by the card's colour or town. */
const canStand = ({ game }: Session, { kind, card }: Ask): boolean =>
  kind === "move" || kind === "give" || (kind === "take" && Boolean(card && game.suitOf(card)));

/** For a route, consent is asked only for its last step. */
const lastOfEach = (asks: Ask[]): Ask[] =>
  asks.filter((ask, index) => {
    const next = asks[index + 1];
    return !(ask.kind === "move" && next?.kind === "move" && next.seat === ask.seat);
  });

/** Takes the action bar's place while a move waits for consent. */
export function Consent({ request }: { request: ConsentRequest }) {
  const session = useSession();
  const { table, connection } = session;
  useDrawnPlan(request.steps ?? undefined, "proposal");
  const open = request.asks.filter(({ allowed }) => !allowed);
  const yours = open.filter(({ seat }) => isYours(table, seat));
  const answer = (allow: boolean, always = false) =>
    connection.send("answer", { request: request.id, allow, always });
  if (!asksYou(table, request)) {
    const people = [...new Set(open.map(({ seat }) => whoPlays(session, seat)))];
    return (
      <>
        <p class="status" role="status">
          {t("consent.pending", { people })}
        </p>
        <Button data-do="withdraw" onClick={() => answer(false)}>
          {t("consent.withdraw")}
        </Button>
      </>
    );
  }
  return (
    <>
      <p class="status" role="status">
        {t("consent.asks", { who: whoPlays(session, request.seat) })}
        {lastOfEach(yours).map((ask, index) => (
          <span key={index}>
            {" "}
            <Words
              text={firstKey(
                `consent.${ask.kind}${(ask.to ?? ask.card) ? "" : ".unnamed"}`,
                "consent.other.unnamed",
              )}
              details={ask}
            />
          </span>
        ))}
        {request.spends.length > 0 && !open.some(({ kind }) => kind === "play") && (
          <span>
            {" "}
            <Words text="consent.spends" details={{ cards: request.spends }} />
          </span>
        )}
        {request.thought && (
          <small>
            <BotThought thought={request.thought} />
          </small>
        )}
      </p>
      <Button icon="check" primary data-do="allow" onClick={() => answer(true)}>
        {t("consent.allow")}
      </Button>
      {table.settings.pace === "days" && yours.every((ask) => canStand(session, ask)) && (
        <Button data-do="allow-always" {...tip(t("consent.always.about"))} onClick={() => answer(true, true)}>
          {t("consent.always")}
        </Button>
      )}
      <Button data-do="refuse" onClick={() => answer(false)}>
        {t("consent.refuse")}
      </Button>
    </>
  );
}
