import { Moment, type Happening } from "./moment.ts";
import type { Breakpoint, Place } from "../protocol/inspector.ts";

const samePlace = (a?: Place, b?: Place) => a?.file === b?.file && a?.line === b?.line;
const sameBreakpoint = (a: Breakpoint, b: Breakpoint) =>
  samePlace(a, b) && a.method === b.method && (a.pc ?? 0) === (b.pc ?? 0);

/**
 * What the editors and the panes share: the line that is lit, the line at which the program is
 * paused, and the breakpoints. Each keeps to its text as files are edited or renamed, which fires
 * `edited`. A change of any other field here fires the event of that name.
 */
export class SourceMarks extends EventTarget {
  lit?: Place;
  /** Whether `lit` was chosen in an editor, so that panes should scroll to it. */
  litFromEditor = false;
  cursor?: Place;
  /** The line on which the cursor was last put, or the pointer came to rest. */
  chosen?: Place;
  /** The line that a page's author wants in view at first. */
  wanted?: Place;
  paused?: Place;
  breakpoints: Breakpoint[] = [];
  #last: Happening = { file: "" };

  /** The files as they are now, for translating their lines later. */
  now(): Moment {
    return new Moment(this.#last);
  }

  happen(happening: Happening) {
    const before = this.now();
    this.#last.next = happening;
    this.#last = happening;
    this.lit &&= before.toNow(this.lit);
    this.paused &&= before.toNow(this.paused);
    const moved = this.breakpoints.map((breakpoint) => before.toNow(breakpoint));
    if (moved.some((breakpoint, i) => !samePlace(breakpoint, this.breakpoints[i]))) {
      this.setBreakpoints(moved.filter(({ line, method }) => line ?? method));
    }
    this.dispatchEvent(new Event("edited"));
  }

  choose(place: Place) {
    if (samePlace(place, this.chosen)) return;
    this.chosen = place;
    this.dispatchEvent(new Event("chosen"));
  }

  want(place: Place) {
    this.wanted = place;
    this.dispatchEvent(new Event("wanted"));
  }

  light(place: Place | undefined, fromEditor = false) {
    if (samePlace(place, this.lit)) return;
    this.lit = place;
    this.litFromEditor = fromEditor;
    this.dispatchEvent(new Event("lit"));
  }

  moveCursor(place: Place) {
    this.choose(place);
    if (samePlace(place, this.cursor)) return;
    this.cursor = place;
    this.dispatchEvent(new Event("cursor"));
    this.light(place, true);
  }

  pauseAt(place: Place | undefined) {
    this.paused = place;
    this.dispatchEvent(new Event("paused"));
  }

  has(breakpoint: Breakpoint): boolean {
    return this.breakpoints.some((other) => sameBreakpoint(other, breakpoint));
  }

  toggle(breakpoint: Breakpoint) {
    this.setBreakpoints(
      this.has(breakpoint)
        ? this.breakpoints.filter((other) => !sameBreakpoint(other, breakpoint))
        : [...this.breakpoints, breakpoint],
    );
  }

  setBreakpoints(breakpoints: Breakpoint[]) {
    this.breakpoints = breakpoints.filter((a, i) => breakpoints.findIndex((b) => sameBreakpoint(a, b)) === i);
    this.dispatchEvent(new Event("breakpoints"));
  }
}

/** The attributes that tie an element to its line of source. */
export function tie({ file, line }: Place): Record<string, string> {
  return file && line ? { "data-file": file, "data-line": String(line) } : {};
}

/** Lights the elements under `root` that belong to the lit line, and lights the line of the one that is pointed at. */
export function followMarks(root: HTMLElement, marks: SourceMarks): () => void {
  const point = ({ target }: Event) => {
    const { file, line } = (target as Element).closest<HTMLElement>("[data-line]")?.dataset ?? {};
    marks.light(line ? { file, line: Number(line) } : undefined);
  };
  root.addEventListener("pointerover", point);
  root.addEventListener("focusin", point);
  root.addEventListener("pointerleave", () => marks.light(undefined));
  const relight = () => {
    for (const element of root.querySelectorAll(".lit")) element.classList.remove("lit");
    const scrolled = new Set<Element>();
    for (const element of root.querySelectorAll<HTMLElement>(`[data-line="${marks.lit?.line}"]`)) {
      if (element.dataset.file !== marks.lit?.file) continue;
      element.classList.add("lit");
      const scroller = element.closest(".scroll");
      if (marks.litFromEditor && scroller && !scrolled.has(scroller)) scrollTo(element);
      if (scroller) scrolled.add(scroller);
    }
  };
  marks.addEventListener("lit", relight);
  return relight;
}

/** Brings an element into view within its own scroller. Unlike scrollIntoView, it never moves the page. */
export function scrollTo(element: Element | null | undefined) {
  const scroller = element?.closest(".scroll");
  if (!element || !scroller) return;
  const inner = element.getBoundingClientRect();
  const outer = scroller.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    scroller.scrollTop += inner.top - outer.top - outer.height / 3;
  if (inner.left > outer.right || inner.right < outer.left) scroller.scrollLeft += inner.left - outer.left - 16;
}
