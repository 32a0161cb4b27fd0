import { h } from "../../ui/dom.ts";
import type { Recording, Step } from "../../protocol/inspector.ts";
import { scrollTo, type SourceMarks } from "../source.ts";
import { action, enable, toolbar } from "../widgets.ts";

function slots(step: Step, before?: Step): HTMLElement[] {
  const namedFirst = step.slots.toSorted((a, b) => Number(!a.name) - Number(!b.name));
  return namedFirst.map(({ label, name, text }) => {
    const changed = before && before.slots.find((slot) => slot.label === label)?.text !== text && text !== "";
    return h(
      "span",
      { class: changed ? "cell fresh" : "cell" },
      h("small", {}, name ? `${label} ${name}` : label),
      text || "·",
    );
  });
}

function stack({ stack = [] }: Step, before?: Step): HTMLElement[] {
  if (stack.length === 0) return [h("span", { class: "cell empty" }, "empty")];
  return stack.map((text, i) => h("span", { class: before?.stack?.[i] === text ? "cell" : "cell fresh" }, text));
}

/** Moves to and fro through the recorded steps of one call, above its listing. */
export class Stepper {
  readonly element = h("div", { class: "stepper", hidden: true });
  readonly listing: HTMLElement;
  readonly #machine: "JVM" | "dex";
  readonly #marks: SourceMarks;
  readonly #slider: HTMLInputElement;
  readonly #back: HTMLElement;
  readonly #forward: HTMLElement;
  readonly #state = h("div", { class: "state", role: "status" });
  #recording: Recording = { steps: [], outcome: "" };

  constructor(machine: "JVM" | "dex", listing: HTMLElement, marks: SourceMarks) {
    this.#machine = machine;
    this.listing = listing;
    this.#marks = marks;
    this.#slider = h("input", { type: "range", min: "0", "aria-label": `Position in the ${machine} steps` });
    this.#slider.addEventListener("input", () => this.#go(0));
    this.#back = action("Back", () => this.#go(-1), { "aria-label": `Back in ${machine}` });
    this.#forward = action("Step", () => this.#go(1), { "aria-label": `Step in ${machine}` });
    this.element.append(toolbar(this.#back, this.#forward, this.#slider), this.#state);
  }

  load(recording: Recording) {
    this.#recording = recording;
    this.#slider.max = String(recording.steps.length - 1);
    this.#slider.value = "0";
    this.element.hidden = false;
    this.#go(0);
  }

  #go(distance: number) {
    const { steps, outcome } = this.#recording;
    const at = (this.#slider.valueAsNumber += distance);
    const step = steps[at];
    if (!step) return;
    enable(this.#back, at > 0);
    enable(this.#forward, at < steps.length - 1);
    const group = (name: string, cells: HTMLElement[]) =>
      h("div", { class: "cells" }, h("span", { class: "note" }, name), h("span", {}, ...cells));
    const printed = steps
      .slice(0, at + 1)
      .map((step) => step.printed ?? "")
      .join("")
      .trimEnd();
    this.#state.replaceChildren(
      h("p", { class: "note" }, `Step ${at + 1} of ${steps.length}. In the end it ${outcome}.`),
      group(this.#machine === "JVM" ? "Locals" : "Vregs", slots(step, steps[at - 1])),
      ...(this.#machine === "JVM" ? [group("Stack", stack(step, steps[at - 1]))] : []),
      ...(printed
        ? [
            h(
              "div",
              { class: "cells" },
              h("span", { class: "note" }, "Output"),
              h("pre", { class: "printed" }, printed),
            ),
          ]
        : []),
    );
    this.listing.querySelector(".current")?.classList.remove("current");
    const line = this.listing.querySelector<HTMLElement>(`[data-address="${step.address}"]`);
    line?.classList.add("current");
    scrollTo(line);
    if (distance !== 0)
      this.#marks.light(line?.dataset.line ? { file: line.dataset.file, line: Number(line.dataset.line) } : undefined);
  }
}
