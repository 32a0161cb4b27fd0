import { h } from "../../ui/dom.ts";
import { drawGraph, type Edges } from "../graph.ts";
import { profileNote, profileSwitch, type Context, type Pane } from "../pane.ts";
import { compare, describePass, describeVerdict } from "../passes.ts";
import type { Call, Graphs } from "../../protocol/inspector.ts";
import { scrollTo, tie } from "../source.ts";
import { action, cells, checkbox, choice, count, enable, scroller, Slot, table, toolbar } from "../widgets.ts";

/** What the reader has chosen, which outlasts a change of method. */
interface View {
  pass: string;
  edges: Edges;
  environments: boolean;
  /** Draws the graph that is showing again. */
  redraw?: () => void;
}

function callsTable(calls: Call[]): HTMLElement {
  // Those in the reader's own source come first.
  const rows = calls
    .toSorted((a, b) => Number(!a.file) - Number(!b.file))
    .map((call) =>
      cells(tie(call), h("code", {}, call.target), h("code", {}, call.caller), describeVerdict(call.verdict)),
    );
  const inlined = calls.filter(({ verdict }) => verdict === "inlined").length;
  const summary = h("summary", {}, `Calls: ${inlined} inlined, ${calls.length - inlined} not`);
  return h(
    "details",
    { class: "calls" },
    summary,
    scroller("Calls", table(["Call of", "In", "The inliner's verdict"], rows)),
  );
}

function passViewer({ passes }: Graphs, view: View): HTMLElement[] {
  const comparisons = passes.map((pass, i) => compare(passes[i - 1]?.blocks ?? pass.blocks, pass.blocks));
  const slider = h("input", { type: "range", min: "0", max: String(passes.length - 1), "aria-label": "Pass" });
  const about = h("p", { class: "about", role: "status" });
  const drawing = h("div", { class: "slot" });
  const nextChange = (direction: 1 | -1) => {
    let at = slider.valueAsNumber + direction;
    while (at > 0 && comparisons[at]?.summary === "") at += direction;
    return at;
  };
  const go = (at: number) => {
    slider.value = String(at);
    draw();
    // The graph has its size only once it has been fitted to the pane.
    requestAnimationFrame(() =>
      setTimeout(() =>
        scrollTo(drawing.querySelector(".added, .removed, .moved") ?? drawing.querySelector(".changed")),
      ),
    );
  };
  const previous = action("Previous change", () => go(nextChange(-1)));
  const next = action("Next change", () => go(nextChange(1)));

  function draw() {
    const at = slider.valueAsNumber;
    const [pass, comparison] = [passes[at], comparisons[at]];
    if (!pass || !comparison) return;
    view.pass = pass.name;
    slider.setAttribute("aria-valuetext", pass.name);
    enable(previous, at > 0);
    enable(next, nextChange(1) < passes.length);
    const nodeCount = pass.blocks.flatMap(({ nodes = [] }) => nodes).length;
    const size = `${count(pass.blocks.length, "block")}, ${count(nodeCount, "node")}`;
    const facts = [
      `${at + 1} of ${passes.length}`,
      size,
      ...(at > 0 ? [comparison.summary || "no change"] : []),
      ...(pass.counts ?? []),
    ];
    about.replaceChildren(
      h("b", {}, pass.name),
      h("span", { class: "note" }, ` · ${facts.join(" · ")}`),
      h("br"),
      describePass(pass.name),
    );
    const blocks = comparison.blocks.map((block) => ({
      ...block,
      nodes: block.nodes?.map((node) => ({ ...node, text: node.text + ((view.environments && node.env) || "") })),
    }));
    const { scrollTop = 0, scrollLeft = 0 } = drawing.firstElementChild ?? {};
    drawing.replaceChildren(drawGraph("Graph", blocks, view.edges));
    drawing.firstElementChild?.scrollTo(scrollLeft, scrollTop);
    drawing.dispatchEvent(new Event("filled", { bubbles: true }));
  }

  slider.value = String(
    Math.max(
      0,
      passes.findIndex(({ name }) => name === view.pass),
    ),
  );
  slider.addEventListener("input", draw);
  view.redraw = draw;
  draw();
  return [toolbar(slider, previous, next), about, drawing];
}

/** A method's HGraph after each pass of the compiler. */
export function hgraphPane({ program, picker }: Context): Pane {
  const view: View = { pass: "builder", edges: "Control flow", environments: false };
  const slot = new Slot();
  const profile = h("span");
  const change = (changes: Partial<View>) => Object.assign(view, changes).redraw?.();
  const edges = choice<Edges>("Edges", ["Control flow", "Dominators"], view.edges, (edges) => change({ edges }));
  const environments = checkbox("Environments", view.environments, (environments) => change({ environments }));
  const load = () =>
    void slot.fill(async () => {
      const graphs = await program.ask("graphs", { method: await picker.chosen() });
      return [
        ...profileNote(program, graphs.profiled),
        ...passViewer(graphs, view),
        ...(graphs.calls.length > 0 ? [callsTable(graphs.calls)] : []),
      ];
    });
  return {
    element: h("div", { class: "view fills" }, toolbar(edges, environments, profile), slot.element),
    show() {
      profile.replaceChildren(...profileSwitch(program, load));
      load();
    },
  };
}
