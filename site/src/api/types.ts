export type Tier = "auto" | "interp" | "jit";

/** File names and contents, in class path order. A string is stored as UTF-8. */
export type Files = Record<string, Uint8Array | ArrayBuffer | string>;

export interface RuntimeOptions {
  /** Reports bytes fetched, of those asked for so far. */
  onProgress?: (loaded: number, total: number) => void;
}

export interface FileOptions {
  files: Files;
  /** Ends the work: the promise rejects with the signal's reason, and the runtime stays usable. */
  signal?: AbortSignal;
}

export interface ExecutionOptions extends FileOptions {
  args?: readonly string[];
  /** Read only when the program asks for input. The default is none. */
  stdin?: string | AsyncIterable<string>;
  tier?: Tier;
  /** The most bytes that the Java heap may hold. */
  heap?: number;
  /** The most method calls and loop turns that the program may make. */
  fuel?: number;
  /** Fixes the thread schedule, the clock and entropy. */
  seed?: number;
  properties?: Record<string, string>;
  onStdout?: (text: string) => void;
  onStderr?: (text: string) => void;
}

export interface RunOptions extends ExecutionOptions {
  /** The default is the manifest's, else the only class with a `main`. */
  mainClass?: string;
}

export interface CallOptions extends ExecutionOptions {
  /** Such as `Lp/C;->m(Ljava/lang/String;I)Ljava/lang/String;`. */
  method: string;
}

/** An error in a source file. Lines and columns count from 1. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface RunResult {
  /** The program's own; 1 for an uncaught exception, a rejected class or an error in source. */
  exitCode: number;
  diagnostics: Diagnostic[];
}

export interface CallResult extends RunResult {
  /** The result as `String.valueOf` gives it; absent if the method is void or did not return. */
  value?: string;
}

export interface ClassInfo {
  /** Such as `java.util.Map$Entry`. */
  name: string;
  /** Each in the form that `call` takes. */
  methods: string[];
}

export interface Runtime {
  /** Runs a program's `main`, from fresh Java state, in a worker. */
  run(options: RunOptions): Promise<RunResult>;
  /** Calls one method, as `dextab call` does. */
  call(options: CallOptions): Promise<CallResult>;
  /** Converts the files, as `dextab dex` does: one dex file, or a zip if they need several. */
  dex(options: FileOptions): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }>;
  /** Lists the classes that the files define. */
  classes(options: FileOptions): Promise<ClassInfo[]>;
  /** Ends all work and frees the workers. */
  dispose(): void;
}
