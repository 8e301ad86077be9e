import type { LazyPage } from "../Visit.tsx";

export const routes: LazyPage[] = [
  { address: /^\/deal\/([^/]+)$/, load: async () => (await import("./DealPage.tsx")).DealPage },
  { address: /^\/daily$/, load: async () => (await import("./DealPage.tsx")).DailyPage },
  { address: /^\/results$/, load: async () => (await import("./ResultsPage.tsx")).ResultsPage },
];
