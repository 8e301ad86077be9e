/** What surrounds the editor's board and panels. */
import "./tabs.css";
import { useEffect } from "preact/hooks";
import { nameOf, t } from "../catalogue.ts";
import { Link } from "../router.tsx";
import { Icon, Logo } from "../ui/Icon.tsx";
import { placesOf } from "./EditedBoard.tsx";
import { homeOf, TABS, type Tab, useEditing, wording } from "./editing.ts";
import { SIGNS } from "./tools.tsx";

export function Header() {
  const { undo, redo } = useEditing();
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const typing = event.target instanceof HTMLTextAreaElement;
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
  return (
    <header class="editor-bar" data-repeatable>
      <Link to="/" class="brand" label={t("ui.home")}>
        <Logo />
      </Link>
      <h1>{t("editor.title")}</h1>
      <button
        type="button"
        class="round"
        data-do="undo"
        aria-label={t("editor.undo")}
        aria-disabled={!undo}
        onClick={undo}
      >
        <Icon name="undo" />
      </button>
      <button
        type="button"
        class="round"
        data-do="redo"
        aria-label={t("editor.redo")}
        aria-disabled={!redo}
        onClick={redo}
      >
        <Icon path={SIGNS.redo} />
      </button>
    </header>
  );
}

type TabsProps = { tab: Tab; open(tab: Tab): void; tall: boolean; setTall(tall: boolean): void };

/** On a phone a `tall` panel takes the map's place. */
export function Tabs({ tab, open, tall, setTall }: TabsProps) {
  const { kit, problems } = useEditing();
  return (
    <nav class="editor-tabs" aria-label={t("editor.tabs")}>
      {TABS.map((id) => (
        <button key={id} type="button" data-page={id} aria-current={id === tab} onClick={() => open(id)}>
          {t(`editor.tab.${id}`)}
          {problems.some((problem) => homeOf(problem, kit) === id) && <Icon path={SIGNS.fault} />}
        </button>
      ))}
      <button
        type="button"
        data-do="tall"
        aria-label={t("editor.tall")}
        aria-pressed={tall}
        onClick={() => setTall(!tall)}
      >
        <Icon path={tall ? SIGNS.down : SIGNS.up} />
      </button>
    </nav>
  );
}

/** The problems that the open tab does not show. Each leads to its field or place. */
export function Elsewhere({ tab }: { tab: Tab }) {
  const editing = useEditing();
  const { kit, problems, alias, show } = editing;
  return (
    <div class="elsewhere" aria-live="polite">
      {problems.map((problem) => {
        const home = homeOf(problem, kit);
        if (home === tab) return null;
        const [place, ...more] = home === "map" ? placesOf(problem, editing) : [];
        const where = place && more.length === 0 ? nameOf(place) : t(`editor.tab.${home}`);
        return (
          <button
            key={problem.details.where}
            type="button"
            class="fault"
            data-problem={problem.details.where}
            onClick={() => show(problem)}
          >
            <Icon path={SIGNS.fault} />
            <span>{t("language.located", { where, text: wording(problem, alias) })}</span>
          </button>
        );
      })}
    </div>
  );
}
