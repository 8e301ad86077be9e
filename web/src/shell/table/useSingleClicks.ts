import { useRef } from "preact/hooks";

/** Clicks on one spot that lie further apart than this are each meant. */
const DOUBLE_CLICK_MS = 350;

/**
 * A capturing handler that drops the second half of a double click. The server answers between the two,
 * so it would play the move again, or answer the next question unread.
 */
export function useSingleClicks(): (click: MouseEvent) => void {
  const last = useRef(0);
  return (click) => {
    const harmless = click.target instanceof Element && click.target.closest('[data-do="undo"], input');
    if (click.detail > 1 && click.timeStamp - last.current < DOUBLE_CLICK_MS && !harmless) {
      click.stopPropagation();
      click.preventDefault();
    } else last.current = click.timeStamp;
  };
}
