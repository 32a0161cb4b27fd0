// What an app says of itself, and what dextab lacks for it.
import { messageOf } from "../api/errors.ts";
import type { AbsentClass, AppInfo, Component, Lacks } from "../api/types.ts";
import { h } from "../ui/dom.ts";
import { showDialog } from "./dialog.ts";
import { memberName } from "./places.ts";
import { branch, paged } from "./tree.ts";

const item = (text: string) => h("p", {}, text);

function group(label: string, items: string[], open = false): HTMLElement[] {
  return items.length === 0 ? [] : [branch(`${label} (${items.length})`, () => paged(items, item), open)];
}

function facts(info: AppInfo): HTMLElement {
  const rows = [
    ["Package", info.package],
    ["Label", info.label],
    ["Version", `${info.versionName} (code ${info.versionCode})`],
    ["SDK", `min ${info.minSdk}, target ${info.targetSdk}`],
    ["Application", info.application],
    ["Debuggable", info.debuggable ? "yes" : ""],
    ...info.signers.flatMap(({ subject, scheme, sha256 }) => [
      ["Signer", `${subject ?? "unknown"} (scheme ${scheme})`],
      ["SHA-256", sha256],
    ]),
  ];
  const cells = rows.flatMap(([name = "", value]) => (value ? [h("dt", {}, name), h("dd", {}, value)] : []));
  return h("dl", {}, ...cells);
}

function describeComponent(component: Component): string {
  const { kind, name, launcher, exported, enabled, permission, authorities = [], filters } = component;
  const notes = [launcher && "launcher", exported && "exported", !enabled && "disabled"];
  const said = [...notes, permission && `needs ${permission}`].filter(Boolean).join(", ");
  return [
    `${kind} ${name}${said && ` (${said})`}`,
    ...authorities.map((authority) => `  authority ${authority}`),
    ...filters.map(({ actions, categories, data }) => `  filter ${[...actions, ...categories, ...data].join(" ")}`),
  ].join("\n");
}

function describeClass({ name, whole, members }: AbsentClass): string {
  return `${name}: ${whole ? "the whole class" : [...new Set(members.map(memberName))].join(", ")}`;
}

function lacking({ openGL, webView, libraries, jniMethods, classes }: Lacks): HTMLElement[] {
  const named = (isOwn: boolean) => classes.filter(({ own }) => own === isOwn).map(describeClass);
  const parts = [
    ...(openGL ? [item("OpenGL")] : []),
    ...(webView ? [item("WebView")] : []),
    ...group("JNI libraries", libraries, true),
    ...group("JNI methods, which fail unless you replace them", jniMethods),
    ...group("Absent, and named by the app's own package", named(true)),
    ...group("Absent, and named only by its other code", named(false)),
  ];
  return parts.length > 0 ? parts : [item("Nothing that it names.")];
}

export function showAppInfo(pending: Promise<AppInfo>) {
  const status = h("p", { class: "status", role: "status", "aria-busy": "true" }, "Reading the app…");
  const body = h("div", { class: "app-info" }, status);
  showDialog("About this app", body);
  pending.then(
    (info) =>
      body.replaceChildren(
        facts(info),
        ...group("Permissions", info.permissions),
        ...group("Components", info.components.map(describeComponent)),
        h("h3", {}, "What dextab lacks for it"),
        ...lacking(info.lacks),
      ),
    (error: unknown) => body.replaceChildren(h("p", { class: "bad", role: "alert" }, messageOf(error))),
  );
}
