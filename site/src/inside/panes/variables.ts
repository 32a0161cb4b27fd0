import { button, h } from "../../ui/dom.ts";
import type { FrameDetail, VReg, Value, Variable } from "../../protocol/inspector.ts";
import type { Inspector } from "../inspector.ts";
import { hex } from "../widgets.ts";

/** Variables come before the vregs that the source has no name for. Among either, parameters come first. */
const rank = ({ name, argument }: VReg) => (name ? 0 : 2) + (argument ? 0 : 1);

/** Shows a frame's vregs, and the objects that they lead to. It remembers what was open from one pause to the next. */
export class Variables {
  /** For the path of each open object, how many pages of its members are shown. */
  readonly #open = new Map<string, number>();
  /** The text that each path had at the last pause, and has at this one. */
  #before = new Map<string, string>();
  #now = new Map<string, string>();
  readonly #inspector: Inspector;

  constructor(inspector: Inspector) {
    this.#inspector = inspector;
  }

  /** Says that there is a new pause, against whose predecessor values count as changed. */
  advance() {
    this.#before = this.#now;
    this.#now = new Map();
  }

  draw({ method, vregs, statics }: FrameDetail, exception?: Value): Promise<HTMLElement[]> {
    const rows = vregs
      .toSorted((a, b) => rank(a) - rank(b))
      .map((vreg) => {
        const type = vreg.type ?? (vreg.argument ? "argument" : undefined);
        return this.#row(`${method} ${vreg.label} ${vreg.name}`, { ...vreg, type }, vreg.label);
      });
    const fields = { object: statics.object, name: "", text: `static fields of ${statics.text}` };
    const thrown = exception ? [this.#row("thrown", { ...exception, name: "" }, "thrown")] : [];
    return Promise.all([...thrown, ...rows, this.#row(`statics ${statics.text}`, fields, "")]);
  }

  async #row(path: string, { name, type, text, object, address }: Variable, register?: string): Promise<HTMLElement> {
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
    const summary = h("summary", { class: "variable" }, ...content);
    const details = h("details", { open: this.#open.has(path) }, summary, members);

    const load = async (from: number, page: number) => {
      const { variables, next, more } = await this.#inspector.ask("members", { object, from });
      const rows = variables.map((member, i) => this.#row(`${path}.${from + i} ${member.name}`, member));
      members.append(...(await Promise.all(rows)));
      if (variables.length === 0) members.append(h("div", { class: "variable note" }, "none"));
      if (more === 0) return;
      if (page < (this.#open.get(path) ?? 0)) return load(next, page + 1);
      const showMore = button(`Show more of ${more.toLocaleString("en")}`, () => {
        summary.focus({ preventScroll: true });
        showMore.remove();
        this.#open.set(path, page + 1);
        load(next, page + 1).catch(() => {}); // The pause is over.
      });
      members.append(showMore);
    };
    let loading = details.open ? load(0, 1) : undefined;
    details.addEventListener("toggle", () => {
      if (!details.open) this.#open.delete(path);
      else if (!this.#open.has(path)) this.#open.set(path, 1);
      loading ??= load(0, 1).catch(() => {}); // Likewise.
    });
    await loading;
    return details;
  }
}
