// Generated from Go by internal/build/typescript. To change it, edit the Go and run `make generate`.
import type * as engine from "./engine.ts";
import type * as inspector from "./inspector.ts";

/** The calls that the runtime makes of its host, by name. */
export interface HostCalls {
  /**
   * CompileSources asks the host to compile the request's Java source. A wasm instance holds one VM, so
   * javac's is the host's to provide. The question is a key that changes whenever the answer may.
   */
  "javac": { question: string; answer: engine.JavacResult };
  /** NextCompilation gives the host the outcome of a Javac request. The answer is the next request, if any. */
  "javac.next": { question: engine.JavacResult; answer: engine.Request | null };
  /** CacheGet asks for the entry that has a key. The answer is empty if there is none. */
  "cache.get": { question: string; answer: Uint8Array<ArrayBuffer> };
  /** CachePut offers an entry, whose name is its key. */
  "cache.put": { question: engine.NamedData; answer: void };
  /** Seal asks the host to put its seal on an image. The name is the instruction set of its code. */
  "seal": { question: engine.NamedData; answer: Uint8Array<ArrayBuffer> };
  /** Unseal asks for what a sealed image holds. The answer is empty if the seal is not the host's own. */
  "unseal": { question: Uint8Array<ArrayBuffer>; answer: Uint8Array<ArrayBuffer> };
  /** UseMount carries a message of vfs.Remote to the host's vfs.Server. */
  "mount": { question: Uint8Array<ArrayBuffer>; answer: Uint8Array<ArrayBuffer> };
  /** OpenData asks for all of an app's kept data, with each file whole. No other run can then have it. */
  "data.open": { question: void; answer: engine.DataBatch };
  /** SaveData gives the host changes to that data. The answer says why they could not be stored, or is empty. */
  "data.save": { question: engine.DataBatch; answer: string };
  /** Draw gives the host's player a buffer of drawing commands. Package screen describes it, and the answer. */
  "draw": { question: Uint8Array<ArrayBuffer>; answer: Uint8Array<ArrayBuffer> };
  /** Written gives the host a file that the request has made or changed. */
  "written": { question: engine.NamedData; answer: void };
  /** DexLoaded gives the host a dex file that the program has given to a class loader, under a name to save it by. */
  "dex": { question: engine.NamedData; answer: void };
  /** FetchRequest asks for the request to serve. */
  "request": { question: void; answer: engine.Request | null };
  /** FetchFile asks for the bytes of the request's next file. */
  "file": { question: void; answer: Uint8Array<ArrayBuffer> };
  /** ReadFolder lists a folder within one of the request's files. */
  "read-dir": { question: engine.FolderPath; answer: engine.FolderEntry[] };
  /** ReadFile reads a file there. */
  "read-file": { question: engine.FolderPath; answer: Uint8Array<ArrayBuffer> };
  /** FetchAsset asks for a file of the library. */
  "asset": { question: string; answer: Uint8Array<ArrayBuffer> };
  /** Prefetch says that FetchAsset will be called with these names. */
  "prefetch": { question: string[]; answer: void };
  /** Ask puts a question whose answer will be an event. */
  "ask": { question: engine.Question; answer: void };
  /** NextEvent takes the oldest event from the host's queue. If there is none, the answer has no topic. */
  "event": { question: void; answer: engine.HostEvent };
  /** Finish reports the result. */
  "result": { question: engine.Result; answer: void };
  /** nextQuery carries a message, and returns a query. */
  "inspect.next": { question: inspector.Message; answer: inspector.Query };
  /** fetchMail asks, while a program is being debugged, for a query of opPause or opBreakpoints, if any. */
  "inspect.mail": { question: void; answer: inspector.Query | null };
  /** notify carries a message. It does not block. */
  "notify": { question: inspector.Message; answer: void };
}

/** How each question and answer is turned into bytes. */
export const forms = {
  "javac": { question: "text", answer: "json" },
  "javac.next": { question: "json", answer: "json" },
  "cache.get": { question: "text", answer: "bytes" },
  "cache.put": { question: "carrier", answer: "none" },
  "seal": { question: "carrier", answer: "bytes" },
  "unseal": { question: "bytes", answer: "bytes" },
  "mount": { question: "bytes", answer: "bytes" },
  "data.open": { question: "none", answer: "carrier" },
  "data.save": { question: "carrier", answer: "text" },
  "draw": { question: "bytes", answer: "bytes" },
  "written": { question: "carrier", answer: "none" },
  "dex": { question: "carrier", answer: "none" },
  "request": { question: "none", answer: "json" },
  "file": { question: "none", answer: "bytes" },
  "read-dir": { question: "json", answer: "json" },
  "read-file": { question: "json", answer: "bytes" },
  "asset": { question: "text", answer: "bytes" },
  "prefetch": { question: "json", answer: "none" },
  "ask": { question: "carrier", answer: "none" },
  "event": { question: "none", answer: "carrier" },
  "result": { question: "carrier", answer: "none" },
  "inspect.next": { question: "json", answer: "json" },
  "inspect.mail": { question: "none", answer: "json" },
  "notify": { question: "json", answer: "none" },
} as const;
