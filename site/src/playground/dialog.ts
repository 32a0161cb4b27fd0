import { button, h } from "../ui/dom.ts";

/** Shows a modal dialog, and returns the function that closes it. */
export function showDialog(title: string, ...content: Node[]): () => void {
  const close = (): void => dialog.close();
  const footer = h("footer", {}, button("Close", close));
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), ...content, footer);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function textInput(attributes: Record<string, string | boolean> = {}): HTMLInputElement {
  return h("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

/** Asks for a line of text until `submit` takes it; `submit` returns its objection, if any. */
export function ask(
  title: string,
  label: string,
  value: string,
  action: string,
  submit: (value: string) => string | undefined,
) {
  const input = textInput({ value, required: true });
  const problem = h("p", { class: "bad", role: "alert" });
  const form = h("form", { class: "row" }, field(label, input), h("button", { class: "primary" }, action));
  const close = showDialog(title, form, problem);
  input.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = submit(input.value.trim()) ?? "";
    if (!problem.textContent) close();
  });
}
