// A worker serves one request with one instance of the runtime, and is then terminated.
import { messageOf } from "../api/errors.ts";
import type { Bytes } from "../api/protocol.ts";
import type { Failure } from "../protocol/engine.ts";
import { Host } from "./host.ts";
import { instantiate, type Instance } from "./instance.ts";
import { port } from "./port.ts";

let instance: Promise<Instance> | undefined;
let assets = new Map<string, Bytes>();
let host: Host | undefined;

async function serve(host: Host) {
  Object.assign(globalThis, { dextabHost: host });
  let fault: string;
  try {
    fault = (await (await instance)?.run()) ?? "";
  } catch (error) {
    fault = messageOf(error);
  }
  if (host.finished) return;
  const cause = fault.replace(/^(panic|fatal error): /, "").split("\n", 1)[0];
  const failure: Failure = { kind: "internal", message: `internal error: ${cause}`, stack: fault };
  host.finish({ exitCode: 1, failure, data: new Uint8Array() });
}

port.onmessage = ({ data }) => {
  if (data.type === "load") {
    instance = instantiate(data.runtime, data.link);
    instance.catch(() => {}); // Reported when there is a request to report it to.
  } else if (data.type === "assets") {
    assets = data.assets;
  } else if (data.type === "start") {
    host = new Host(data.request, data.files, assets);
    void serve(host);
  } else {
    host?.receive(data);
  }
};
