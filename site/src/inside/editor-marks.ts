import { Prec, StateEffect, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, gutter, GutterMarker, keymap, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { h } from "../ui/dom.ts";
import type { Place } from "../protocol/inspector.ts";
import type { SourceMarks } from "./source.ts";

const refresh = StateEffect.define<null>();

/** How long the pointer must stay still to have chosen a line, and not just be on its way across it. */
const restMs = 350;

class Dot extends GutterMarker {
  override toDOM() {
    return h("span", { class: "cm-breakpoint" });
  }
}
const dot = new Dot();

const theme = EditorView.theme({
  ".cm-breakpoints": { width: "18px", cursor: "pointer" },
  ".cm-breakpoints .cm-gutterElement": { display: "grid", placeItems: "center" },
  ".cm-breakpoint, .cm-breakpoints .cm-gutterElement:empty:hover::before": {
    content: '""',
    width: "11px",
    height: "11px",
    borderRadius: "50%",
    background: "var(--bad)",
  },
  ".cm-breakpoints .cm-gutterElement:empty:hover::before": { opacity: "0.35" },
  "&.cm-data .cm-breakpoints": { visibility: "hidden" },
  ".cm-line.cm-lit": { backgroundColor: "color-mix(in srgb, #f0b400 20%, transparent) !important" },
  ".cm-line.cm-paused": {
    backgroundColor: "color-mix(in srgb, var(--accent) 16%, transparent) !important",
    boxShadow: "inset 3px 0 var(--accent)",
  },
});

/** An editor is labelled with the present name of its file. */
function fileOf(state: EditorState): string {
  const attributes = state.facet(EditorView.contentAttributes);
  return attributes.map((given) => ("aria-label" in given ? given["aria-label"] : "")).find(Boolean) ?? "";
}

const isCode = (state: EditorState) => /\.(java|smali)$/i.test(fileOf(state));

function placeAt({ state }: EditorView, position: number): Place {
  return { file: fileOf(state), line: state.doc.lineAt(position).number };
}

function startOf({ state }: EditorView, { file, line }: Place = {}): number | undefined {
  return file === fileOf(state) && line && line <= state.doc.lines ? state.doc.line(line).from : undefined;
}

/** Only the editor scrolls: in a lesson, the page must stay where the reader has it. */
function scrollTo(view: EditorView, place: Place | undefined, share = 1 / 3) {
  const position = startOf(view, place);
  if (position === undefined) return;
  view.requestMeasure({
    read() {
      const { top, bottom } = view.lineBlockAt(position);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isInView = top >= scrollTop && bottom + 20 <= scrollTop + clientHeight;
      return isInView ? undefined : top - clientHeight * share;
    },
    write(top) {
      if (top !== undefined) view.scrollDOM.scrollTop = top;
    },
  });
}

/** Tells the marks of each edit and rename, and redraws the editor when they change. */
function follow(marks: SourceMarks): Extension {
  return ViewPlugin.define((view) => {
    const controller = new AbortController();
    const { signal } = controller;
    // An edit moves the marks, and an editor cannot be updated while it is being updated.
    const redraw = () => queueMicrotask(() => signal.aborted || view.dispatch({ effects: refresh.of(null) }));
    for (const type of ["lit", "breakpoints", "paused"]) marks.addEventListener(type, redraw, { signal });
    marks.addEventListener("paused", () => scrollTo(view, marks.paused), { signal });
    marks.addEventListener("lit", () => marks.litFromEditor || scrollTo(view, marks.lit), { signal });
    marks.addEventListener("wanted", () => scrollTo(view, marks.wanted, 0.1), { signal });
    return {
      update({ startState, state, changes, docChanged }: ViewUpdate) {
        const file = fileOf(startState);
        if (docChanged) marks.happen({ file, edit: { before: startState.doc, changes, after: state.doc } });
        if (fileOf(state) !== file) marks.happen({ file, renamedTo: fileOf(state) });
      },
      destroy: () => controller.abort(),
    };
  });
}

function pointer(marks: SourceMarks): Extension {
  let resting: ReturnType<typeof setTimeout> | undefined;
  return EditorView.domEventObservers({
    pointermove(event, view) {
      const position = view.posAtCoords(event);
      const place = position === null ? undefined : placeAt(view, position);
      marks.light(place, true);
      clearTimeout(resting);
      if (place) resting = setTimeout(() => marks.choose(place), restMs);
    },
    pointerleave(_, view) {
      clearTimeout(resting);
      marks.light(view.hasFocus ? marks.cursor : undefined, true);
    },
  });
}

function margin(marks: SourceMarks): Extension {
  const toggleAt = (view: EditorView, position: number) => {
    if (isCode(view.state)) marks.toggle(placeAt(view, position));
    return true;
  };
  const isRefresh = ({ transactions }: ViewUpdate) =>
    transactions.some(({ effects }) => effects.some((effect) => effect.is(refresh)));
  return [
    Prec.high(
      gutter({
        class: "cm-breakpoints",
        renderEmptyElements: true,
        lineMarker: (view, line) => (marks.has(placeAt(view, line.from)) ? dot : null),
        lineMarkerChange: isRefresh,
        domEventHandlers: { click: (view, line) => toggleAt(view, line.from) },
      }),
    ),
    EditorView.editorAttributes.of(({ state }) => (isCode(state) ? null : { class: "cm-data" })),
    keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  ];
}

/** Ties a file's editor to the panes: its lit and paused lines and, if there is a debugger, its breakpoints. */
export function editorMarks(marks: SourceMarks, breakpoints: boolean): Extension {
  const lines = EditorView.decorations.of((view) => {
    const line = (place: Place | undefined, name: string) => {
      const position = startOf(view, place);
      return position === undefined ? [] : [Decoration.line({ class: name }).range(position)];
    };
    return Decoration.set([...line(marks.lit, "cm-lit"), ...line(marks.paused, "cm-paused")], true);
  });
  const cursor = EditorView.updateListener.of(({ selectionSet, view }) => {
    if (selectionSet) marks.moveCursor(placeAt(view, view.state.selection.main.head));
  });
  return [theme, follow(marks), lines, pointer(marks), cursor, breakpoints ? margin(marks) : []];
}
