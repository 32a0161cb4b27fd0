import { h } from "../../ui/dom.ts";
import type { Context, Pane } from "../pane.ts";
import type { Load } from "../../protocol/inspector.ts";
import { tie } from "../source.ts";
import { cells, count, note, scroller, table } from "../widgets.ts";
import { leftOut, maxRows, millis, recordedPane } from "./recorded.ts";

const stages = ["loaded", "linked", "verified", "initialised"];

function delegation({ asked, definer }: Load): HTMLElement {
  const loaders = asked.map((name) => (name === definer ? h("b", {}, name) : name));
  return h("span", {}, ...loaders.flatMap((loader, i) => (i === 0 ? [loader] : [" → ", loader])));
}

function progress(load: Load): (HTMLElement | string)[] {
  if (load.known || !load.definer)
    return [h("span", { class: "note" }, load.known ? "had it already" : "not found"), "", "", ""];
  const timeOf = (stage: string) => load.stages.find(({ name }) => name === stage)?.time;
  return stages.map((stage) => {
    const time = timeOf(stage);
    if (time !== undefined) return millis(time);
    if (stage === "initialised" && timeOf("failed") !== undefined) return h("span", { class: "bad" }, "failed");
    return h(
      "span",
      { class: "note" },
      stage === "initialised" && timeOf("initialising") !== undefined ? "under way" : "no",
    );
  });
}

function legend(hidden: number): string {
  const always = "The loader in bold defined the class. Classes of the boot image were linked before the run";
  if (hidden === 0) return `${always}.`;
  const searches = count(hidden, "search", "searches");
  return `${always}, and ${searches} for the library's other classes ${hidden === 1 ? "is" : "are"} hidden.`;
}

/** Each search for a class: which loaders were asked, which one answered, and how far the class came. */
export function classesPane({ program }: Context): Pane {
  const invitation =
    "Record a run to see which loader asked which for each class, " +
    "and when the class was loaded, linked, verified and initialised.";
  return recordedPane(program, invitation, (trace, withLibrary) => {
    const all = [...trace.loads.values()].sort((a, b) => a.id - b.id);
    const loads = all.filter(({ library }) => withLibrary || !library);
    const row = (load: Load) =>
      cells(tie(trace.moment.toNow(load)), h("code", {}, load.class), delegation(load), ...progress(load));
    const rows = loads.slice(0, maxRows).map(row);
    const hidden = all.length - loads.length;
    return [
      scroller("Class loading", table(["Class", "Loaders asked", "Loaded", "Linked", "Verified", "Initialised"], rows)),
      ...leftOut(loads.length),
      note(legend(hidden)),
    ];
  });
}
