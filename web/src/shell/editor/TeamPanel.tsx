import { nameOf, t } from "../catalogue.ts";
import { alphabetically } from "../language/formats.ts";
import { seatAt } from "../protocol.ts";
import { Icon } from "../ui/Icon.tsx";
import { CardList } from "./CardList.tsx";
import { useEditing } from "./editing.ts";
import { Faults, Pick, Steps } from "./fields.tsx";
import type { Kit, Pile } from "./kit.ts";
import { movePlayerCard, playerPiles } from "./playerCards.ts";
import { forgetMidTurn, listAt, type Position, put } from "./position.ts";

const FEWEST_PLAYERS = 2;

export const byName = (ids: string[]): string[] =>
  ids.toSorted((a, b) => alphabetically(nameOf(a), nameOf(b)));

/** A file's options may repeat what the players say, and would now contradict them. */
function teamChanged(draft: Position, kit: Kit): void {
  put(draft, "options.roles", undefined);
  put(draft, "options.players", undefined);
  forgetMidTurn(draft, kit.deck);
}

/** A hand, or the discards. */
export function PlayerCards({ seat, title }: { seat: string; title?: string }) {
  const { kit, position, contents } = useEditing();
  const piles = playerPiles(position);
  return (
    <CardList
      pile={piles.find(({ id }) => id === seat) as Pile}
      title={title}
      others={piles}
      choices={[...kit.ordinaryCards, ...kit.specialCards(position, contents)]}
      move={(draft, ...where) => movePlayerCard(draft, kit, ...where)}
      tool={kit.tools(position).find(({ id }) => id === "player-card")?.id}
    />
  );
}

function Player({ index, roles }: { index: number; roles: string[] }) {
  const { game, kit, position } = useEditing();
  const role = position.players[index]?.role ?? "";
  // Whoever had the role takes this player's.
  const cast = (draft: Position, next: string | undefined) => {
    for (const other of draft.players) if (other.role === next) other.role = role || null;
    put(draft, `players[${index}].role`, next ?? null);
    teamChanged(draft, kit);
  };
  return (
    <section
      class="group player-fields"
      style={{ "--tint": game.tint(role) }}
      aria-label={nameOf(seatAt(index))}
    >
      <Pick
        label={nameOf(seatAt(index))}
        icon={
          <span class="emblem">
            <Icon path={game.emblems[role]} />
          </span>
        }
        where={`players[${index}].role`}
        ids={byName(roles)}
        change={cast}
      />
      <Pick
        label={t("editor.at")}
        where={`players[${index}].at`}
        ids={byName(kit.places)}
        otherwise={kit.start}
      />
      <kit.PlayerFields index={index} />
      <PlayerCards seat={seatAt(index)} title={t("editor.hand")} />
    </section>
  );
}

export function TeamPanel() {
  const { game, kit, position, view, contents, edit } = useEditing();
  const roles = game.rolesOf({ ...position.options, ...view?.options }, contents);
  const size = position.players.length;
  const free = roles.find((role) => position.players.every((player) => player.role !== role));
  const join = (draft: Position) => {
    draft.players.push({ role: free ?? null });
    teamChanged(draft, kit);
  };
  const leave = (draft: Position) => {
    const seat = seatAt(size - 1);
    for (const card of listAt(draft, `players[${size - 1}].hand`))
      movePlayerCard(draft, kit, card, null, seat);
    draft.players.pop();
    if (draft.current === seat) delete draft.current;
    teamChanged(draft, kit);
  };
  return (
    <>
      <Steps
        label={t("new.players")}
        where="team-size"
        value={size}
        less={size > FEWEST_PLAYERS ? () => edit(leave) : undefined}
        more={size < kit.mostPlayers && free ? () => edit(join) : undefined}
      />
      <Faults where="players" only />
      {position.players.map((_, index) => (
        <Player key={index} index={index} roles={roles} />
      ))}
      {kit.OpponentFields && <kit.OpponentFields />}
    </>
  );
}
