import type { AppInfo, ClassInfo, Diagnostic, Match, Platform, Stats, Tier, Verification } from "../protocol/engine.ts";
import type { JavaException } from "./errors.ts";

export type { AbsentClass, Component, IntentFilter, Lacks, Signer } from "../protocol/engine.ts";
export type { Remedy } from "./errors.ts";
export type { AppInfo, ClassInfo, Diagnostic, Match, Platform, Stats, Tier, Verification };

/** Where a program has something. */
export type Place = Omit<Match, "kind" | "text">;

/**
 * File names and contents, in class path order. A string is stored as UTF-8. Each file is also in the
 * program's working folder, under its name, and one that is not code is data.
 */
export type Files = Record<string, Uint8Array | ArrayBuffer | string>;

export interface RuntimeOptions {
  /** Reports bytes fetched, of those asked for so far. */
  onProgress?: (loaded: number, total: number) => void;
  /**
   * Keeps the dex and compiled code of programs in IndexedDB, so that their next run starts compiled.
   * The default is true.
   */
  cache?: boolean;
}

export interface FileOptions {
  files: Files;
  /** Lets source and programs use Java's preview features, as `java --enable-preview` does. */
  enablePreview?: boolean;
  /** Ends the work: the promise rejects with the signal's reason, and the runtime stays usable. */
  signal?: AbortSignal;
}

export interface ExecutionOptions extends FileOptions {
  /** Is called when a run has ended. */
  onStats?: (stats: Stats) => void;
  /** Read only when the program asks for input. The default is none. */
  stdin?: string | Uint8Array | AsyncIterable<string | Uint8Array>;
  /** By default "android" for an app, and for calls and sessions unless all of the code is jars and class files. */
  platform?: Platform;
  /** The screen of the Android device: its size in dp and its density, by default "411x823@2". */
  screen?: string;
  tier?: Tier;
  /** The most bytes that the Java heap may hold. */
  heap?: number;
  /** The most method calls and loop turns that the program may make. */
  fuel?: number;
  /** The most bytes of output; 1 GiB by default. */
  maxOutput?: number;
  /** Fixes the thread schedule, the clock and entropy, and makes the time zone UTC. */
  seed?: number;
  properties?: Record<string, string>;
  /** True enables `assert`, as `java -ea` does. A list holds such flags in order: `["-ea", "-da:p..."]`. */
  assertions?: boolean | readonly string[];
  /**
   * Keeps an app's files, preferences and databases: in a browser under this name, and in Node in this folder.
   * One run or session at a time can have them. By default they end with the run.
   */
  data?: string;
  /** Gives methods another body. A class that is missing is made from its methods here. */
  replace?: Record<string, Replacement>;
  /** Prints the calls of matching methods on `onStderr`. A pattern is a method or a class, and `*` is any text. */
  trace?: string | readonly string[];
  /** Gets each different dex file that the program gives to a class loader, as a packed app does. */
  onDex?: (file: WrittenFile) => void;
  onStdout?: (text: string) => void;
  onStderr?: (text: string) => void;
}

export interface RunOptions extends ExecutionOptions {
  /** The default is the manifest's, else the only class with a `main`. */
  mainClass?: string;
  args?: readonly string[];
}

/**
 * A Java object that is neither a string, a box nor an array. It can be passed back to the session that gave it.
 * A result that is a collection is also an array of what that held, and one that is a map is also a `Map`.
 */
export interface JavaObject {
  readonly class: string;
  /** What its `toString` gave. It is empty in the arguments of a replacement. */
  readonly text: string;
}

/** A `long` is a bigint, a `char` a string, and a `byte[]` a Uint8Array. */
export type JavaValue = null | boolean | number | bigint | string | Uint8Array | JavaObject | JavaValue[];

/** Converted to its parameter's type. A string for any type but String is read as on the command line. */
export type JavaArgument = JavaValue | undefined | Iterable<JavaArgument> | { readonly [key: string]: JavaArgument };

/**
 * Runs the body that a replaced method had: with no arguments on those of the call, or else on these, with or without
 * the receiver. It rejects with a `JavaException`, which Java throws again if the function does.
 */
export type Original = (...args: JavaArgument[]) => Promise<JavaValue>;

type Answer = JavaArgument | void | Promise<JavaArgument | void>;

/** A replacing function that takes the original first. */
export type Around = (original: Original, ...args: never[]) => Answer;

/** A function of the receiver, if any, and the arguments; a static method that takes the same; or a constant result. */
export type Replacement = ((...args: never[]) => Answer) | { around: Around } | { method: string } | JavaArgument;

export type SessionOptions = ExecutionOptions;

export interface Call {
  /** Such as `Lp/C;->m(Ljava/lang/String;I)Ljava/lang/String;`, or `p.C.m` where that is unambiguous. */
  method?: string;
  /** In place of a method, a field to read: `Lp/C;->f:I` or `p.C.f`. */
  field?: string;
  /** An instance method takes its receiver as an extra first one, or else gets a new one. */
  args?: readonly JavaArgument[];
  /** What the method finds beneath itself in its stack trace, such as `p.C.m`. */
  caller?: string;
}

export interface CallOptions extends SessionOptions, Call {}

/** Both are absent if the method is void. */
export interface Returned {
  value?: JavaValue;
  /** The value as `String.valueOf` gives it, but an array shows its elements. */
  text?: string;
}

/** A place that calls a method, and what that call gives. */
export interface CallSite extends Returned {
  place: Place;
  /** The method as that place names it. */
  method: string;
  /** For people to read, with text in quotes. */
  arguments: string[];
  /** The result in the same form. */
  literal?: string;
  /** The receiver is no constant, so the call got one as `call` does. */
  defaultReceiver: boolean;
  /** What the call threw, or the making of its arguments. */
  exception?: JavaException;
}

export interface CallSites {
  calls: CallSite[];
  /** The places whose arguments are not constants. */
  skipped: Place[];
}

/** Either a part of the string constants to find, or a pattern, as for `trace`, for the members whose uses to find. */
export type SearchOptions = FileOptions & ({ string: string } | { uses: string });

/** A loaded application whose Java state lasts from one call to the next. Its signal ends it. */
export interface Session {
  /** Rejects with a `JavaException` for what the method throws. */
  call(method: string, ...args: JavaArgument[]): Promise<JavaValue | undefined>;
  /** Is `call` with every option. */
  perform(call: Call): Promise<Returned>;
  /** Gives the value of a static field. */
  field(field: string): Promise<JavaValue | undefined>;
  /** Makes every call of a method that the files have with constant arguments. `onCall` hears of each as it ends. */
  eachCall(method: string, options?: { onCall?: (call: CallSite) => void }): Promise<CallSites>;
  close(): void;
}

export interface CompileResult {
  /** The class files, then the inputs that are not Java source; absent if there are errors. */
  files?: Record<string, Uint8Array<ArrayBuffer>>;
  diagnostics: Diagnostic[];
  /** What javac would print. */
  text: string;
}

/** How Java code ended. */
export interface Ending {
  /** The program's own; 1 for an uncaught exception, a rejected class or an error in source. */
  exitCode: number;
  diagnostics: Diagnostic[];
}

export interface WrittenFile {
  /** Its path in the working folder, such as `out/report.txt`. */
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface RunResult extends Ending {
  /** The files that the program made or changed in its working folder. */
  written: WrittenFile[];
}

export interface CallResult extends Ending, Returned {
  /** What the method threw, which also goes to `onStderr`. */
  exception?: JavaException;
}

export interface Runtime {
  /** Runs a program's `main`, from fresh Java state, in a worker. */
  run(options: RunOptions): Promise<RunResult>;
  /** Calls one method, as `dextab call` does. */
  call(options: CallOptions): Promise<CallResult>;
  /** Loads the files once, for many calls. */
  open(options: SessionOptions): Promise<Session>;
  /** Compiles the Java source among the files. The other methods do so by themselves. */
  compile(options: FileOptions): Promise<CompileResult>;
  /** Converts the files, as `dextab dex` does: one dex file, or a zip if they need several. */
  dex(options: FileOptions): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> }>;
  /** Checks every method, as `dextab verify` does, and runs none. */
  verify(options: FileOptions): Promise<Verification>;
  /** Lists the classes that the files define. */
  classes(options: FileOptions): Promise<ClassInfo[]>;
  /** Describes an app, and what dextab lacks for it, as `dextab info` does. */
  info(options: FileOptions): Promise<AppInfo>;
  /** Finds string constants, or the uses of methods and fields, as `dextab search` does. */
  search(options: SearchOptions): Promise<Match[]>;
  /** Settles once the profile of the last run has been compiled and stored, if it was worth that. */
  idle(): Promise<void>;
  /** Ends all work and frees the workers. */
  dispose(): void;
}
