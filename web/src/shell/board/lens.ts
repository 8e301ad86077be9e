/** The part of the board that is in sight. Panning is the browser's own scrolling, with its momentum. */
import { layout } from "../layout.ts";
import { pace } from "../settings.ts";

export type Point = { x: number; y: number };

const BOARD = { width: 1280, height: 520 };
const CLOSEST = 2.5;
/** How far, in pixels, the board can be pulled out from under what is pinned over its edges. */
const SLACK = { x: 24, y: 64 };
/** The board units around a place that count as its own, and must be in sight with it. */
const CELL = { x: 60, y: 60 };

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export class Lens {
  /** At 1 a board unit is a sixteenth of a rem. */
  zoom = 1;
  /** The zoom that shows the whole board. */
  whole = 1;
  /** The zoom that the board opens with. For fingers it is never under 1, where a place is 44 px tall. */
  opening = 1;
  readonly viewport: HTMLElement;
  private readonly board: HTMLElement;
  private readonly changed: () => void;
  private unit = 1;
  private width = 0;
  /** What was last asked for, until the player pans. It stays in sight while the frame changes size. */
  private subject: Point[] = [];

  constructor(viewport: HTMLElement, board: HTMLElement, changed: () => void) {
    this.viewport = viewport;
    this.board = board;
    this.changed = changed;
  }

  get closest(): number {
    return Math.max(CLOSEST, this.whole);
  }

  /** The middle of the frame, in the window's pixels. */
  private get middle(): Point {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** Takes in the frame's size. A zoom that the player chose is kept. */
  measure(): void {
    const { width, height } = this.viewport.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const [wasOpening, wasWhole] = [this.zoom === this.opening, this.zoom === this.whole];
    const turned = width !== this.width;
    this.width = width;
    this.unit = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const fit = Math.min(width / BOARD.width, height / BOARD.height) / this.unit;
    this.whole = fit > 0.995 ? 1 : fit;
    this.opening = layout.get() === "desk" ? this.whole : 1;
    this.zoomTo(wasOpening ? this.opening : wasWhole ? this.whole : this.zoom);
    this.show(this.subject, { centre: turned, glide: false });
  }

  /** The board's point under a point of the window. */
  under({ x, y }: Point): Point {
    const { left, top, width } = this.board.getBoundingClientRect();
    const scale = width / BOARD.width;
    return { x: (x - left) / scale, y: (y - top) / scale };
  }

  /** Zooms, and pans so that the board's point `held` lies under the window's point `at`. */
  zoomTo(zoom: number, at = this.middle, held = this.under(at)): void {
    this.zoom = clamp(zoom, this.whole, this.closest);
    const scale = this.zoom * this.unit;
    const loose = layout.get() === "desk" ? 0 : Math.min(1, (this.zoom - this.whole) * 5);
    const size = (units: number, slack: number) =>
      this.zoom === this.whole ? "" : `${units * scale + 2 * slack * loose}px`;
    const extent = this.board.parentElement as HTMLElement;
    extent.style.width = size(BOARD.width, SLACK.x);
    extent.style.height = size(BOARD.height, SLACK.y);
    this.board.style.scale = this.zoom === 1 ? "" : String(this.zoom);
    const now = this.under(at);
    this.viewport.scrollBy((held.x - now.x) * scale, (held.y - now.y) * scale);
    this.changed();
  }

  /** The player has taken over. */
  release(): void {
    this.subject = [];
  }

  /** Brings the first point into sight, with as many of the others as fit. What is in sight stays put. */
  show(points: Point[], { centre = false, glide = true } = {}): void {
    this.subject = points;
    const [first] = points;
    if (!first) return;
    const scale = this.zoom * this.unit;
    const here = this.under(this.middle);
    const reach = {
      x: Math.max(0, this.viewport.clientWidth / 2 / scale - CELL.x),
      y: Math.max(0, this.viewport.clientHeight / 2 / scale - CELL.y),
    };
    const span = (some: Point[], axis: keyof Point) => {
      const values = some.map((point) => point[axis]);
      return [Math.min(...values), Math.max(...values)] as const;
    };
    const axes = ["x", "y"] as const;
    const shown = [first];
    for (const point of points) {
      const spans = axes.map((axis) => [...span([...shown, point], axis), reach[axis]] as const);
      if (spans.every(([low, high, most]) => high - low <= 2 * most)) shown.push(point);
    }
    const inSight = (point: Point) => axes.every((axis) => Math.abs(point[axis] - here[axis]) <= reach[axis]);
    if (!centre && shown.every(inSight)) return;
    const shift = (axis: keyof Point) => {
      const [low, high] = span(shown, axis);
      return ((low + high) / 2 - here[axis]) * scale;
    };
    this.viewport.scrollTo({
      left: this.viewport.scrollLeft + shift("x"),
      top: this.viewport.scrollTop + shift("y"),
      behavior: glide && pace() !== "off" && !CALM.matches ? "smooth" : "instant",
    });
  }
}
