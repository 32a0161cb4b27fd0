import type { MethodCall } from "../inside/program.ts";
import { button, h } from "../ui/dom.ts";
import { argumentForms, sampleOf } from "../ui/parameters.ts";
import { signatureOf } from "../ui/signature.ts";
import { field, showDialog, textInput } from "./dialog.ts";

/** What can be done with a method, given in smali's form. */
export interface MethodActions {
  call(call: MethodCall): unknown;
  debug(call: MethodCall): unknown;
  record(call: MethodCall): unknown;
  inspect(method: string): unknown;
}

/** What was last typed for each method. */
const typed = new Map<string, string[]>();

/** Asks for a method's arguments, and what to do with them. */
export function showCallForm(method: string, isStatic: boolean, actions: MethodActions) {
  const { owner, name, parameters } = signatureOf(method);
  const receiver = textInput({ placeholder: "if empty, its INSTANCE or a new one" });
  const inputs = parameters.map((type, i) => textInput({ placeholder: type === "byte[]" ? "hex:0102, base64:AQI= or utf8:text" : `such as ${sampleOf(type, i)}` }));
  const all = [receiver, ...inputs];
  typed.get(method)?.forEach((text, i) => Object.assign(all[i] ?? {}, { value: text }));

  function finish(action: (call: MethodCall) => unknown) {
    const texts = all.map(({ value }) => value);
    typed.set(method, texts);
    close();
    action({ method, args: receiver.value.trim() ? texts : texts.slice(1) });
  }

  const buttons = [
    h("button", { class: "primary" }, "Call"),
    button("Debug", () => finish((call) => actions.debug(call))),
    button("Record", () => finish((call) => actions.record(call))),
    button("See inside", () => finish(() => actions.inspect(method))),
  ];
  const form = h(
    "form",
    { class: "call" },
    h("p", { class: "code status" }, method),
    ...inputs.map((input, i) => field(`Argument ${i + 1}: ${parameters[i]}`, input)),
    ...(isStatic ? [] : [field(`Receiver: ${owner}`, receiver)]),
    h("p", { class: "status", hidden: isStatic && inputs.length === 0 }, argumentForms),
    h("div", { class: "row" }, ...buttons),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish((call) => actions.call(call));
  });
  const close = showDialog(`Call ${owner}.${name}`, form);
}
