import type { ComponentChildren } from "preact";
import { t } from "../../lib/i18n/catalogue.ts";

/** One part of the page. Its texts' keys begin with `you.NAME`. */
export function Card({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <section data-part={name}>
      <h2>{t(`you.${name}`)}</h2>
      {children}
    </section>
  );
}
