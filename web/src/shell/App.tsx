import { NewGame } from "./pages/NewGame.tsx";
import { Rules } from "./pages/Rules.tsx";
import { Start } from "./pages/Start.tsx";
import { usePath } from "./router.tsx";
import { TablePage } from "./table/TablePage.tsx";
import { Tooltip } from "./ui/Tooltip.tsx";

function Page({ path }: { path: string }) {
  const id = /^\/table\/([^/]+)$/.exec(path)?.[1];
  if (id) return <TablePage key={id} id={id} />;
  if (path === "/new") return <NewGame />;
  if (path === "/rules") return <Rules />;
  return <Start />;
}

export function App() {
  return (
    <>
      <Page path={usePath()} />
      <Tooltip />
    </>
  );
}
