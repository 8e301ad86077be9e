/** The pages that are fetched when first visited, which keeps the first load small. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadLazyTexts } from "./language/language.ts";

/** `id` is what the address's first group matched. */
export type PageProps = { id?: string };
export type LazyPage = { address: RegExp; load(): Promise<ComponentType<PageProps>> };

const lists = import.meta.glob<LazyPage[]>("./*/routes.ts", { eager: true, import: "routes" });

export const lazyPageAt = (path: string): LazyPage | undefined =>
  Object.values(lists)
    .flat()
    .find(({ address }) => address.test(path));

export function Visit({ page, path }: { page: LazyPage; path: string }) {
  const [{ Page, error }, setLoaded] = useState<{ Page?: ComponentType<PageProps>; error?: unknown }>({});
  useEffect(() => {
    Promise.all([page.load(), loadLazyTexts()]).then(
      ([Page]) => setLoaded({ Page }),
      (error) => setLoaded({ error }),
    );
  }, [page]);
  if (error) throw error;
  return Page ? <Page id={page.address.exec(path)?.[1]} /> : null;
}
