import { formatSize, h } from "../../ui/dom.ts";
import { profileNote, profileSwitch, type Context, type Pane } from "../pane.ts";
import type { MachineCode, Span } from "../../protocol/inspector.ts";
import { tie } from "../source.ts";
import { checkbox, choice, count, hex, listingRow, note, scroller, Slot, toolbar } from "../widgets.ts";

const instructionSets = ["arm64", "x86-64", "wasm"] as const;

interface Bar {
  span: Span;
  /** The rows of the listing that it covers, up to `end`. */
  start: number;
  end: number;
}

/**
 * Gives each register a lane, in order of first use. Values on the stack can overlap, so they get as many lanes
 * as they need.
 */
function lanesOf({ rows, spans }: MachineCode): { place: string; bars: Bar[] }[] {
  const rowAt = new Map(rows.map(({ address }, i) => [address, i]));
  const bars = spans.map((span) => ({
    span,
    start: rowAt.get(span.from) ?? 0,
    end: rowAt.get(span.to) ?? rows.length,
  }));
  const lanes: { place: string; bars: Bar[] }[] = [];
  for (const bar of bars.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start)) {
    const lane = lanes.find(({ place, bars }) => place === bar.span.register && (bars.at(-1)?.end ?? 0) <= bar.start);
    if (lane) lane.bars.push(bar);
    else lanes.push({ place: bar.span.register, bars: [bar] });
  }
  const isStack = (place: string) => Number(place === "stack");
  return lanes.sort((a, b) => isStack(a.place) - isStack(b.place));
}

function liveRanges(code: MachineCode): HTMLElement {
  const lanes = lanesOf(code).map(({ place, bars }) => {
    const drawn = bars.map(({ span, start, end }) => {
      const label = `${span.node}: in ${place} from ${hex(span.from)} to ${hex(span.to)}`;
      const bar = h(
        "div",
        {
          class: `bar-${Number(span.value.slice(1)) % 5}`,
          role: "img",
          title: label,
          "aria-label": label,
          ...tie(span),
        },
        span.value,
      );
      bar.style.gridRow = `${start + 2} / ${end + 2}`;
      return bar;
    });
    return h("div", { class: "lane" }, h("b", {}, place), ...drawn);
  });
  return h("div", { class: "lanes", role: "group", "aria-label": "Live ranges" }, ...lanes);
}

function drawCode(code: MachineCode, showBytes: boolean): HTMLElement {
  const lines = code.rows.map((row) => {
    const line = listingRow(row, hex(row.address));
    if (showBytes && row.code) line.firstElementChild?.after(h("span", { class: "bytes" }, row.code));
    return line;
  });
  if (code.spans.length === 0) return scroller("Listing", h("div", { class: "listing" }, ...lines));
  const heading = h("div", { class: "line heading-row" }, h("b", {}, "Instructions"));
  const listing = h("div", { class: "listing" }, heading, ...lines);
  listing.style.setProperty(
    "--bytes",
    `${code.rows.reduce((most, row) => Math.max(most, row.code?.length ?? 0), 0)}ch`,
  );
  return scroller("Listing", h("div", { class: "allocated" }, listing, liveRanges(code)));
}

/** A method as each backend emits it, beside the registers that its values live in. */
export function machineCodePane({ program, picker }: Context): Pane {
  let isa: (typeof instructionSets)[number] = "arm64";
  let showBytes = false;
  const slot = new Slot();
  const profile = h("span");
  const load = () =>
    void slot.fill(async () => {
      const code = await program.ask("machineCode", { method: await picker.chosen(), isa });
      const about =
        isa === "wasm"
          ? "This is what runs in this tab. The browser allocates its registers."
          : "Each bar is a live range: a value of the lowered HGraph, in the register above it.";
      return [
        ...profileNote(program, code.profiled),
        note(`${count(code.rows.length, "instruction")}, ${formatSize(code.bytes)}. ${about}`),
        drawCode(code, showBytes),
      ];
    });
  const bytes = checkbox("Bytes", showBytes, (checked) => {
    showBytes = checked;
    load();
  });
  const sets = choice("Instruction set", instructionSets, isa, (chosen) => {
    isa = chosen;
    bytes.hidden = isa === "wasm";
    load();
  });
  return {
    element: h("div", { class: "view fills" }, toolbar(sets, bytes, profile), slot.element),
    show() {
      profile.replaceChildren(...profileSwitch(program, load));
      load();
    },
  };
}
