/** What this browser remembers for every table. */

export const PACES = { normal: 1, fast: 0.45, off: 0 } as const;
export type Pace = keyof typeof PACES;

const KEY = "stemtide.animation";
let chosen: string | null = null;
try {
  chosen = localStorage.getItem(KEY);
} catch {
  // Storage is blocked: the setting lasts until the page is left.
}

export function pace(): Pace {
  if (chosen !== null && chosen in PACES) return chosen as Pace;
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "normal";
}

export function setPace(value: Pace): void {
  chosen = value;
  try {
    localStorage.setItem(KEY, value);
  } catch {
    // As above.
  }
}
