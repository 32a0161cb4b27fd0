// Marks the line to which an error or a link has taken the editor. On a touch screen, no cursor shows it.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

/** Takes a position in the line. */
export const markTarget = StateEffect.define<number>();

const mark = Decoration.line({ class: "cm-target" });

/** The mark stays until the text is edited or the cursor moves. */
export const targetLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, state, docChanged, selection }) {
    const target = effects.find((effect) => effect.is(markTarget));
    if (target) return Decoration.set(mark.range(state.doc.lineAt(target.value).from));
    return docChanged || selection ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
