import "./table.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../api.ts";
import { explain, t, wordedBy } from "../catalogue.ts";
import { type Game, gameOf } from "../game.ts";
import { Frame } from "../pages/Frame.tsx";
import { playerOf, type Table } from "../protocol.ts";
import { Link } from "../router.tsx";
import { pace } from "../settings.ts";
import { Alert } from "../ui/Alert.tsx";
import { ActionBar } from "./ActionBar.tsx";
import { Announcement } from "./Announcement.tsx";
import { Curtain } from "./Curtain.tsx";
import { EndScreen } from "./EndScreen.tsx";
import { hover } from "./hover.ts";
import { Log } from "./Log.tsx";
import { Players } from "./Players.tsx";
import { type Session, SessionContext } from "./session.tsx";
import { TopBar } from "./TopBar.tsx";
import { OrderTray, PileTray } from "./Trays.tsx";
import { useCurtain } from "./useCurtain.ts";
import { usePicker } from "./usePicker.ts";
import { usePlayback } from "./usePlayback.ts";
import { type Connection, useTable } from "./useTable.ts";
import { useTravel } from "./useTravel.ts";

function OpenTable({ game, sent, connection }: { game: Game; sent: Table; connection: Connection }) {
  const table = useMemo(
    () => ({ ...sent, moves: game.offer?.(sent.moves, sent.view) ?? sent.moves }),
    [sent],
  );
  const { problem, sending, report, send, reload } = connection;
  const { view, happening, log, skip } = usePlayback(game, table);
  const play = (lines: string[]) => void send(() => api.play(table, lines));
  const moves = happening ? [] : table.moves;
  const awaitedMoves = moves.filter((move) => game.choices.includes(move.verb));
  const picker = usePicker(game, table, awaitedMoves, play, report);
  const acting = !table.secrets || table.seat === view.current;
  const travel = useTravel(game, table, view, acting && !happening && !picker.question);
  const { awaited, handOver, lift } = useCurtain(game, table, connection);
  const [, redraw] = useState(0);

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      skip();
      picker.cancel();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  // A card that leaves the page under the pointer never reports that the pointer left it.
  useEffect(() => hover(null), [table]);

  const alias = (id: string) => playerOf(view, id)?.role ?? id;
  const session: Session = {
    ...{ game, table, view, happening, log, moves, picker, travel, play, send, handOver, alias },
    say: (key, details) => t(wordedBy(game.id, key), details, alias),
    tint: (id) => game.tint(alias(id)),
  };

  return (
    <SessionContext.Provider value={session}>
      <main
        class={`table ${game.id}`}
        data-pace={pace()}
        data-version={table.version}
        data-waiting={table.view.waiting}
        aria-busy={sending || picker.fetching || happening !== null}
      >
        {awaited && !happening ? (
          <Curtain seat={awaited} lift={lift} />
        ) : (
          <>
            <TopBar settingsChanged={() => redraw((count) => count + 1)} />
            <div class="stage">
              <div class="board">
                <game.Board />
                <Log />
              </div>
            </div>
            <ActionBar />
            <Players />
            <PileTray />
            {view.waiting === "order" && !happening && <OrderTray key={table.version} />}
            {happening && <Announcement skip={skip} />}
            {table.result && !happening && <EndScreen result={table.result} report={report} />}
          </>
        )}
        {problem && (
          <Alert
            text={explain(problem, alias)}
            retry={problem.code.startsWith("error.") ? reload : undefined}
            close={() => report(null)}
          />
        )}
      </main>
    </SessionContext.Provider>
  );
}

export function TablePage({ id }: { id: string }) {
  const connection = useTable(id);
  const { table, problem, reload } = connection;
  const game = table && gameOf(table.game);
  if (table && game) return <OpenTable game={game} sent={table} connection={connection} />;
  if (!table && !problem) return null;
  return (
    <Frame title={t("table-page.failed")}>
      <Alert text={problem ? explain(problem) : t("error.game")} retry={reload} />
      <p>
        <Link to="/" class="button primary">
          {t("table-page.leave")}
        </Link>
      </p>
    </Frame>
  );
}
