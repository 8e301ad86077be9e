/** An online table before the deal. */

import { useEffect, useState } from "preact/hooks";
import { hasHiddenHands, type Seat, type TableSnapshot, teamSeats } from "../../api/protocol.ts";
import { isEmpty, isReady, memberOf, seatOf, USUAL_BOT, yourSeats } from "../../api/seating.ts";
import { aboutKey, explain, nameOf, t } from "../../lib/i18n/catalogue.ts";
import { layout } from "../../lib/layout.ts";
import type { Game } from "../../table/model/game.ts";
import type { AtTable, Connection } from "../../table/session/useTable.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Button } from "../../ui/Button.tsx";
import { TablesClub } from "../../ui/ClubLink.tsx";
import { isTry, markOf } from "../../ui/DealMark.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Link } from "../../ui/router.tsx";
import { tip } from "../../ui/Tooltip.tsx";
import { useSpoiler } from "../deals/TableMark.tsx";
import { lineOf } from "../home/listing.tsx";
import { ChatForm, ChatLines } from "../online/Chat.tsx";
import { HouseRules } from "../online/HouseRules.tsx";
import { Invite, NoticesOffer, PersonalLink } from "../online/Invite.tsx";
import { Seats, Watchers } from "../online/Seats.tsx";
import { Page } from "../page/Page.tsx";
import { OptionsDialog, RoleDialog } from "./LobbyDialogs.tsx";

type Props = { game: Game; snapshot: TableSnapshot; connection: Connection };

function Begin({ snapshot, send }: AtTable) {
  const [starting, setStarting] = useState(false);
  const empty = snapshot.seats.filter(isEmpty);
  if (snapshot.you !== snapshot.host) {
    const key = yourSeats(snapshot).length > 0 ? "seated" : empty.length > 0 ? "unseated" : "watching";
    return <p role="status">{t(`lobby.${key}`, { host: memberOf(snapshot, snapshot.host)?.name })}</p>;
  }
  const lacksPeople = empty.length > 0 && Boolean(snapshot.contest);
  async function start() {
    setStarting(true);
    let filled = true;
    for (const { seat } of empty) filled &&= await send("seat", { target: seat, bot: USUAL_BOT });
    if (filled) await send("start");
    setStarting(false);
  }
  return (
    <>
      <p role="status">{t(empty.length > 0 ? "lobby.empty" : "lobby.full", { count: empty.length })}</p>
      <Button
        large
        primary={empty.length === 0}
        data-do="start"
        disabled={starting || lacksPeople}
        onClick={start}
      >
        {t(empty.length > 0 && !lacksPeople ? "lobby.start-with-bots" : "new.start", { count: empty.length })}
        <Icon name="next" />
      </Button>
    </>
  );
}

/** What the deal will cost those who are here. */
function Stakes({ snapshot }: { snapshot: TableSnapshot }) {
  const spoiler = useSpoiler(snapshot);
  const { contest, deal } = snapshot;
  if (contest) {
    return (
      <p class="note">
        <Link to={`/contest/${contest.id}`}>
          {t("contest.you-play", { team: contest.team_name, name: contest.name })}
        </Link>{" "}
        {t("contest.one-try")} {contest.turn_seconds && t("contest.clock.starts")}
      </p>
    );
  }
  const isWatcher = isTry(deal.kind) && yourSeats(snapshot).length === 0;
  return spoiler || isWatcher ? (
    <Alert text={t(spoiler ? `spoiled.${spoiler}` : "spoiled.watching")} />
  ) : null;
}

export function Lobby({ game, snapshot, connection }: Props) {
  const { send, problem, report } = connection;
  const [picking, pick] = useState<string | null>(null);
  const [changing, setChanging] = useState(false);
  const [moving, setMoving] = useState(false);
  // So that the bots wait for this page's opening.
  const asks = isReady(snapshot) && connection.link.state === "open";
  useEffect(() => {
    if (asks) connection.notify("ready", { on: false });
  }, [asks]);
  const hosting = snapshot.you === snapshot.host;
  // The host's first job is to pass the link on, so it must not lie below the fold.
  const invitesFirst = layout.use() === "upright" && hosting;
  const alias = (seat: string) => seatOf(snapshot, seat)?.role ?? seat;
  const seatStyle = { alias, tint: (seat: string) => game.tint(alias(seat)) };
  const mark = markOf(snapshot.deal.kind);
  const picked = seatOf(snapshot, picking);

  function roleButton({ seat, role, member, bot }: Seat) {
    const own = member === snapshot.you || (hosting && bot !== null);
    if (snapshot.fixed || !own || !teamSeats(snapshot.options).includes(seat)) return null;
    return (
      <Button
        icon="dice"
        data-do="pick-role"
        {...tip(role ? t(aboutKey(role, snapshot.options)) : undefined, nameOf(role ?? seat))}
        onClick={() => pick(seat)}
      >
        {t(role ? "lobby.role.change" : "lobby.role.pick")}
      </Button>
    );
  }

  return (
    <Page game={game} kind="lobby">
      <section class="gathering">
        <header>
          <div>
            <h1>{t(`game.${game.id}`)}</h1>
            <p data-options>
              {lineOf(
                game.describe(snapshot.options),
                hasHiddenHands(snapshot.options) && t("lobby.hidden-hands"),
                mark,
              )}
            </p>
          </div>
          {hosting && !snapshot.fixed && (
            <Button icon="settings" data-do="change-game" onClick={() => setChanging(true)}>
              {t("lobby.change")}
            </Button>
          )}
        </header>
        <Stakes snapshot={snapshot} />
        {snapshot.club && (
          <p class="tables-club">
            <TablesClub id={snapshot.club} note={t("club.apart")} />
          </p>
        )}
        {invitesFirst && <Invite snapshot={snapshot} />}
        <Seats game={game} snapshot={snapshot} send={send} seatStyle={seatStyle} extra={roleButton} />
        {!snapshot.fixed && <p class="note">{t(`lobby.roles.${game.id}`)}</p>}
        <Watchers snapshot={snapshot} send={send} />
        <p>
          <Button icon="person" quiet data-do="move-device" onClick={() => setMoving(true)}>
            {t("personal.title")}
          </Button>{" "}
          <NoticesOffer snapshot={snapshot} />
        </p>
        <HouseRules snapshot={snapshot} send={send} />
        <footer>
          <Begin snapshot={snapshot} send={send} />
        </footer>
      </section>
      <aside>
        {!invitesFirst && <Invite snapshot={snapshot} />}
        <section class="field lobby-chat">
          <span>{t("chat.title")}</span>
          <ChatLines snapshot={snapshot} seatStyle={seatStyle} />
          <ChatForm snapshot={snapshot} send={send} />
        </section>
      </aside>
      {problem && !changing && <Alert text={explain(problem, alias)} close={() => report(null)} />}
      {picked && <RoleDialog {...{ game, snapshot, connection }} seat={picked} close={() => pick(null)} />}
      {moving && (
        <Dialog title={t("personal.link")} kind="narrow" close={() => setMoving(false)}>
          <PersonalLink snapshot={snapshot} />
        </Dialog>
      )}
      {changing && <OptionsDialog {...{ game, snapshot, connection }} close={() => setChanging(false)} />}
    </Page>
  );
}
