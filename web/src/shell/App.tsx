import { useErrorBoundary } from "preact/hooks";
import { reasonOf } from "./api.ts";
import { t } from "./catalogue.ts";
import { Failure } from "./pages/Failure.tsx";
import { NewGame } from "./pages/NewGame.tsx";
import { Rules } from "./pages/Rules.tsx";
import { Start } from "./pages/Start.tsx";
import { usePath } from "./router.tsx";
import { TablePage } from "./table/TablePage.tsx";
import { Tooltip } from "./ui/Tooltip.tsx";
import { lazyPageAt, Visit } from "./Visit.tsx";

function Page({ path }: { path: string }) {
  const id = /^\/table\/([^/]+)$/.exec(path)?.[1];
  if (id) return <TablePage id={id} />;
  if (path === "/new") return <NewGame />;
  if (path === "/rules") return <Rules />;
  const page = lazyPageAt(path);
  return page ? <Visit page={page} path={path} /> : <Start />;
}

function Guarded({ path }: { path: string }) {
  const [error] = useErrorBoundary(console.error);
  if (!error) return <Page path={path} />;
  return <Failure title={t("error.title")} why={reasonOf(error)} retry={() => location.reload()} />;
}

export function App() {
  const path = usePath();
  return (
    <>
      <Guarded key={path} path={path} />
      <Tooltip />
    </>
  );
}
