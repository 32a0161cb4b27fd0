// The methods that a project replaces, and the dialog that edits them.
import type { Replacement } from "../api/types.ts";
import { button, h } from "../ui/dom.ts";
import { readArgument } from "../ui/parameters.ts";
import { field, showDialog, textInput } from "./dialog.ts";
import type { Rule, Settings } from "./work.ts";

const help =
  "A replaced method gives the result that you write, in the way of an argument. With no result it does nothing, " +
  "or gives null. To run a static method of yours instead, write that as LMine;->key(I)[B.";

function bodyOf(result: string): Replacement {
  if (/^L.*;->/s.test(result)) return { method: result.trim() };
  return result === "" ? null : readArgument(result);
}

/** Gives the option `replace`. A row that names no method yet is left out. */
export function toReplacements(rules: Rule[]): Record<string, Replacement> {
  const named = rules.filter(({ method }) => method.trim());
  return Object.fromEntries(named.map(({ method, result }) => [method.trim(), bodyOf(result)]));
}

/** Edits the settings in place. Some methods may be proposed: each gets a row, unless it has one. */
export function showReplacements(settings: Settings, onChange: () => void, proposed: string[] = []) {
  const list = h("div", { class: "rules" });
  const inputs = new Map<Rule, Record<keyof Rule, HTMLInputElement>>();

  function input(rule: Rule, key: keyof Rule, placeholder: string): HTMLInputElement {
    const control = textInput({ value: rule[key], placeholder });
    control.addEventListener("input", () => {
      rule[key] = control.value;
      onChange();
    });
    return control;
  }

  function showRow(rule: Rule) {
    const method = input(rule, "method", "p.C.m or Lp/C;->m(I)Z");
    const result = input(rule, "result", "such as false");
    inputs.set(rule, { method, result });
    const remove = () => {
      settings.replacements = settings.replacements.filter((other) => other !== rule);
      row.remove();
      add.focus();
      onChange();
    };
    const controls = [field("Method", method), field("Result", result), button("Remove", remove, { class: "quiet" })];
    const row = h("div", { class: "rule", role: "group", "aria-label": "Replacement" }, ...controls);
    list.append(row);
  }

  function addRule(method: string): Rule {
    const rule = { method, result: "" };
    settings.replacements = [...settings.replacements, rule];
    showRow(rule);
    onChange();
    return rule;
  }

  const add = button("Add a replacement", () => inputs.get(addRule(""))?.method.focus());
  settings.replacements.forEach(showRow);
  const [first] = proposed.map(
    (method) => settings.replacements.find((rule) => rule.method === method) ?? addRule(method),
  );
  showDialog("Replacements", h("p", { class: "status" }, help), list, add);
  if (first) inputs.get(first)?.result.focus();
}
