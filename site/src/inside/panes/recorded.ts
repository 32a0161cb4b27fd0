import { button, h } from "../../ui/dom.ts";
import type { Pane } from "../pane.ts";
import type { Program, Trace } from "../program.ts";
import { checkbox, count, keepingScroll, note, toolbar } from "../widgets.ts";

/** A table shows no more rows than this. */
export const maxRows = 500;

export const millis = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export function leftOut(total: number): HTMLElement[] {
  return total > maxRows ? [note(`The first ${maxRows} of ${total.toLocaleString("en")} are shown.`)] : [];
}

function stateOf({ running, time, omitted, outdated }: Trace): string {
  if (running) return "Recording…";
  return [
    millis(time),
    omitted && `${count(omitted, "entry", "entries")} not kept`,
    outdated && "the program has changed since",
  ]
    .filter(Boolean)
    .join("; ");
}

/** A pane that shows the recorded run, and grows with it. */
export function recordedPane(
  program: Program,
  invitation: string,
  draw: (trace: Trace, withLibrary: boolean) => HTMLElement[],
): Pane {
  let withLibrary = false;
  let scheduled = false;
  const content = h("div", { class: "slot" });
  const status = h("span", { class: "note" });
  const library = checkbox("Include the library", withLibrary, (checked) => {
    withLibrary = checked;
    show();
  });
  const element = h(
    "div",
    { class: "view" },
    toolbar(
      button("Record", () => program.record(), { class: "primary" }),
      library,
      status,
    ),
    content,
  );

  function show() {
    const { trace } = program;
    scheduled = false;
    library.hidden = !trace;
    status.textContent = trace ? stateOf(trace) : "";
    const parts = trace ? draw(trace, withLibrary) : [h("p", { class: "invitation" }, invitation)];
    keepingScroll(content, () => content.replaceChildren(...parts));
    content.dispatchEvent(new Event("filled", { bubbles: true }));
  }

  program.addEventListener("trace", () => {
    if (element.isConnected && !scheduled) setTimeout(show, 200);
    scheduled = element.isConnected;
  });
  return { element, show, start: () => program.record() };
}
