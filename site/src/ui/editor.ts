import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Prec, StateEffect, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Diagnostic } from "../api/types.ts";
import { smali } from "./smali.ts";
import { markTarget, targetLine } from "./target-line.ts";

export interface EditorEvents {
  onChange?: (text: string) => void;
  onRun: () => unknown;
}

// The colours are the page's variables, so one theme serves light and dark.
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.modifier, tags.bool, tags.null], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.character], color: "var(--code-string)" },
  { tag: [tags.number, tags.labelName], color: "var(--code-number)" },
  { tag: tags.typeName, color: "var(--code-type)" },
  { tag: [tags.meta, tags.function(tags.variableName)], color: "var(--code-call)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", backgroundColor: "var(--surface)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code-font)" },
  ".cm-content": { padding: "10px 0" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  ".cm-gutters": { color: "var(--muted)", backgroundColor: "var(--surface)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
  ".cm-activeLineGutter": { color: "var(--text)" },
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--active-line)" },
  ".cm-line.cm-target": { boxShadow: "inset 3px 0 var(--bad)", background: "var(--target-line) !important" },
  ".cm-selectionBackground": { background: "var(--selection) !important" },
  ".cm-selectionMatch": { backgroundColor: "var(--match)" },
  ".cm-searchMatch, .cm-searchMatch.cm-searchMatch-selected": { backgroundColor: "var(--match)" },
  ".cm-searchMatch-selected": { outline: "1px solid var(--text)" },
  ".cm-panels, .cm-tooltip, .cm-foldPlaceholder": {
    color: "var(--text)",
    backgroundColor: "var(--page)",
    borderColor: "var(--line)",
  },
  ".cm-button, .cm-textfield": { color: "var(--text)", background: "var(--surface)" },
});

/** What follows from a file's name. The panes read the name from the label, and so follow a rename. */
function namedAs(name: string): Extension {
  const attributes = { "aria-label": name, "aria-description": "Press Escape, then Tab, to leave the editor" };
  return [
    /\.smali$/i.test(name) ? smali : [],
    /\.java$/i.test(name) ? java() : [],
    EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
  ];
}

/** One file's editor. It keeps its undo history, cursor and scroll position while it is out of sight or renamed. */
export class Editor {
  readonly #view: EditorView;
  readonly #named = new Compartment();
  /** CodeMirror holds lines. A program that reads the file should find them ended as they were. */
  readonly #lineEnd: string;
  /** A browser forgets this when an element leaves the page. */
  #scroll = { top: 0, left: 0 };

  constructor(name: string, text: string, { onChange, onRun }: EditorEvents) {
    const run = () => {
      onRun();
      return true;
    };
    const extensions = [
      basicSetup,
      Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      this.#named.of(namedAs(name)),
      syntaxHighlighting(highlighting),
      theme,
      lintGutter(),
      targetLine,
      EditorView.updateListener.of((update) => update.docChanged && onChange?.(this.text)),
    ];
    this.#lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    this.#view = new EditorView({ state: EditorState.create({ doc: text, extensions }) });
    const scroller = this.#view.scrollDOM;
    scroller.addEventListener("scroll", () => {
      if (scroller.isConnected) this.#scroll = { top: scroller.scrollTop, left: scroller.scrollLeft };
    });
  }

  get text(): string {
    const { doc } = this.#view.state;
    return doc.sliceString(0, doc.length, this.#lineEnd);
  }

  /** Replaces the text, as one step that can be undone. Marks on its unchanged start and end stay where they are. */
  set text(text: string) {
    const before = this.#view.state.doc.toString();
    const after = this.#view.state.toText(text).toString();
    if (before === after) return;
    const shorter = Math.min(before.length, after.length);
    let from = 0;
    while (from < shorter && before[from] === after[from]) from++;
    let tail = 0;
    while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    const changes = { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  rename(name: string) {
    this.#view.dispatch({ effects: this.#named.reconfigure(namedAs(name)) });
  }

  showIn(parent: HTMLElement) {
    if (this.#view.dom.parentNode === parent) return;
    parent.replaceChildren(this.#view.dom);
    this.#view.setRoot(parent.getRootNode() as Document | ShadowRoot);
    this.#view.scrollDOM.scrollTo(this.#scroll);
  }

  extend(extension: Extension) {
    this.#view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }

  /** Marks errors in the margin. */
  mark(diagnostics: Diagnostic[]) {
    const { state } = this.#view;
    const marks = diagnostics.map(({ line, column, message }) => {
      const from = this.#positionOf(line, column);
      return { from, to: state.wordAt(from)?.to ?? from, severity: "error" as const, message };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** Puts the cursor on a line, marks it, and scrolls the editor to it. The page stays where it is. */
  goTo(line: number, column?: number) {
    const anchor = this.#positionOf(line, column);
    this.#view.dispatch({ selection: { anchor }, effects: markTarget.of(anchor) });
    const { top, bottom } = this.#view.lineBlockAt(anchor);
    const scroller = this.#view.scrollDOM;
    const isInView = top >= scroller.scrollTop && 2 * bottom - top <= scroller.scrollTop + scroller.clientHeight;
    if (!isInView) scroller.scrollTop = top - scroller.clientHeight / 3;
  }

  /** Brings the cursor into view, and takes the keyboard unless that would open one over the screen. */
  attend() {
    this.#view.dispatch({ scrollIntoView: true });
    if (!matchMedia("(pointer: coarse)").matches) this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /** Without a column, it is where the line's text starts. */
  #positionOf(line: number, column?: number): number {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const offset = column ? column - 1 : text.search(/\S|$/);
    return Math.min(from + offset, to);
  }
}
