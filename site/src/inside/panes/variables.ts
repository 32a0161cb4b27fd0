import { button, h } from "../../ui/dom.ts";
import type { FrameDetail, Variable } from "../protocol/debugging.ts";
import type { Inspector } from "../inspector.ts";
import { hex } from "../widgets.ts";

/** Shows a frame's vregs, and the objects that they lead to. It remembers what was open from one pause to the next. */
export class Variables {
  /** The paths of the open objects, and the text that each path had at the last pause. */
  readonly #open = new Set<string>();
  #before = new Map<string, string>();
  #now = new Map<string, string>();

  /** Says that there is a new pause, against whose predecessor values count as changed. */
  advance() {
    [this.#before, this.#now] = [this.#now, new Map<string, string>()];
  }

  draw(inspector: Inspector, { method, vregs, statics }: FrameDetail): Promise<HTMLElement[]> {
    const rows = vregs.map((vreg) => this.#row(inspector, `${method} ${vreg.label}`, { ...vreg, type: vreg.argument && !vreg.type ? "argument" : vreg.type }, vreg.label));
    return Promise.all([...rows, this.#row(inspector, `statics ${statics.text}`, { ...statics, name: "", text: `static fields of ${statics.text}`, address: undefined }, "")]);
  }

  async #row(inspector: Inspector, path: string, { name, type, text, object, address }: Variable, register?: string): Promise<HTMLElement> {
    const fresh = this.#before.has(path) && this.#before.get(path) !== text;
    this.#now.set(path, text);
    const content = [
      ...(register === undefined ? [] : [h("span", { class: "address" }, register)]),
      h("b", { title: type ?? "" }, name),
      h("span", { class: fresh ? "value fresh" : "value" }, text || h("span", { class: "note" }, "not set")),
      h("span", { class: "note" }, address ? `@${hex(address, 1)}` : (type ?? "")),
    ];
    if (!object) return h("div", { class: "variable" }, ...content);
    const members = h("div", { class: "members" });
    const details = h("details", { open: this.#open.has(path) }, h("summary", { class: "variable" }, ...content), members);
    const load = async (from: number) => {
      const { variables, more } = await inspector.ask("members", { object, from });
      members.append(...(await Promise.all(variables.map((member) => this.#row(inspector, `${path}.${member.name}`, member)))));
      if (variables.length === 0) members.append(h("div", { class: "variable note" }, "none"));
      if (more === 0) return;
      const next = button(`Show more of ${more.toLocaleString("en")}`, () => {
        details.querySelector("summary")?.focus();
        next.remove();
        load(from + variables.length).catch(() => {}); // The pause is over.
      });
      members.append(next);
    };
    let loading = details.open ? load(0) : undefined;
    details.addEventListener("toggle", () => {
      if (details.open) this.#open.add(path);
      else this.#open.delete(path);
      loading ??= load(0).catch(() => {}); // Likewise.
    });
    await loading;
    return details;
  }
}
