/** The pages that are fetched when first visited, which keeps the first load small. */

import type { ComponentType } from "preact";
import { useReply } from "../api/useReply.ts";
import { ErrorPage } from "../features/page/ErrorPage.tsx";
import { PLUGINS } from "../games/index.ts";
import { t } from "../lib/i18n/catalogue.ts";
import { loadLazyTexts } from "../lib/i18n/language.ts";

/** `id` is what the address's first group matched. */
type PageProps = { id?: string };
type LazyPage = { address: RegExp; load(): Promise<ComponentType<PageProps>> };

async function loadEditor() {
  const kits = Promise.all(PLUGINS.map(async ({ game, loadKit }) => [game.id, await loadKit()] as const));
  const [{ Editor }, entries] = await Promise.all([import("../features/editor/Editor.tsx"), kits]);
  return () => <Editor kits={Object.fromEntries(entries)} />;
}

async function loadTutorial() {
  const all = Promise.all(PLUGINS.map(({ loadLesson }) => loadLesson()));
  const [{ LearnPage }, lessons] = await Promise.all([import("../features/tutorial/LearnPage.tsx"), all]);
  return ({ id }: PageProps) => <LearnPage id={id} lessons={lessons} />;
}

const LAZY_PAGES: LazyPage[] = [
  { address: /^\/rules$/, load: async () => (await import("../features/rules/RulesPage.tsx")).RulesPage },
  { address: /^\/you$/, load: async () => (await import("../features/you/YouPage.tsx")).YouPage },
  { address: /^\/clubs$/, load: async () => (await import("../features/club/ClubsPage.tsx")).ClubsPage },
  {
    address: /^\/club\/([^/]+)$/,
    load: async () => (await import("../features/club/ClubPage.tsx")).ClubPage,
  },
  { address: /^\/editor$/, load: loadEditor },
  {
    address: /^\/companion$/,
    load: async () => (await import("../features/companion/CompanionPage.tsx")).CompanionPage,
  },
  { address: /^\/learn(?:\/([^/]+))?\/?$/, load: loadTutorial },
  { address: /^\/review$/, load: async () => (await import("../features/review/ChoicePage.tsx")).ChoicePage },
  {
    address: /^\/review\/([^/]+)$/,
    load: async () => (await import("../features/review/ReviewPage.tsx")).ReviewPage,
  },
  {
    address: /^\/review\/([^/]+\/\d+(?:\/line)?)$/,
    load: async () => (await import("../features/puzzles/PuzzlePage.tsx")).ReviewTaskPage,
  },
  {
    address: /^\/puzzles$/,
    load: async () => (await import("../features/puzzles/OverviewPage.tsx")).OverviewPage,
  },
  {
    address: /^\/puzzles\/([^/]+)$/,
    load: async () => (await import("../features/puzzles/PuzzlePage.tsx")).PuzzlePage,
  },
  {
    address: /^\/deal\/([^/]+)$/,
    load: async () => (await import("../features/deals/DealPage.tsx")).DealPage,
  },
  {
    address: /^\/contests$/,
    load: async () => (await import("../features/contests/ContestsPage.tsx")).ContestsPage,
  },
  {
    address: /^\/contest\/([^/]+)$/,
    load: async () => (await import("../features/contests/ContestPage.tsx")).ContestPage,
  },
  { address: /^\/daily$/, load: async () => (await import("../features/deals/DealPage.tsx")).DailyPage },
  {
    address: /^\/results$/,
    load: async () => (await import("../features/deals/ResultsPage.tsx")).ResultsPage,
  },
];

export const lazyPageAt = (path: string) => LAZY_PAGES.find(({ address }) => address.test(path));

export function LazyRoute({ page, path }: { page: LazyPage; path: string }) {
  const { reply, problem } = useReply(() => Promise.all([page.load(), loadLazyTexts()]), [page]);
  const Page = reply?.[0];
  // Only a reload makes a browser ask again for a module that it failed to get.
  if (problem)
    return (
      <ErrorPage title={t("error.title")} why={{ code: "error.page" }} retry={() => location.reload()} />
    );
  return Page ? <Page id={page.address.exec(path)?.[1]} /> : null;
}
