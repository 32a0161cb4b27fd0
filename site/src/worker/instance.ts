import "virtual:wasm-exec";
import { newStacks } from "./stack.ts";

declare class Go {
  importObject: WebAssembly.Imports & { gojs: WebAssembly.ModuleImports };
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

export interface Instance {
  /** Runs Go's main until it exits, and returns what the Go runtime printed, which is a crash. */
  run(): Promise<string>;
}

/** Instantiates the Go runtime and the link module, and lets Go install generated modules. */
export async function instantiate(runtime: WebAssembly.Module, linkModule: WebAssembly.Module): Promise<Instance> {
  const go = new Go();
  const link = await WebAssembly.instantiate(linkModule);
  let printed = "";

  function install(pointer: number, length: number): number {
    try {
      const code = new Uint8Array(memory.buffer, pointer >>> 0, length);
      new WebAssembly.Instance(new WebAssembly.Module(code), generatedImports);
      return 0;
    } catch (error) {
      // The methods stay in the interpreter.
      console.warn("dextab: could not install compiled code:", error);
      return 1;
    }
  }

  go.exit = () => {};
  go.importObject.gojs["runtime.wasmWrite"] = (sp: number) => {
    const args = new DataView(memory.buffer, (sp >>> 0) + 8);
    printed += new TextDecoder().decode(
      new Uint8Array(memory.buffer, args.getUint32(8, true), args.getInt32(16, true)),
    );
  };
  const instance = await WebAssembly.instantiate(runtime, {
    ...go.importObject,
    dextab: { install, ...newStacks(link.exports) },
    dextab_link: link.exports,
  });
  const memory = instance.exports.mem as WebAssembly.Memory;
  const generatedImports = { dextab_link: link.exports, go: { ...instance.exports, memory } };
  return { run: () => go.run(instance).then(() => printed) };
}
