import { h } from "../../ui/dom.ts";
import type { Moment } from "../moment.ts";
import type { Context, Pane } from "../pane.ts";
import type { Trace } from "../program.ts";
import type { DeoptReason, Profile, Site, TraceEvent } from "../../protocol/inspector.ts";
import { tie } from "../source.ts";
import { cells, count, hex, note, part, scroller, table } from "../widgets.ts";
import { leftOut, maxRows, millis, recordedPane } from "./recorded.ts";

const maxMethodLanes = 12;
/** A lane has no more marks than it has room for. */
const marksPerLane = 300;

const titles: Record<TraceEvent["kind"], string> = {
  compiled: "Compiled",
  adopted: "Took up code",
  skipped: "Not compiled",
  osr: "On-stack replacement",
  deoptimised: "Deoptimised",
  invalidated: "Code dropped",
  collected: "Collected",
};

/** What it means that each kind of speculation has failed. */
const causes: Record<DeoptReason, string> = {
  unreached: "it came to code that had never run",
  unresolved: "it came to something that had not been linked",
  check: "a check failed that had never failed",
  "inline-cache": "it met a receiver of a new class",
  hoisted: "a check that was moved out of a loop failed",
  "hoisted-from-branch": "a check that was moved out of a loop failed, though not every turn makes it",
  intrinsic: "an intrinsic met arguments that it does not handle",
};

/** Makes one event of each run of collections, which would otherwise bury the rest. */
function folded(events: TraceEvent[]): (TraceEvent & { times: number })[] {
  const rows: (TraceEvent & { times: number })[] = [];
  for (const event of events) {
    const last = rows.at(-1);
    if (event.kind === "collected" && last?.subject === event.subject)
      Object.assign(last, { times: last.times + 1, duration: last.duration + event.duration, detail: event.detail });
    else rows.push({ ...event, times: 1 });
  }
  return rows;
}

function eventRow(event: TraceEvent & { times: number }): HTMLElement {
  const title = event.times > 1 ? `${titles[event.kind]} ${event.times} times` : titles[event.kind];
  const detail =
    event.kind === "deoptimised"
      ? event.detail.replace(/^[^,]+/, (cause) => causes[cause as DeoptReason] ?? cause)
      : event.detail;
  const took = event.duration > 0 ? `; took ${millis(event.duration)}` : "";
  return cells(
    tie(event),
    h("span", { class: "time" }, millis(event.time)),
    title,
    h("code", {}, event.subject),
    detail + took,
  );
}

function chart({ time: total, loads }: Trace, events: TraceEvent[]): HTMLElement {
  const place = (kind: string, from: number, to: number, title = "") => {
    const element = h("span", { class: `mark ${kind}`, title });
    Object.assign(element.style, { left: `${(100 * from) / total}%`, width: `${(100 * (to - from)) / total}%` });
    return element;
  };
  const ticks = (kind: string, times: number[]) =>
    [...new Map(times.map((time) => [Math.round((marksPerLane * time) / total), time])).values()].map((time) =>
      place(kind, time, time),
    );
  const lane = (name: string, marks: HTMLElement[]) => [
    h("span", { class: "lane-name", title: name }, name),
    h("span", { class: "track" }, ...marks),
  ];

  const methods = new Map<string, TraceEvent[]>();
  for (const event of events)
    if (event.kind !== "collected") methods.set(event.subject, [...(methods.get(event.subject) ?? []), event]);
  const isHot = (own: TraceEvent[]) => Number(own.some(({ tier }) => tier === "optimised"));
  const lanes = [...methods]
    .sort(([, a], [, b]) => isHot(b) - isHot(a))
    .slice(0, maxMethodLanes)
    .flatMap(([name, own]) => {
      const marks = own.flatMap((event, i) => {
        const mark = place(
          event.kind,
          event.time,
          event.time + event.duration,
          `${titles[event.kind]} at ${millis(event.time)}: ${event.detail}`,
        );
        if (!event.tier) return [mark];
        const dropped = own.slice(i).find(({ kind }) => kind === "deoptimised" || kind === "invalidated");
        return [place(event.tier, event.time + event.duration, dropped?.time ?? total), mark];
      });
      return lane(name, marks);
    });
  const collections = events.filter(({ kind }) => kind === "collected").map(({ time }) => time);
  const loaded = [...loads.values()].flatMap(({ stages }) => stages.slice(0, 1).map(({ time }) => time));
  const axis = h("span", { class: "axis" }, ...[0, 0.5, 1].map((share) => h("span", {}, millis(total * share))));
  const contents = `${count(methods.size, "compiled method")} and ${count(collections.length, "collection")}`;
  const label = `A chart of ${millis(total)}, with ${contents}. The table of events has the same.`;
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    ...lanes,
    ...lane("Classes loaded", ticks("loaded", loaded)),
    ...lane("Collections", ticks("collected", collections)),
    h("span"),
    axis,
  );
}

function legend(): HTMLElement {
  const entries = {
    interpreted: "interpreted",
    compiled: "compiling",
    baseline: "baseline code",
    optimised: "optimised code",
    osr: "on-stack replacement",
    deoptimised: "deoptimised or dropped",
  };
  return h(
    "p",
    { class: "legend note" },
    ...Object.entries(entries).map(([kind, text]) => h("span", {}, h("span", { class: `mark ${kind}` }), text)),
  );
}

const times = (n: number) => `×${n.toLocaleString("en")}`;

function seen({ branch, target, receivers = [], others }: Site): string {
  if (branch?.overflowed) return "a branch, run too often for its 16-bit counters";
  if (branch) return `a branch, counted as taken ${times(branch.taken)} and as not taken ${times(branch.notTaken)}`;
  const classes = receivers.map((receiver) => `${receiver.class} ${times(receiver.count)}`);
  if (others) classes.push(`others ${times(others)}`);
  return `${target} on ${classes.join(", ")}`;
}

function standing({ tier, sites }: Profile): HTMLElement {
  if (tier === "baseline") return h("b", {}, "warm: baseline code");
  if (!tier) return h("span", { class: "note" }, "not compiled on its own");
  return h("b", {}, sites.length > 0 ? "hot: optimised code, and counted only until then" : "hot: optimised code");
}

function profileTable(profiles: Profile[], moment: Moment): HTMLElement {
  const siteRow = (site: Site) =>
    cells({ class: "continued", ...tie(moment.toNow(site)) }, h("code", {}, hex(site.pc)), seen(site));
  const rows = profiles.flatMap((profile) => {
    const heading = h("td", { colspan: "2" }, h("code", {}, profile.label), " ", standing(profile));
    return [h("tr", tie(moment.toNow(profile)), heading), ...profile.sites.map(siteRow)];
  });
  const element = table(["Dex pc", "What was counted"], rows.slice(0, maxRows));
  element.className = "profile";
  return scroller("Profile", element);
}

/** Says why the table of events is empty. */
function noEvents({ events, running }: Trace): HTMLElement {
  if (events.length > 0) {
    const hidden = count(events.length, "event");
    return note(`Only the library has been hot enough to compile. Tick "Include the library" to see its ${hidden}.`);
  }
  return note(`Nothing has been compiled, and the heap has not been collected${running ? " so far" : ""}.`);
}

function profilePart({ profiles, events, moment }: Trace): HTMLElement[] {
  if (!profiles) return [];
  const partial = "Optimised code counts nothing. So a branch or a call may later have gone a way that has no count.";
  const caveat = events.some(({ tier }) => tier === "optimised") ? [note(partial)] : [];
  const use = "HGraph and Machine code can now compile with it.";
  return [part("Profile", use, ...caveat, profileTable(profiles, moment))];
}

/** When methods changed tier, when the heap was collected, and the profile that steered the compiler. */
export function timelinePane({ program }: Context): Pane {
  const invitation =
    "Record a run to see when each method was compiled, entered in mid-loop or deoptimised, " +
    "when the heap was collected, and what the profile holds.";
  return recordedPane(program, invitation, (trace, withLibrary) => {
    if (trace.time === 0) return [];
    const events = trace.events.filter(({ library }) => withLibrary || !library);
    const entries = folded(events);
    const rows = entries.slice(0, maxRows).map((event) => eventRow(trace.moment.toNow(event)));
    const headings = ["Time", "Event", "Of", "Detail"];
    const listed = rows.length > 0 ? scroller("Events", table(headings, rows)) : noEvents(trace);
    return [
      chart(trace, events),
      legend(),
      part("Events", String(events.length), listed, ...leftOut(entries.length)),
      ...profilePart(trace),
    ];
  });
}
