import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useRootMark, useTitle } from "../../lib/hooks.ts";
import { t } from "../../lib/i18n/catalogue.ts";
import { byKeys, focusIsLost } from "../../lib/input.ts";
import { focusFirst } from "../../table/access/focus.ts";
import type { Game } from "../../table/model/game.ts";
import { games } from "../../table/model/registry.ts";
import { Icon, Logo } from "../../ui/Icon.tsx";
import { LanguageSwitch } from "../../ui/LanguageSwitch.tsx";
import { Link } from "../../ui/router.tsx";

type Props = { title?: string; game?: Game; kind?: string; children: ComponentChildren };

/** The layout of every page but the table. A page with a title or a `kind` is drawn on a sheet. */
export function Page({ title, game = games[0], kind = "", children }: Props) {
  const product = t("ui.product");
  useRootMark("theme", title || kind ? game?.id : undefined);
  useTitle(title ? `${title} · ${product}` : product);
  useLayoutEffect(() => {
    if (byKeys() && focusIsLost()) focusFirst("main h1", "main");
  }, [title]);
  return (
    <div class={`page ${game?.id}`}>
      {game && <game.Poster />}
      <nav>
        <Link to="/" class="brand" label={t("ui.home")}>
          <Logo />
          {product}
        </Link>
        <Link to="/new" class="roomy">
          {t("new.title")}
        </Link>
        <Link to="/daily" class="roomy">
          {t("home.daily")}
        </Link>
        <Link to="/results" class="roomy">
          {t("home.results")}
        </Link>
        <Link to="/rules">{t("rules.title")}</Link>
        <Link to="/you" label={t("you.title")}>
          <Icon name="person" />
          <span class="roomy">{t("you.title")}</span>
        </Link>
        <LanguageSwitch />
      </nav>
      <main class={title || kind ? `sheet ${kind}` : "start"}>
        {title && <h1>{title}</h1>}
        {children}
      </main>
      <footer>{t("credits.independent")}</footer>
    </div>
  );
}
