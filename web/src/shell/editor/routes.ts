import type { LazyPage } from "../Visit.tsx";

export const routes: LazyPage[] = [
  { address: /^\/editor$/, load: () => import("./Editor.tsx").then(({ Editor }) => Editor) },
];
