import { indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec, StateEffect, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Diagnostic } from "../api/types.ts";
import { smali } from "./smali.ts";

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
  "&.cm-focused .cm-activeLine": { backgroundColor: "var(--active-line)" },
  ".cm-selectionBackground": { background: "var(--selection) !important" },
  ".cm-panels, .cm-tooltip, .cm-foldPlaceholder": { color: "var(--text)", backgroundColor: "var(--page)", borderColor: "var(--line)" },
  ".cm-button, .cm-textfield": { color: "var(--text)", background: "var(--surface)" },
});

/** One file's editor, with its own undo history. */
export class Editor {
  readonly #view: EditorView;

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
      /\.smali$/i.test(name) ? smali : java(),
      syntaxHighlighting(highlighting),
      theme,
      lintGutter(),
      EditorView.contentAttributes.of({ "aria-label": name, "aria-description": "Press Escape, then Tab, to leave the editor", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange?.(this.text)),
    ];
    this.#view = new EditorView({ state: EditorState.create({ doc: text, extensions }) });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  showIn(parent: HTMLElement) {
    parent.replaceChildren(this.#view.dom);
    this.#view.setRoot(parent.getRootNode() as Document | ShadowRoot);
  }

  extend(extension: Extension) {
    this.#view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
  }

  /** Marks errors in the margin. */
  mark(diagnostics: Diagnostic[]) {
    const { state } = this.#view;
    const marks = diagnostics.map(({ line, column, message }) => {
      const bounds = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
      const from = Math.min(bounds.from + Math.max(column - 1, 0), bounds.to);
      return { from, to: state.wordAt(from)?.to ?? from, severity: "error" as const, message };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  destroy() {
    this.#view.destroy();
  }
}
