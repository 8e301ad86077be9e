import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Attributes that give an element a tip on hover, focus and click. */
export function tip(text: string | undefined, title?: string) {
  return { "data-tip": text, "data-tip-title": title, "aria-description": text };
}

const GAP = 8;
const SHOWN_BY = ["pointerover", "focusin", "click"];

/** The page's one tip, kept inside the window. */
export function Tooltip() {
  const [owner, setOwner] = useState<HTMLElement | null>(null);
  const [, redraw] = useState(0);
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const show = ({ target }: Event) =>
      setOwner(target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null);
    const dismiss = ({ key }: KeyboardEvent) => key === "Escape" && setOwner(null);
    for (const name of SHOWN_BY) addEventListener(name, show);
    addEventListener("keydown", dismiss);
    return () => {
      for (const name of SHOWN_BY) removeEventListener(name, show);
      removeEventListener("keydown", dismiss);
    };
  }, []);

  // A move can change or remove the element under a resting pointer.
  useEffect(() => {
    if (!owner) return;
    const watcher = new MutationObserver(() => (owner.isConnected ? redraw((n) => n + 1) : setOwner(null)));
    watcher.observe(owner, { attributeFilter: ["data-tip"] });
    watcher.observe(document.body, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, [owner]);

  useLayoutEffect(() => {
    if (!owner || !box.current) return;
    const around = owner.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = box.current;
    const left = Math.min(around.left + (around.width - width) / 2, innerWidth - width - GAP);
    style.left = `${Math.max(GAP, left)}px`;
    style.top = `${around.top > height + 2 * GAP ? around.top - height - GAP : around.bottom + GAP}px`;
  });

  if (!owner?.dataset.tip) return null;
  return (
    <div class="tooltip" role="tooltip" ref={box}>
      {owner.dataset.tipTitle && <strong>{owner.dataset.tipTitle}</strong>}
      {owner.dataset.tip}
    </div>
  );
}
