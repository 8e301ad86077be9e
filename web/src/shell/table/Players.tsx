import "./players.css";
import { api } from "../api.ts";
import { aboutKey, nameOf, t } from "../catalogue.ts";
import { type Player, seatAt, sideOf } from "../protocol.ts";
import { Icon, Logo } from "../ui/Icon.tsx";
import { tip } from "../ui/Tooltip.tsx";
import { HandCard } from "./HandCard.tsx";
import { usePawn } from "./pieces.tsx";
import { useSession } from "./session.tsx";

function AskSwitch({ seat }: { seat: string }) {
  const { table, send, say } = useSession();
  const always = table.seats.some((other) => other.seat === seat && other.ask_always);
  return (
    <button
      type="button"
      class="round"
      data-do="ask"
      aria-pressed={always}
      aria-label={say("player.ask", { seat })}
      {...tip(t("settings.ask.note"), t(always ? "player.ask.on" : "player.ask.off"))}
      onClick={() => send(() => api.ask(table, seat, !always))}
    >
      <Icon name="bell" />
    </button>
  );
}

type Holding = Pick<Player, "hand" | "hand_size">;

/** The cards in sight, and a back for each of the rest. */
export function Cards({ seat, holding, pile }: { seat: string; holding: Holding; pile?: string }) {
  const { game } = useSession();
  const backs = Math.max(0, holding.hand_size - holding.hand.length);
  return (
    <>
      {game.sortHand(holding.hand).map((id, index, all) => (
        <HandCard key={`${id} ${index - all.indexOf(id)}`} seat={seat} id={id} pile={pile} />
      ))}
      {Array.from({ length: backs }, (_, index) => (
        <span key={index} class="card back" data-pile={pile} role="img" aria-label={t("card.hidden")}>
          <Logo />
        </span>
      ))}
    </>
  );
}

function Panel({ seat, player }: { seat: string; player: Player }) {
  const { game, table, view, tint, say, alias, handOver } = useSession();
  const { act, target } = usePawn(seat);
  const { hand_size, hand_limit } = player;
  // Until a seat has a role, it goes by its own name.
  const role = alias(seat);
  const face = game.faceOf?.(view, seat);
  const ability =
    role === seat ? undefined : t(face ? `about.${role}.${face}` : aboutKey(role, view.options));
  return (
    <section
      class="player"
      data-seat={seat}
      aria-label={nameOf(role)}
      aria-current={seat === view.current}
      style={{ "--tint": tint(seat) }}
    >
      <header>
        <button type="button" class="role" data-target={target} {...tip(ability, nameOf(role))} onClick={act}>
          <span class="emblem">
            <Icon path={game.emblems[role]} />
          </span>
          <b>{nameOf(role)}</b>
          <small>{nameOf(player.at)}</small>
        </button>
        {game.Badge && <game.Badge seat={seat} />}
        <span
          class="hand-size"
          data-full={hand_size >= hand_limit}
          {...tip(t("player.limit", { hand_limit }))}
        >
          {t("ui.of", { part: hand_size, whole: hand_limit })}
        </span>
        {sideOf(table, seat) === seat && !table.result && seat !== table.seat && (
          <button
            type="button"
            class="round"
            data-do="take-screen"
            aria-label={say("player.take-screen", { seat })}
            {...tip(say("player.take-screen", { seat }))}
            onClick={() => handOver(seat)}
          >
            <Icon name="eye" />
          </button>
        )}
        <AskSwitch seat={seat} />
      </header>
      <div class="hand">
        <Cards seat={seat} holding={player} />
        {game.Belongings && <game.Belongings seat={seat} />}
      </div>
      <p class="ability">{ability}</p>
    </section>
  );
}

export function Players() {
  const { game, table, view } = useSession();
  return (
    <div class="players" data-count={table.seats.length}>
      {view.players.map((player, index) => (
        <Panel key={seatAt(index)} seat={seatAt(index)} player={player} />
      ))}
      {game.Opponent && <game.Opponent />}
    </div>
  );
}
