import { useState } from "preact/hooks";
import { explain, nameOf, t } from "../catalogue.ts";
import { type Game, gameOf } from "../game.ts";
import { GameChoice } from "../pages/NewGame.tsx";
import { RolePicker } from "../pages/RolePicker.tsx";
import { useContents } from "../pages/useContents.ts";
import type { Options, Room, Seat } from "../protocol.ts";
import type { Connection } from "../table/useTable.ts";
import { Alert } from "../ui/Alert.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";

/** The largest team that every game takes as it comes. */
const USUAL_MOST = 4;

type Props = { game: Game; room: Room; connection: Connection; close(): void };

export function RoleDialog({ game, room, connection, seat, close }: Props & { seat: Seat }) {
  const contents = useContents(game, connection.report);
  const taken = room.seats.filter((other) => other.seat !== seat.seat).map(({ role }) => role);
  const pick = (role: string | null) => {
    close();
    void connection.send("role", { target: seat.seat, role });
  };
  return (
    <Dialog title={t("lobby.role.title", { seat: nameOf(seat.seat) })} kind="wide" close={close}>
      <RolePicker
        art={game}
        options={room.options}
        texts="lobby.roles"
        roles={game.rolesOf(room.options, contents).filter((role) => !taken.includes(role))}
        chosen={seat.role ? [seat.role] : []}
        seats={1}
        change={([role]) => pick(role ?? null)}
      />
      <footer>
        <button type="button" class="button" data-do="draw-role" onClick={() => pick(null)}>
          <Icon name="dice" />
          {t("lobby.role.draw")}
        </button>
      </footer>
    </Dialog>
  );
}

export function OptionsDialog({ game: first, room, connection, close }: Props) {
  const [{ game, options }, setChoice] = useState({ game: first, options: room.options });
  const contents = useContents(game, connection.report);
  const choose = (id: string) => {
    const next = gameOf(id) ?? game;
    const players = Math.min(Number(options.players), USUAL_MOST);
    setChoice({ game: next, options: { ...next.defaults, players } });
  };
  // Roles are picked seat by seat.
  const change = (changes: Options) =>
    setChoice({ game, options: { ...options, ...changes, roles: undefined } });
  const save = async (event: Event) => {
    event.preventDefault();
    if (await connection.send("configure", { game: game.id, options })) close();
  };
  return (
    <Dialog title={t("lobby.change")} kind="wide" close={close}>
      <GameChoice game={game} choose={choose} />
      <form class="new-game" onSubmit={save}>
        <game.Options
          key={game.id}
          options={options}
          contents={{ ...contents, roles: [], brink_roles: [] }}
          change={change}
        />
        <footer>
          {connection.problem && <Alert text={explain(connection.problem)} />}
          <p class="note">{t("lobby.change.note")}</p>
          <button type="submit" class="button primary" data-do="save-options">
            <Icon name="check" />
            {t("ui.done")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
