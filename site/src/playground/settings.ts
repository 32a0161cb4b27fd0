import type { RunOptions } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { h } from "../ui/dom.ts";
import { field, textInput } from "./dialog.ts";
import { toReplacements } from "./replacements.ts";
import { platforms, tiers, type Settings, type Switch } from "./work.ts";

const tierLabels = {
  auto: "auto: compile what is hot",
  interp: "interp: only interpret",
  jit: "jit: compile everything",
};

/** The form for a run's settings, which it edits in place. */
export function settingsFields(settings: Settings, onChange: () => void): HTMLElement[] {
  const bind = (
    key: Exclude<keyof Settings, Switch | "replacements">,
    control: HTMLInputElement | HTMLSelectElement,
  ) => {
    control.value = settings[key];
    control.addEventListener("input", () => {
      Object.assign(settings, { [key]: control.value });
      onChange();
    });
    return control;
  };
  const check = (key: Switch, label: string, title: string) => {
    const box = h("input", { type: "checkbox", checked: settings[key] });
    box.addEventListener("change", () => {
      settings[key] = box.checked;
      onChange();
    });
    return h("label", { class: "check", title }, box, label);
  };
  return [
    field("Arguments", bind("args", textInput())),
    field("Main class", bind("mainClass", textInput({ placeholder: "automatic" }))),
    field(
      "Tier",
      bind("tier", h("select", {}, ...tiers.map((tier) => h("option", { value: tier }, tierLabels[tier])))),
    ),
    field("Seed", bind("seed", textInput({ placeholder: "random", inputmode: "numeric" }))),
    field(
      "Platform",
      bind("platform", h("select", {}, ...platforms.map((value) => h("option", { value }, value || "automatic")))),
    ),
    field("Properties", bind("properties", textInput({ placeholder: "name=value" }))),
    field("Trace", bind("trace", textInput({ placeholder: "com.example.*" }))),
    check("assertions", "Assertions", "Checks assert statements, as java -ea does"),
    check("enablePreview", "Preview features", "Allows what java --enable-preview does"),
  ];
}

function readProperty(word: string): [string, string] {
  const [name = "", ...value] = word.replace(/^-D/, "").split("=");
  return [name, value.join("=")];
}

export function runOptions(settings: Settings): Partial<RunOptions> {
  const { mainClass, args, tier, seed, assertions, enablePreview } = settings;
  return {
    mainClass: mainClass.trim() || undefined,
    args: splitArgs(args),
    tier,
    seed: seed.trim() ? Number(seed) : undefined,
    assertions,
    enablePreview,
    platform: settings.platform || undefined,
    properties: Object.fromEntries(
      splitArgs(settings.properties)
        .map(readProperty)
        .filter(([name]) => name),
    ),
    trace: splitArgs(settings.trace),
    replace: toReplacements(settings.replacements),
  };
}
