/** The strip under an online table: who is here, whom the game waits for, and the ways to talk. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../api/protocol.ts";
import {
  dueSeat,
  isOverdue,
  keepsSecrets,
  memberOf,
  requestFor,
  standInFor,
  yourSeats,
} from "../../api/seating.ts";
import { useListener, useRootMark } from "../../lib/hooks.ts";
import { explain, t } from "../../lib/i18n/catalogue.ts";
import { layout } from "../../lib/layout.ts";
import { StandInButton } from "../../table/action-bar/StandInButton.tsx";
import { awaitedText } from "../../table/action-bar/Waiting.tsx";
import { aiming, points } from "../../table/session/pointing.ts";
import { useSession } from "../../table/session/session.tsx";
import { Alert } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { LeaveWordButton } from "../days/LeaveWordButton.tsx";
import { ChatForm, ChatLines, ChatMessage } from "./Chat.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { Invite, NoticesOffer, PersonalLink } from "./Invite.tsx";
import { Seats, Watchers } from "./Seats.tsx";
import { Shuffle } from "./Shuffle.tsx";

const HASH_SHOWN = 8;
/** About so many letters fit the strip at full size. */
const ONE_LINE = 52;

/** A Japanese character is as wide as two letters. */
const widthOf = (text = "") => text.replace(/[\u2e80-\uffff]/g, "  ").length;

function People({ close }: { close(): void }) {
  const session = useSession();
  const { game, snapshot, connection } = session;
  const { send } = connection;
  return (
    <Dialog title={t("people.title")} kind="people" close={close}>
      {connection.problem && <Alert text={explain(connection.problem, session.alias)} />}
      <div class="columns">
        <div>
          <Seats game={game} snapshot={snapshot} send={send} seatStyle={session} />
          <Watchers snapshot={snapshot} send={send} />
          <p>
            <LeaveWordButton pressed={close} />
          </p>
          <HouseRules snapshot={snapshot} send={send} />
        </div>
        <div>
          <Invite snapshot={snapshot} />
          <PersonalLink snapshot={snapshot} />
          <NoticesOffer snapshot={snapshot} />
        </div>
      </div>
    </Dialog>
  );
}

function Chat() {
  const session = useSession();
  const { snapshot, connection, say } = session;
  // Typing shows only the last lines, so that the whole board stays in view.
  const [open, setOpen] = useState<"brief" | "whole" | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const point = points.use().at(-1);
  const last = snapshot.chat.at(-1);
  useRootMark("chat", open ? "open" : undefined);
  const proposing = snapshot.proposals.length > 0 || session.planning.stage !== undefined;
  useListener(["pointerdown", "focusin", "keydown"], (event) => {
    const outside = event.target instanceof Node && !box.current?.contains(event.target);
    // On a touch screen it covers nothing, and closing it would move the cards under the finger.
    const leaves = outside && layout.get() === "desk";
    if (event instanceof KeyboardEvent ? event.key === "Escape" : leaves) setOpen(null);
  });

  return (
    <div class="chat" ref={box}>
      <Button
        icon={open && layout.get() !== "desk" ? "close" : "chat"}
        class="latest"
        data-do="chat"
        aria-expanded={open === "whole"}
        onClick={() => setOpen(open === "whole" ? null : "whole")}
      >
        <span class="unseen">{t("chat.title")}</span>
        <span aria-live="polite" data-long={widthOf(last?.text) + widthOf(last?.name ?? "") > ONE_LINE}>
          {last && (
            <span key={last.n} class="new">
              <ChatMessage snapshot={snapshot} line={last} seatStyle={session} />
            </span>
          )}
        </span>
      </Button>
      <span class="unseen" aria-live="polite">
        {point && say("point.told", { name: memberOf(snapshot, point.member)?.name, place: point.place })}
      </span>
      {open && (
        <div class="over-board">
          <div class="history" data-size={open} data-proposal={proposing}>
            <ChatLines snapshot={snapshot} seatStyle={session} />
          </div>
        </div>
      )}
      <ChatForm snapshot={snapshot} send={connection.send} onFocus={() => setOpen(open ?? "brief")} />
    </div>
  );
}

function Tools() {
  const { snapshot, planning, connection, picker, say } = useSession();
  const aimed = aiming.use();
  useEffect(() => () => aiming.set(false), []);
  const about = keepsSecrets(snapshot) ? "point.about.secret" : "point.about";
  const plan = () => {
    connection.skip();
    picker.cancel();
    aiming.set(false);
    if (planning.stage) planning.cancel();
    else planning.begin();
  };
  return (
    <>
      <Button
        icon="pin"
        class="tool"
        data-do="point"
        aria-pressed={aimed}
        {...tip(say(aimed ? "point.now" : about))}
        onClick={() => {
          connection.skip();
          aiming.set(!aimed);
        }}
      >
        {t("point.action")}
      </Button>
      {yourSeats(snapshot).length > 0 && !snapshot.result && (
        <Button
          icon="route"
          class="tool"
          data-do="plan"
          aria-pressed={planning.stage !== undefined}
          aria-disabled={!planning.possible}
          {...tip(planning.stage ? undefined : t(planning.possible ? "plan.about" : "plan.barred"))}
          onClick={() => planning.possible && plan()}
        >
          {t("plan.action")}
        </Button>
      )}
    </>
  );
}

/** Buttons that replace an overdue player, and take one's seat back from a stand-in. */
function StandIns() {
  const { snapshot, connection } = useSession();
  // The action bar offers it for an absent player whom it names, unless it shows a request.
  const isInBar = ({ seat, member }: Seat) =>
    !memberOf(snapshot, member)?.present && snapshot.waiting.seats.includes(seat) && !requestFor(snapshot);
  const idle = snapshot.seats.find(
    (each) => isOverdue(snapshot, each) && !isInBar(each) && standInFor(snapshot, each),
  );
  const kept = snapshot.seats.find(
    ({ kept_for, member }) => kept_for === snapshot.you && member !== kept_for,
  );
  const takeBack = () => connection.send("seat", { target: kept?.seat, member: snapshot.you });
  return (
    <>
      {idle && (
        <StandInButton
          seat={idle}
          class="tool"
          data-do="overdue"
          {...tip(t("seat.overdue", { name: memberOf(snapshot, idle.member)?.name }))}
        />
      )}
      {kept && !snapshot.result && (
        <Button icon="person" class="tool" data-do="take-back" onClick={takeBack}>
          {t("seat.take-back")}
        </Button>
      )}
    </>
  );
}

export function TalkBar() {
  const session = useSession();
  const { snapshot, connection } = session;
  const [open, setOpen] = useState<"people" | "deal" | null>(null);
  const close = () => setOpen(null);
  const connected = connection.link.state === "open";
  const count = snapshot.members.filter(({ present }) => present).length;
  const awaited = awaitedText(session) ?? t("bar.over");
  return (
    <section class="talk-bar" aria-label={t("people.bar")}>
      <button
        type="button"
        class="tool"
        data-do="people"
        {...tip(t("people.about"))}
        onClick={() => setOpen("people")}
      >
        <i class="dot" data-presence={connected ? "here" : "lost"} />
        <Icon name="people" />
        {t(connected ? "people.here" : "link.offline", { count })}
      </button>
      {snapshot.seat === null && <span class="watching">{t("people.watching")}</span>}
      <p class="awaited" role="status" data-yours={dueSeat(snapshot) !== undefined} {...tip(awaited)}>
        {awaited}
      </p>
      <StandIns />
      <Chat />
      {snapshot.settings.pace === "days" && <LeaveWordButton inBar />}
      <Tools />
      <Button
        icon="lock"
        class="tool hash"
        data-do="deal"
        {...tip(t("deal.about"), t("deal.title"))}
        onClick={() => setOpen("deal")}
      >
        {snapshot.deal.hash.slice(0, HASH_SHOWN)}
      </Button>
      {open === "people" && <People close={close} />}
      {open === "deal" && (
        <Dialog title={t("deal.title")} kind="deal" close={close}>
          <Shuffle snapshot={snapshot} />
        </Dialog>
      )}
    </section>
  );
}
