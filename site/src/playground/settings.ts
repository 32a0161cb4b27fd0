import type { RunOptions } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { h } from "../ui/dom.ts";
import { field, textInput } from "./dialog.ts";
import { tiers, type Settings } from "./work.ts";

const tierLabels = { auto: "auto: compile what is hot", interp: "interp: only interpret", jit: "jit: compile everything" };

/** The form for a run's settings, which it edits in place. */
export function settingsFields(settings: Settings, onChange: () => void): HTMLElement[] {
  const bind = (key: keyof Settings, control: HTMLInputElement | HTMLSelectElement) => {
    control.value = settings[key];
    control.addEventListener("input", () => {
      Object.assign(settings, { [key]: control.value });
      onChange();
    });
    return control;
  };
  return [
    field("Arguments", bind("args", textInput())),
    field("Main class", bind("mainClass", textInput({ placeholder: "automatic" }))),
    field("Tier", bind("tier", h("select", {}, ...tiers.map((tier) => h("option", { value: tier }, tierLabels[tier]))))),
    field("Seed", bind("seed", textInput({ placeholder: "random", inputmode: "numeric" }))),
  ];
}

export function runOptions({ mainClass, args, tier, seed }: Settings): Partial<RunOptions> {
  return { mainClass: mainClass.trim() || undefined, args: splitArgs(args), tier, seed: seed.trim() ? Number(seed) : undefined };
}
