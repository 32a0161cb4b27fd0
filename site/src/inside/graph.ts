import { graphlib, layout } from "@dagrejs/dagre";
import { h } from "../ui/dom.ts";
import type { Block, GraphNode } from "../protocol/inspector.ts";
import { tie } from "./source.ts";
import { note, scroller } from "./widgets.ts";

/** Laying out more blocks than this takes longer than anyone would wait, and no one could follow the lines. */
const maxDrawn = 200;
const maxColumns = 64;
// These agree with .block in graph.css.
const font = '12px ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';
const rowHeight = 18;
const padding = 22;
const scrollbar = 18;
/** A graph shrinks to fit its pane, but not past where it can be read. */
const minScale = 0.75;

export type Change = "added" | "removed" | "changed" | "moved";
export type DrawnBlock = Omit<Block, "nodes"> & { nodes?: (GraphNode & { change?: Change })[] };
export type Edges = "Control flow" | "Dominators";

const signs: Record<Change, string> = { added: "+", removed: "−", changed: "~", moved: "↕" };

export function svg(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function titleOf({ id, loop, depth = 0, catches, cold }: DrawnBlock): string {
  const facts = [
    loop === id && "loop header",
    loop !== undefined && loop !== id && `in loop B${loop}`,
    depth > 1 && `depth ${depth}`,
    catches && "catch",
    cold && "cold",
  ];
  return [`B${id}`, ...facts.filter(Boolean)].join(" · ");
}

function drawBlock(block: DrawnBlock): HTMLElement {
  const rows = (block.nodes ?? []).map((node) => {
    const sign = h(
      "span",
      { class: "sign", ...(node.change && { role: "img", "aria-label": node.change }) },
      node.change ? signs[node.change] : "",
    );
    return h(
      "div",
      { class: `node ${node.change ?? ""} ${node.phi ? "phi" : ""}`, title: node.text, ...tie(node) },
      sign,
      node.text,
    );
  });
  const kind = block.loop === undefined ? "" : `loop-${Math.min(block.depth ?? 1, 3)}`;
  return h(
    "div",
    { class: `block ${kind} ${block.cold ? "cold" : ""}` },
    h("div", { class: "name" }, titleOf(block)),
    ...rows,
  );
}

function edgesOf(blocks: DrawnBlock[], edges: Edges): { from: number; to: number; kind: string }[] {
  if (edges === "Dominators")
    return blocks.flatMap(({ id, dominator }) =>
      dominator === undefined ? [] : [{ from: dominator, to: id, kind: "" }],
    );
  const headers = new Map(blocks.flatMap(({ id, loop }, order) => (loop === id ? [[id, order]] : [])));
  return blocks.flatMap(({ id, succs = [], handlers = [] }, order) => [
    ...succs.map((to) => ({ from: id, to, kind: (headers.get(to) ?? Infinity) <= order ? "back" : "" })),
    ...handlers.map((to) => ({ from: id, to, kind: "throws" })),
  ]);
}

interface Point {
  x: number;
  y: number;
}

/** A curve through a route's bends, and an arrowhead at its end. */
function drawEdge(points: Point[], kind: string): SVGElement {
  const path = points.map((point, i) => {
    const next = points[i + 1];
    if (i === 0 || !next) return `${i === 0 ? "M" : "L"}${point.x},${point.y}`;
    return `Q${point.x},${point.y} ${(point.x + next.x) / 2},${(point.y + next.y) / 2}`;
  });
  const [before = { x: 0, y: 0 }, end = before] = points.slice(-2);
  const angle = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const head = svg("polygon", { points: "0,0 -8,-4 -8,4", transform: `translate(${end.x},${end.y}) rotate(${angle})` });
  return svg("g", { class: `edge ${kind}` }, svg("path", { d: path.join(" ") }), head);
}

function characterWidth(): number {
  const context = h("canvas").getContext("2d");
  if (context) context.font = font;
  return context?.measureText("0").width ?? 8;
}

/** Draws blocks and their edges. The blocks are text in the order given, so a screen reader can follow them too. */
export function drawGraph(label: string, blocks: DrawnBlock[], edges: Edges = "Control flow"): HTMLElement {
  if (blocks.length > maxDrawn) {
    return scroller(
      label,
      note(`With ${blocks.length} blocks, this graph is listed rather than drawn.`),
      h("div", { class: "graph listed" }, ...blocks.map(drawBlock)),
    );
  }
  const graph = new graphlib.Graph();
  graph.setGraph({ nodesep: 24, ranksep: 28, edgesep: 14, marginx: 14, marginy: 14 });
  const width = characterWidth();
  const boxes = blocks.map((block) => {
    const columns = (block.nodes ?? []).reduce(
      (most, { text }) => Math.max(most, Math.min(text.length, maxColumns)),
      titleOf(block).length,
    );
    const box = {
      width: Math.ceil(columns * width) + padding + 4,
      height: ((block.nodes?.length ?? 0) + 1) * rowHeight + 8,
      x: 0,
      y: 0,
    };
    graph.setNode(`B${block.id}`, box);
    return { block, box };
  });
  const routes = new Map<string, { points: Point[]; kind: string; weight: number }>();
  for (const { from, to, kind } of edgesOf(blocks, edges)) {
    const route = { points: [], kind, weight: kind ? 1 : 2 };
    routes.set(`${from} ${to}`, route);
    graph.setEdge(`B${from}`, `B${to}`, route);
  }
  layout(graph);
  const size = graph.graph() as { width: number; height: number };
  const lines = svg(
    "svg",
    { width: size.width, height: size.height, "aria-hidden": "true" },
    ...[...routes.values()].map(({ points, kind }) => drawEdge(points, kind)),
  );
  const canvas = h("div", { class: "graph" });
  canvas.append(lines);
  for (const { block, box } of boxes) {
    const element = drawBlock(block);
    Object.assign(element.style, {
      left: `${box.x - box.width / 2}px`,
      top: `${box.y - box.height / 2}px`,
      width: `${box.width}px`,
    });
    canvas.append(element);
  }
  const frame = scroller(label, canvas);
  frame.classList.add("canvas");
  new ResizeObserver(() => {
    const scale = Math.max(minScale, Math.min(1, (frame.offsetWidth - scrollbar) / size.width));
    canvas.style.setProperty("zoom", String(scale));
    frame.scrollLeft ||= (boxes[0]?.box.x ?? 0) * scale - frame.clientWidth / 2;
  }).observe(frame);
  return frame;
}
