import { messageOf } from "../api/errors.ts";
import type { ClassInfo, Match } from "../api/types.ts";
import { button, formatSize, h, onEnter } from "../ui/dom.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { fieldTypeOf, signatureOf } from "../ui/signature.ts";
import { showAppInfo } from "./app-info.ts";
import { showCallForm, type MethodActions } from "./call-form.ts";
import { textInput } from "./dialog.ts";
import { className, describePlace, memberName } from "./places.ts";
import { branch, paged } from "./tree.ts";
import { toFiles } from "./work.ts";

/** A search that finds no more classes than this shows them with their packages open. */
const fewClasses = 50;
/** A match shows this much of its string. */
const maxShownText = 300;

/** What the search box can look for, and its hint for each. */
const hints = {
  classes: "Search classes, or Class.method",
  strings: "Part of a string constant, then Enter",
  uses: "p.C.method, p.C.field or p.C, then Enter",
};
type Sought = keyof typeof hints;

/** What the rows of the tree can do. */
interface Actions extends MethodActions {
  showForm(method: string, isStatic: boolean): void;
}

function methodRow(method: string, isStatic: boolean, actions: Actions): HTMLElement {
  const { owner, name, parameters, result } = signatureOf(method);
  if (name === "<clinit>") {
    // It runs by itself, so it cannot be called.
    const row = button("static ", () => actions.inspect(method), { title: "See inside the static initialiser" });
    row.append(h("b", {}, "initialiser"));
    return row;
  }
  const isConstructor = name === "<init>";
  const before = isConstructor ? "new " : `${isStatic ? "static " : ""}${result} `;
  const row = button(before, () => actions.showForm(method, isStatic));
  row.append(h("b", {}, isConstructor ? owner : name), `(${parameters.join(", ")})`);
  return row;
}

function fieldRow(field: string, actions: Actions): HTMLElement {
  const row = button(`static ${fieldTypeOf(field)} `, () => actions.read(field), { title: "Read this field" });
  row.append(h("b", {}, memberName(field)));
  return row;
}

/** A match leads to the method or the field that has it. */
function matchRow(match: Match, classes: Map<string, ClassInfo>, actions: Actions): HTMLElement {
  const info = classes.get(className(match.in));
  const open = () => {
    if (info?.fields.includes(match.in)) actions.read(match.in);
    else if (memberName(match.in) === "<clinit>") actions.inspect(match.in);
    else actions.showForm(match.in, info?.static[info.methods.indexOf(match.in)] ?? false);
  };
  const leadsOn = info?.fields.includes(match.in) || info?.methods.includes(match.in);
  const row = leadsOn ? button("", open) : h("p");
  const isString = match.kind === "constant" || match.kind === "annotation";
  const text = match.text.length > maxShownText ? `${match.text.slice(0, maxShownText)}…` : match.text;
  row.append(h("b", {}, describePlace(match)), h("br"), isString ? JSON.stringify(text) : `${match.kind} ${text}`);
  row.classList.add("match");
  return row;
}

/** Keeps the methods of a class whose names hold a text. */
function withMethods(info: ClassInfo, text: string): ClassInfo {
  const nameOf = (method: string) => method.slice(method.indexOf("->") + 2, method.lastIndexOf("(")).toLowerCase();
  const matches = info.methods.map((method) => nameOf(method).includes(text));
  const isKept = (_: unknown, i: number) => matches[i];
  return { ...info, methods: info.methods.filter(isKept), static: info.static.filter(isKept), fields: [] };
}

/**
 * Finds classes by a part of their name, or else methods, as `Class.method` or `method`. A name may
 * be pasted from smali or a stack trace, and a nested class's may have a dot in place of its `$`.
 */
function searchIn(classes: ClassInfo[], typed: string): { found: ClassInfo[]; byMethod: boolean } {
  const dotted = (name: string) => name.replace(/[/$#]|::/g, ".").toLowerCase();
  const query = typed
    .replace(/\(.*/s, "")
    .replace(/^L(.*);->/, "$1.")
    .replace(/^L(.*);$/, "$1");
  const named = classes.filter(({ name }) => dotted(name).includes(dotted(query)));
  const [, owner = "", method = ""] = /^(?:(.*)(?:[.#]|::))?(.*)$/s.exec(query) ?? [];
  const withMethod = (owners: ClassInfo[]) =>
    owners.map((info) => withMethods(info, method.toLowerCase())).filter(({ methods }) => methods.length > 0);
  if (named.length > 0 && !typed.includes("->")) return { found: named, byMethod: false };
  return { found: withMethod(classes.filter(({ name }) => dotted(name).endsWith(dotted(owner)))), byMethod: true };
}

function tree(classes: ClassInfo[], showsMethods: boolean, actions: Actions): Node[] {
  const packages = new Map<string, ClassInfo[]>();
  for (const info of classes) {
    const name = info.name.slice(0, Math.max(info.name.lastIndexOf("."), 0));
    if (!packages.get(name)?.push(info)) packages.set(name, [info]);
  }
  const methodRows = (info: ClassInfo) =>
    info.methods.length === 0
      ? [h("p", { class: "status" }, "no methods")]
      : paged([...info.methods.entries()], ([i, method]) => methodRow(method, info.static[i] ?? false, actions));
  const memberRows = (info: ClassInfo) => [
    ...methodRows(info),
    ...paged(info.fields, (field) => fieldRow(field, actions)),
  ];
  const classRow = (info: ClassInfo) =>
    branch(info.name.slice(info.name.lastIndexOf(".") + 1), () => memberRows(info), showsMethods);
  return paged([...packages], ([name, members]) =>
    branch(
      `${name || "(default package)"} (${members.length.toLocaleString("en")})`,
      () => paged(members, classRow),
      classes.length <= fewClasses || packages.size === 1,
    ),
  );
}

const counted = (count: number, one: string, many: string) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** What stands in the editor's place for a binary file: its classes, to search and to call. */
export class ClassBrowser {
  readonly #summary = h("p", { class: "status", role: "status" });
  readonly #search = textInput({ type: "search" });
  readonly #sought = h(
    "select",
    { "aria-label": "Look for" },
    ...Object.keys(hints).map((kind) => h("option", {}, kind)),
  );
  readonly #controls = h("div", { class: "searching", hidden: true }, this.#search, this.#sought);
  readonly #list = h("div", { class: "tree code" });
  readonly element = h("div", { class: "classes" }, this.#controls, this.#summary, this.#list);
  readonly #file: { name: string; content: Blob };
  readonly #actions: Actions;
  #classes: ClassInfo[] = [];
  /** Ends the search that is under way. */
  #searching?: AbortController;

  constructor(name: string, content: Blob, actions: MethodActions) {
    this.#file = { name, content };
    const showForm = (method: string, isStatic: boolean) =>
      showCallForm(method, isStatic, actions, () => this.#findCallers(method));
    this.#actions = { ...actions, showForm };
    if (/\.(x?apk|apks|aab)$/i.test(name)) {
      this.#controls.append(button("About this app", () => showAppInfo(this.#info()), { class: "quiet" }));
    }
    this.#search.addEventListener("input", () => this.#kind === "classes" && this.#show());
    this.#sought.addEventListener("change", () => this.#show());
    onEnter(this.#search, () => this.#kind !== "classes" && this.#find());
    void this.#load();
  }

  get #kind(): Sought {
    return this.#sought.value as Sought;
  }

  #say(text: string, tone = "") {
    this.#summary.textContent = text;
    this.#summary.className = `status ${tone}`;
  }

  async #info() {
    return (await sharedRuntime()).info({ files: await toFiles([this.#file]) });
  }

  async #load() {
    this.#say(`${formatSize(this.#file.content.size)}. Reading its classes…`);
    try {
      this.#classes = await (await sharedRuntime()).classes({ files: await toFiles([this.#file]) });
      this.#controls.hidden = false;
      this.#show();
    } catch (error) {
      this.#say(messageOf(error), "bad");
    }
  }

  #show() {
    this.#searching?.abort();
    this.#search.placeholder = hints[this.#kind];
    this.#search.ariaLabel = `Search ${this.#kind}`;
    if (this.#kind !== "classes") {
      this.#say("Press Enter in the box to search.");
      this.#list.replaceChildren();
      return;
    }
    const query = this.#search.value.trim();
    const { found, byMethod } = searchIn(this.#classes, query);
    const count = counted(this.#classes.length, "class", "classes");
    this.#say(
      query
        ? `${found.length.toLocaleString("en")} of ${count}`
        : `${formatSize(this.#file.content.size)}, ${count}. Choose a method to call it, or to see inside it.`,
    );
    this.#list.replaceChildren(...tree(found, found.length <= (byMethod ? fewClasses : 1), this.#actions));
  }

  #findCallers(method: string) {
    this.#sought.value = "uses";
    this.#search.value = method;
    this.#show();
    this.#search.focus();
    void this.#find();
  }

  async #find() {
    this.#searching?.abort();
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    const { value } = this.#search;
    const query = this.#kind === "strings" ? { string: value } : { uses: value.trim() || "*" };
    this.#say("Searching…");
    try {
      const matches = await (await sharedRuntime()).search({ ...query, files: await toFiles([this.#file]), signal });
      signal.throwIfAborted();
      const byName = new Map(this.#classes.map((info) => [info.name, info]));
      this.#say(counted(matches.length, "place", "places"));
      this.#list.replaceChildren(...paged(matches, (match) => matchRow(match, byName, this.#actions)));
    } catch (error) {
      if (!signal.aborted) this.#say(messageOf(error), "bad");
    }
  }
}
