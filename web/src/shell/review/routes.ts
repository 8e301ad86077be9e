import type { LazyPage } from "../Visit.tsx";

export const routes: LazyPage[] = [
  { address: /^\/review$/, load: async () => (await import("./ChoicePage.tsx")).ChoicePage },
  { address: /^\/review\/([^/]+)$/, load: async () => (await import("./ReviewPage.tsx")).ReviewPage },
];
