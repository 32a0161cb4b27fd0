import type { MethodCall } from "../inside/program.ts";
import { button, h } from "../ui/dom.ts";
import { argumentForms, readArgument, sampleOf, textForms } from "../ui/parameters.ts";
import { signatureOf } from "../ui/signature.ts";
import { field, showDialog, textInput } from "./dialog.ts";

/** What can be done with a method, given in smali's form. */
export interface MethodActions {
  call(call: MethodCall): unknown;
  debug(call: MethodCall): unknown;
  record(call: MethodCall): unknown;
  inspect(method: string): unknown;
  eachCall(method: string): unknown;
  trace(call: MethodCall): unknown;
  replace(method: string): unknown;
  read(field: string): unknown;
}

/** What was last typed for each method. */
const typed = new Map<string, string[]>();

const isText = (type: string) => /^(String|CharSequence|Object|StringBuilder|StringBuffer|char\[\])$/.test(type);

/** A field for text, which can hold line breaks. Enter submits the form, as it does in the other fields. */
function textArea(placeholder: string): HTMLTextAreaElement {
  const area = h("textarea", { rows: "2", placeholder, autocapitalize: "off", spellcheck: "false" });
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    area.form?.requestSubmit();
  });
  return area;
}

function placeholderFor(type: string, index: number): string {
  if (type === "byte[]") return "hex:0102, base64:AQI= or utf8:text";
  if (type === "Class") return "such as java.lang.String";
  if (/^(Context|Application|Activity|Resources)$/.test(type)) return "if empty, the app's own";
  return `such as ${sampleOf(type, index)}`;
}

function argumentField(type: string, index: number): HTMLInputElement | HTMLTextAreaElement {
  const placeholder = placeholderFor(type, index);
  return isText(type) ? textArea(placeholder) : textInput({ placeholder });
}

/** Asks for a method's arguments, and what to do with them. */
export function showCallForm(method: string, isStatic: boolean, actions: MethodActions, findCallers: () => unknown) {
  const { owner, name, parameters } = signatureOf(method);
  const hasReceiver = !isStatic && name !== "<init>";
  const receiver = textInput({ placeholder: "if empty, its INSTANCE or a new one" });
  const inputs = parameters.map(argumentField);
  const all = [receiver, ...inputs];
  typed.get(method)?.forEach((text, i) => Object.assign(all[i] ?? {}, { value: text }));

  function finish(action: (call: MethodCall) => unknown) {
    const texts = all.map(({ value }) => value);
    typed.set(method, texts);
    close();
    action({ method, args: texts.slice(receiver.value.trim() ? 0 : 1).map(readArgument) });
  }

  const buttons = [
    h("button", { class: "primary" }, "Call"),
    button("Debug", () => finish((call) => actions.debug(call))),
    button("Record", () => finish((call) => actions.record(call))),
    button("See inside", () => finish(() => actions.inspect(method))),
  ];
  const quiet = (label: string, title: string, action: (call: MethodCall) => unknown) =>
    button(label, () => finish(action), { class: "quiet", title });
  const tools = [
    quiet("Each call", "Make every call of it that has constant arguments", () => actions.eachCall(method)),
    quiet("Callers", "List the places that call it", findCallers),
    quiet("Trace", "Call it, and show the calls that it makes of its package", (call) => actions.trace(call)),
    quiet("Replace", "Give it another result", () => actions.replace(method)),
  ];
  const form = h(
    "form",
    { class: "call" },
    h("p", { class: "code status" }, method),
    ...inputs.map((input, i) => field(`Argument ${i + 1}: ${parameters[i]}`, input)),
    ...(hasReceiver ? [field(`Receiver: ${owner}`, receiver)] : []),
    h("p", { class: "status", hidden: !parameters.some(isText) }, `${textForms} Shift+Enter starts a new line.`),
    h("p", { class: "status", hidden: !hasReceiver && parameters.every(isText) }, argumentForms),
    h("div", { class: "row" }, ...buttons),
    h("div", { class: "row tools" }, ...tools),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish((call) => actions.call(call));
  });
  const close = showDialog(name === "<init>" ? `Call new ${owner}` : `Call ${owner}.${name}`, form);
}
