import { useErrorBoundary } from "preact/hooks";
import { reasonOf } from "./api.ts";
import { explain } from "./catalogue.ts";
import { NewGame } from "./pages/NewGame.tsx";
import { Rules } from "./pages/Rules.tsx";
import { Start } from "./pages/Start.tsx";
import { usePath } from "./router.tsx";
import { TablePage } from "./table/TablePage.tsx";
import { Alert } from "./ui/Alert.tsx";
import { Tooltip } from "./ui/Tooltip.tsx";
import { lazyPageAt, Visit } from "./Visit.tsx";

function Page({ path }: { path: string }) {
  const id = /^\/table\/([^/]+)$/.exec(path)?.[1];
  if (id) return <TablePage key={id} id={id} />;
  if (path === "/new") return <NewGame />;
  if (path === "/rules") return <Rules />;
  const page = lazyPageAt(path);
  return page ? <Visit key={path} page={page} path={path} /> : <Start />;
}

export function App() {
  const path = usePath();
  const [error] = useErrorBoundary(console.error);
  if (error) return <Alert text={explain(reasonOf(error))} retry={() => location.reload()} />;
  return (
    <>
      <Page path={path} />
      <Tooltip />
    </>
  );
}
