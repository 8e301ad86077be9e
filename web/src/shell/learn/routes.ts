import type { LazyPage } from "../Visit.tsx";

export const routes: LazyPage[] = [
  {
    address: /^\/learn(?:\/([^/]+))?\/?$/,
    load: () => import("./LearnPage.tsx").then(({ LearnPage }) => LearnPage),
  },
];
