// The public module: the JavaScript API, and the <dex-run> element where there are elements.
import { defineDexRun } from "./element/dex-run.ts";

export { clearData, createRuntime } from "./api/runtime.ts";
export { DextabError, JavaException, ProgramEnded } from "./api/errors.ts";
export type * from "./api/types.ts";

if (typeof customElements !== "undefined" && !customElements.get("dex-run")) defineDexRun();
