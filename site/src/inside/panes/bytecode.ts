import { button, formatSize, h, onEnter } from "../../ui/dom.ts";
import { argumentForms, readArgument } from "../../ui/parameters.ts";
import { drawGraph } from "../graph.ts";
import type { Context, Pane } from "../pane.ts";
import type { Bytecode, Listing } from "../../protocol/inspector.ts";
import { count, hex, listing, note, part, Slot, toolbar } from "../widgets.ts";
import { Stepper } from "./stepper.ts";

const facts = ({ rows, bytes }: Listing) => `${count(rows.length, "instruction")}, ${formatSize(bytes)}`;

function sizes({ sizes: { classFiles, classBytes, dexBytes } }: Bytecode): HTMLElement {
  if (classFiles === 0)
    return note(
      `This method came from no class file, so it has no JVM bytecode. Its dex file is ${formatSize(dexBytes)}.`,
    );
  return note(
    `File sizes: ${formatSize(classBytes)} in ${count(classFiles, "class file")}, ` +
      `and ${formatSize(dexBytes)} as one dex file.`,
  );
}

function subroutines({ before, after }: Bytecode): HTMLElement[] {
  if (!before || !after) return [];
  const about = note(
    "This method has subroutines. Dex has no jsr or ret, so each jsr gets a copy of its subroutine, " +
      "and both become a goto. A null stands in for the return address, " +
      "and short forms such as iload_0 are spelt out.",
  );
  const side = (title: string, blocks: typeof before) =>
    part(title, count(blocks.length, "block"), drawGraph(title, blocks));
  return [about, h("div", { class: "pair" }, side("Before inlining", before), side("After inlining", after))];
}

/** A method's JVM bytecode beside its dex code. */
export function bytecodePane({ program, picker, marks }: Context): Pane {
  const slot = new Slot();
  /** What has been typed for each parameter, by its name and type. */
  const typed = new Map<string, string>();

  function stepForm(method: string, code: Bytecode, jvm: Stepper | undefined, dex: Stepper): HTMLElement[] {
    if (code.unsteppable) return [note(code.unsteppable)];
    const fields = code.parameters.map(({ name, type, sample }) => {
      const key = `${type} ${name}`;
      const value = typed.get(key) ?? sample;
      const input = h("input", {
        type: "text",
        value,
        size: String(Math.max(value.length + 1, /^[a-z]+$/.test(type) ? 4 : 10)),
        spellcheck: "false",
      });
      input.addEventListener("input", () => typed.set(key, input.value));
      onEnter(input, step);
      return { input, label: h("label", {}, h("code", {}, `${key} =`), input) };
    });
    const problem = new Slot();
    function step() {
      void problem.fill(async () => {
        const args = fields.map(({ input }) => readArgument(input.value));
        const recordings = await program.ask("steps", { method, args });
        if (recordings.jvm) jvm?.load(recordings.jvm);
        dex.load(recordings.dex);
        return [];
      });
    }
    const form = toolbar(...fields.map(({ label }) => label), button("Step through", step));
    const hasObjects = code.parameters.some(({ type, sample }) => /^[[{]|^null$/.test(sample) && !type.endsWith("[]"));
    return [form, ...(hasObjects ? [note(argumentForms)] : []), problem.element];
  }

  async function draw(): Promise<HTMLElement[]> {
    const method = await picker.chosen();
    const code = await program.ask("bytecode", { method });
    const dex = new Stepper("dex", listing("Dex code", code.dex, hex), marks);
    const sides = [part("Dex", `${facts(code.dex)}, ${count(code.registers, "register")}`, dex.element, dex.listing)];
    let jvm: Stepper | undefined;
    if (code.jvm) {
      jvm = new Stepper("JVM", listing("JVM bytecode", code.jvm, String), marks);
      sides.unshift(part("JVM", `${facts(code.jvm)}, ${count(code.locals, "local")}`, jvm.element, jvm.listing));
    }
    return [
      sizes(code),
      ...stepForm(method, code, jvm, dex),
      h("div", { class: "pair" }, ...sides),
      ...subroutines(code),
    ];
  }

  return { element: h("div", { class: "view fits" }, slot.element), show: () => void slot.fill(draw) };
}
