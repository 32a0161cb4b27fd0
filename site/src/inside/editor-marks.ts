import { Prec, StateEffect, type Extension } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker, keymap, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { h } from "../ui/dom.ts";
import type { Place } from "./protocol/code.ts";
import type { SourceMarks } from "./source.ts";

const refresh = StateEffect.define<null>();

class Dot extends GutterMarker {
  override toDOM() {
    return h("span", { class: "cm-breakpoint" });
  }
}
const dot = new Dot();

const theme = EditorView.theme({
  ".cm-breakpoints": { width: "18px", cursor: "pointer" },
  ".cm-breakpoints .cm-gutterElement": { display: "grid", placeItems: "center" },
  ".cm-breakpoint, .cm-breakpoints .cm-gutterElement:empty:hover::before": { content: '""', width: "11px", height: "11px", borderRadius: "50%", background: "var(--bad)" },
  ".cm-breakpoints .cm-gutterElement:empty:hover::before": { opacity: "0.35" },
  ".cm-line.cm-lit": { backgroundColor: "color-mix(in srgb, #f0b400 20%, transparent) !important" },
  ".cm-line.cm-paused": { backgroundColor: "color-mix(in srgb, var(--accent) 16%, transparent) !important", boxShadow: "inset 3px 0 var(--accent)" },
});

/** Ties one file's editor to the panes: its lit and paused lines and, if there is a debugger, its breakpoints. */
export function editorMarks(file: string, marks: SourceMarks, breakpoints: boolean): Extension {
  const placeAt = (view: EditorView, position: number) => ({ file, line: view.state.doc.lineAt(position).number });
  const startOf = (view: EditorView, place?: Place) =>
    place?.file === file && place.line && place.line <= view.state.doc.lines ? view.state.doc.line(place.line).from : undefined;

  /** A breakpoint keeps to its text as lines come and go above it. */
  function carry({ startState, changes, state }: ViewUpdate) {
    const moved = marks.breakpoints.map((breakpoint) => {
      if (breakpoint.file !== file || !breakpoint.line || breakpoint.line > startState.doc.lines) return breakpoint;
      const { from, text } = startState.doc.line(breakpoint.line);
      return { file, line: state.doc.lineAt(changes.mapPos(from + Math.max(text.search(/\S/), 0), 1)).number };
    });
    if (moved.some(({ line }, i) => line !== marks.breakpoints[i]?.line)) marks.setBreakpoints(moved);
  }

  const follow = ViewPlugin.define((view) => {
    const controller = new AbortController();
    const on = (type: string, listener: () => void) => marks.addEventListener(type, listener, { signal: controller.signal });
    for (const type of ["lit", "breakpoints", "paused"]) on(type, () => view.dispatch({ effects: refresh.of(null) }));
    on("paused", () => {
      const position = startOf(view, marks.paused);
      if (position === undefined) return;
      // Only the editor scrolls: in a lesson, the page must stay where the reader has it.
      const { top, bottom } = view.lineBlockAt(position);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + 20 > scrollTop + clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 3;
    });
    return { destroy: () => controller.abort() };
  });

  const lines = EditorView.decorations.of((view) => {
    const line = (place: Place | undefined, name: string) => {
      const position = startOf(view, place);
      return position === undefined ? [] : [Decoration.line({ class: name }).range(position)];
    };
    return Decoration.set([...line(marks.lit, "cm-lit"), ...line(marks.paused, "cm-paused")], true);
  });

  const pointer = EditorView.domEventObservers({
    pointermove(event, view) {
      const position = view.posAtCoords(event);
      marks.light(position === null ? undefined : placeAt(view, position), true);
    },
    pointerleave: (_, view) => marks.light(view.hasFocus ? marks.cursor : undefined),
  });

  const updates = EditorView.updateListener.of((update) => {
    if (update.docChanged) carry(update);
    if (update.selectionSet) marks.moveCursor(placeAt(update.view, update.state.selection.main.head));
  });

  const toggleAt = (view: EditorView, position: number) => {
    marks.toggle(placeAt(view, position));
    return true;
  };
  const margin = [
    Prec.high(
      gutter({
        class: "cm-breakpoints",
        renderEmptyElements: true,
        lineMarker: (view, line) => (marks.has(placeAt(view, line.from)) ? dot : null),
        lineMarkerChange: (update) => update.transactions.some(({ effects }) => effects.some((effect) => effect.is(refresh))),
        domEventHandlers: { click: (view, line) => toggleAt(view, line.from) },
      }),
    ),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
  return [theme, follow, lines, pointer, updates, breakpoints ? margin : []];
}
