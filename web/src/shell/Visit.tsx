/** The pages that are fetched when first visited, which keeps the first load small. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "./catalogue.ts";
import { loadLazyTexts } from "./language/language.ts";
import { Failure } from "./pages/Failure.tsx";

/** `id` is what the address's first group matched. */
export type PageProps = { id?: string };
export type LazyPage = { address: RegExp; load(): Promise<ComponentType<PageProps>> };

const lists = import.meta.glob<LazyPage[]>("./*/routes.ts", { eager: true, import: "routes" });

export const lazyPageAt = (path: string): LazyPage | undefined =>
  Object.values(lists)
    .flat()
    .find(({ address }) => address.test(path));

export function Visit({ page, path }: { page: LazyPage; path: string }) {
  const [{ Page, failed }, setLoaded] = useState<{ Page?: ComponentType<PageProps>; failed?: true }>({});
  useEffect(() => {
    Promise.all([page.load(), loadLazyTexts()]).then(
      ([Page]) => setLoaded({ Page }),
      () => setLoaded({ failed: true }),
    );
  }, [page]);
  // Only a reload makes a browser ask again for a module that it failed to get.
  if (failed)
    return <Failure title={t("error.title")} why={{ code: "error.page" }} retry={() => location.reload()} />;
  return Page ? <Page id={page.address.exec(path)?.[1]} /> : null;
}
