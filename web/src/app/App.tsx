import { useEffect, useErrorBoundary } from "preact/hooks";
import { reasonOf } from "../api/http.ts";
import { HomePage } from "../features/home/HomePage.tsx";
import { NewGame } from "../features/new-game/NewGame.tsx";
import { ErrorPage } from "../features/page/ErrorPage.tsx";
import { t } from "../lib/i18n/catalogue.ts";
import { language } from "../lib/i18n/language.ts";
import { recall } from "../lib/settings.ts";
import { SlotsContext } from "../table/session/slots.ts";
import { usePath } from "../ui/router.tsx";
import { Tooltip } from "../ui/Tooltip.tsx";
import { LazyRoute, lazyPageAt } from "./routes.tsx";
import { SLOTS } from "./slots.ts";
import { TablePage } from "./TablePage.tsx";

function Route({ path }: { path: string }) {
  const id = /^\/table\/([^/]+)$/.exec(path)?.[1];
  if (id) return <TablePage id={id} />;
  if (path === "/new") return <NewGame />;

  const page = lazyPageAt(path);
  return page ? <LazyRoute page={page} path={path} /> : <HomePage />;
}

function Guarded({ path }: { path: string }) {
  const [error] = useErrorBoundary(console.error);
  if (!error) return <Route path={path} />;
  return <ErrorPage title={t("error.title")} why={reasonOf(error)} retry={() => location.reload()} />;
}

export function App() {
  const path = usePath();
  useEffect(() => {
    // Only a browser with other devices or notices has anything to sync. The next load tries again.
    if (recall("synced")) import("../features/you/sync.ts").then(({ sync }) => sync()).catch(() => {});
  }, [language]);
  return (
    <SlotsContext.Provider value={SLOTS}>
      <Guarded key={path} path={path} />
      <Tooltip />
    </SlotsContext.Provider>
  );
}
