import type { RunOptions } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { h } from "../ui/dom.ts";
import { field, textInput } from "./dialog.ts";
import { tiers, type Settings } from "./work.ts";

const tierLabels = {
  auto: "auto: compile what is hot",
  interp: "interp: only interpret",
  jit: "jit: compile everything",
};

/** The form for a run's settings, which it edits in place. */
export function settingsFields(settings: Settings, onChange: () => void): HTMLElement[] {
  const bind = (key: Exclude<keyof Settings, "assertions">, control: HTMLInputElement | HTMLSelectElement) => {
    control.value = settings[key];
    control.addEventListener("input", () => {
      Object.assign(settings, { [key]: control.value });
      onChange();
    });
    return control;
  };
  const assertions = h("input", { type: "checkbox", checked: settings.assertions });
  assertions.addEventListener("change", () => {
    settings.assertions = assertions.checked;
    onChange();
  });
  return [
    field("Arguments", bind("args", textInput())),
    field("Main class", bind("mainClass", textInput({ placeholder: "automatic" }))),
    field(
      "Tier",
      bind("tier", h("select", {}, ...tiers.map((tier) => h("option", { value: tier }, tierLabels[tier])))),
    ),
    field("Seed", bind("seed", textInput({ placeholder: "random", inputmode: "numeric" }))),
    h("label", { class: "check", title: "Checks assert statements, as java -ea does" }, assertions, "Assertions"),
  ];
}

export function runOptions({ mainClass, args, tier, seed, assertions }: Settings): Partial<RunOptions> {
  return {
    mainClass: mainClass.trim() || undefined,
    args: splitArgs(args),
    tier,
    seed: seed.trim() ? Number(seed) : undefined,
    assertions,
  };
}
