import type { FromWorker, ToWorker } from "../api/protocol.ts";

/** What a browser's worker scope and Node's parentPort have in common. */
interface Port {
  postMessage(message: FromWorker): void;
  onmessage: ((event: { data: ToWorker }) => void) | null;
}

const scope = globalThis as unknown as Port & { parentPort?: Port };

export const port: Port = scope.parentPort ?? scope;
