// Generated from Go by internal/build/typescript. To change it, edit the Go and run `make generate`.

/** JavacResult is the outcome of a Javac request. */
export interface JavacResult {
  failed: boolean;
  /** Classes holds class files by path, such as "p/C.class". */
  classes?: Record<string, string>;
  diagnostics?: Diagnostic[];
  /** Text is what the javac command would print. */
  text: string;
  /** Refusal says why the files could not be given to the compiler. */
  refusal?: string;
}

/** Request is one piece of work. */
export interface Request {
  operation: Operation;
  files: FileEntry[];
  /**
   * WorkingFiles puts each of Files in the program's working folder too, and takes those that are
   * not code as data. What the program writes there goes to the host, through Written.
   */
  workingFiles?: boolean;
  settings?: Settings;
  profiling?: Profiling;
  /** Cache says that the host answers CacheGet and CachePut. */
  cache?: boolean;
  /** Seals says that the host answers Seal and Unseal. */
  seals?: boolean;
  /** Debug makes a fault in the compiler a Failure. Otherwise it is only counted, in Stats. */
  debug?: boolean;
}

/** NamedData is a file, or an entry of a cache. */
export interface NamedData {
  name: string;
  data: Uint8Array<ArrayBuffer>;
}

/** DataBatch is a vfs.Batch on its way out of wasm, or in. */
export interface DataBatch {
  stored: KeptFile[];
  removed: string[];
  data: Uint8Array<ArrayBuffer>;
}

/** FolderPath names something within a folder of the request. */
export interface FolderPath {
  /** File is the folder's index in Request.Files. */
  file: number;
  name: string;
}

/** FolderEntry describes a file or folder within one. */
export interface FolderEntry {
  name: string;
  size: number;
  mode: number;
}

/** Question is the arguments of host.Host.Ask. */
export interface Question {
  topic: Topic;
  data: Uint8Array<ArrayBuffer>;
}

/** Event is a host.Event on its way into wasm. */
export interface HostEvent {
  topic: Topic;
  /** Error says why there is no answer. It is empty if all went well. */
  error?: string;
  data: Uint8Array<ArrayBuffer>;
}

/** Result is how a request ended. Each operation says which of the later fields it sets. */
export interface Result {
  exitCode: number;
  failure?: Failure;
  /** SourceErrors is the text of the errors in source, if those ended the request. */
  sourceErrors?: string;
  diagnostics?: Diagnostic[];
  stats?: Stats;
  profile?: string;
  classes?: ClassInfo[];
  verification?: Verification;
  compilation?: Compilation;
  info?: AppInfo;
  matches?: Match[];
  sites?: Site[];
  counts?: Counts;
  /** FileName is the name of the file that the operation has made, and Data its bytes. */
  fileName?: string;
  data: Uint8Array<ArrayBuffer>;
}

/** Diagnostic is an error in a source file. Lines and columns count from 1, and are 0 where there is none. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** Operation is what a request asks for. Exactly one of its fields is set. */
export type Operation =
  | { run: Run }
  | { session: Session }
  | { inspect: Inspect }
  | { javac: Javac }
  | { dex: Dex }
  | { dump: Dump }
  | { classes: Classes }
  | { verify: Verify }
  | { info: Info }
  | { search: Search }
  | { sites: Sites }
  | { compile: Compile }
  | { precompile: Precompile };

/** File is a dex file, an archive, a class, a source file or a folder of them. */
export interface FileEntry {
  name: string;
  /** IsFolder says that Folder stands in place of Data. */
  isFolder?: boolean;
  /** Implied says that a manifest's Class-Path has added the file. */
  implied?: boolean;
  /** Followed lists the entries of the file's own Class-Path that have been added. */
  followed?: string[];
}

/** Settings are the user's choices for a VM. The zero value of each is its default. */
export interface Settings {
  /** Platform is by default Android for an app, and for calls unless all of the code is jars and class files. */
  platform?: Platform;
  tier?: Tier;
  heapLimit?: number;
  fuel?: number;
  outputLimit?: number;
  seed?: number;
  properties?: Record<string, string>;
  mounts?: Mount[];
  /** KeepsData says that the host answers OpenData and SaveData. One that has folders mounts those instead. */
  keepsData?: boolean;
  /** Screen is that of an Android device: its size in dp and its density, by default "411x823@2". */
  screen?: string;
  /** Trace holds patterns for the methods whose calls are printed on stderr. */
  trace?: string[];
  /** ReportsDex says that the host takes DexLoaded. */
  reportsDex?: boolean;
  /** Assertions are java's flags, such as "-ea" and "-da:p...", in order. */
  assertions?: string[];
  /** EnablePreview lets source and programs use Java's preview features. */
  enablePreview?: boolean;
  /** TimeZone is the IANA name of the host's zone. With a Seed the zone is UTC. */
  timeZone?: string;
  /** TimeZoneOffset, in seconds east of UTC, stands in for a name that the library does not know. */
  timeZoneOffset?: number;
}

/** Profiling says which profile a request starts from, and whether it wants one back. */
export interface Profiling {
  /** Text is a profile whose hot methods are to be compiled first. */
  text?: string;
  /** Name is what messages call that profile. */
  name?: string;
  /** Record asks for Result.Profile. */
  record?: boolean;
  /** Learn asks for it only if precompiling it would pay. */
  learn?: boolean;
}

export interface KeptFile {
  path: string;
  isFolder: boolean;
  permissions: number;
  size: number;
  modified: number;
  blocks: number[];
}

/** Topic says what a question or an event is about. */
export type Topic =
  | "call.function"
  | "call.next"
  | "stdin";

/** Failure is why a request could not be served. What a program does is never one. */
export interface Failure {
  kind: FailureKind;
  message: string;
  /** Stack is Go's, of an internal fault. */
  stack?: string;
}

/** Stats says what the compiler and the collector did. In JSON, times are in nanoseconds. */
export interface Stats {
  compiledMethods: number;
  /** CompiledLoops counts entries for on-stack replacement. */
  compiledLoops: number;
  /** SkippedMethods counts those that the compiler declined. */
  skippedMethods: number;
  compileTime: number;
  /** CompilerFaults counts the compilations that failed through a bug in dextab. Their methods were interpreted. */
  compilerFaults: number;
  /** BaselineCompilations counts those of the methods and loops that were compiled as baseline code. */
  baselineCompilations: number;
  /** PrecompiledMethods counts those that came compiled in an app image. */
  precompiledMethods: number;
  /** BootImageMethods counts the methods of the library that used code from the boot image. */
  bootImageMethods: number;
  /** Deoptimizations counts failed speculations by reason. */
  deoptimizations: Record<string, number>;
  minorCollections: number;
  majorCollections: number;
  totalPause: number;
  longestPause: number;
  /** HeapUsed is in bytes. */
  heapUsed: number;
  /** Report says all this and more, for people. */
  report: string;
}

/** ClassInfo names a class and its members. */
export interface ClassInfo {
  /** Name is such as "java.util.Map$Entry". */
  name: string;
  /** Methods are in the form "Lp/C;->m(I)V", which a call takes. */
  methods: string[];
  /** Static says of each method whether it is static. */
  static: boolean[];
  /** Fields are its static ones, in the form "Lp/C;->f:I". */
  fields: string[];
}

/** Verification is what the verifier makes of whole files. */
export interface Verification {
  classes: number;
  /** that have code */
  methods: number;
  rejected: Rejection[];
}

/** Result counts the selected methods that have code. */
export interface Compilation {
  compiled: number;
  skipped: Skip[];
}

/** AppInfo is what an app says of itself, and what dextab lacks for it. */
export interface AppInfo {
  package: string;
  label?: string;
  versionName: string;
  versionCode: number;
  minSdk: number;
  targetSdk: number;
  compileSdk?: number;
  /** Application is the class of its Application, if it has its own. */
  application?: string;
  debuggable: boolean;
  /** Permissions are those that it asks for. */
  permissions: string[];
  components: Component[];
  signers: Signer[];
  lacks: Lacks;
}

/** Match is a result of a search. */
export interface Match {
  /** In is a method or a field as smali writes it, or the descriptor of a class. */
  in: string;
  /** File is the class's source file, and Line is in that. Each is left out if the dex does not say. */
  file?: string;
  line?: number;
  /** DexPC is that of the instruction, if it is one. */
  dexPC: number;
  kind: UseKind;
  /** Text is the whole string, or the member as that place names it. */
  text: string;
}

/** Site is a call, with one set of arguments. */
export interface Site {
  /** In is a method or a field as smali writes it, or the descriptor of a class. */
  in: string;
  /** File is the class's source file, and Line is in that. Each is left out if the dex does not say. */
  file?: string;
  line?: number;
  /** DexPC is that of the instruction, if it is one. */
  dexPC: number;
  /** Method is the method as the call names it. */
  method: string;
  /** Recipe is JSON. It is left out if the arguments are not constants. */
  recipe?: string;
  /** DefaultReceiver says that the receiver is no constant, so that the recipe leaves it to the session. */
  defaultReceiver?: boolean;
}

/** Counts says how many methods were compiled, and how many of those that were wanted could not be. */
export interface Counts {
  compiled: number;
  skipped: number;
}

/** Run runs a program's main method. */
export interface Run {
  /** MainClass is by default the manifest's, else the only class with a main method. */
  mainClass?: string;
  args?: string[];
  /** Replace is as in a Session. */
  replace?: string;
}

/** Session serves calls of methods until the host has no more. They arrive as events of the topic host.NextCall. */
export interface Session {
  /** Replace lists the methods to replace, in the JSON that Replacements.java reads. */
  replace?: string;
}

/** Inspect hands the loaded program to the engine's inspector, which may run it. */
export interface Inspect {
  /** MainClass is by default the manifest's, else the only class with a main method. */
  mainClass?: string;
  args?: string[];
  /** Replace is as in a Session. */
  replace?: string;
}

/** Javac compiles the Java source among the files, and then that of further requests: see NextCompilation. */
export interface Javac {
  /** Image names an asset that is an app image of javac. */
  image?: string;
}

/** Dex converts the files to dex that any Android runtime can load, in Result.Data. */
export interface Dex {
  /**
   * Name is that of the file to make. One that ends in .dex is a dex file, and any other a zip.
   * By default it is classes.dex if the classes fit in one, and else classes.zip.
   */
  name?: string;
}

/** Dump lists the classes and code of the files on stdout. */
export interface Dump {
  /** Smali gives the host a smali file for each class instead, through Written. */
  smali?: boolean;
}

/** Classes lists the classes of the files in Result.Classes. */
export type Classes = Record<string, never>;

/** Verify checks every method of the files, into Result.Verification. */
export type Verify = Record<string, never>;

/** Info describes the app among the files, in Result.Info. */
export type Info = Record<string, never>;

/** Search looks through the files' code, and gives Result.Matches. One of its fields is set. */
export interface Search {
  /** String is a part of the string constants to find, in either case. */
  string?: string;
  /** Uses is a pattern for the methods and fields whose uses are to be found. */
  uses?: string;
}

/** Sites finds the calls of a method, with a recipe for each whose arguments are constants, in Result.Sites. */
export interface Sites {
  method: string;
}

/** Compile compiles methods and runs none. It gives Result.Compilation, and their code in Result.Data. */
export interface Compile {
  isa: ISA;
  /** Method selects methods: as Lp/C;->m(I)V, as that without the signature, as p.C.m, or as m. Empty is all. */
  method?: string;
  /**
   * Emit asks for text in place of code: the graph after each pass as "graph", "dot" or "cfg"
   * (for c1visualizer), or the code as "asm".
   */
  emit?: string;
}

/** Precompile makes an app image from the request's profile, and gives Result.Counts. */
export interface Precompile {
  filter: Filter;
  /**
   * ISA asks for a zip in Result.Data, which holds the program and a sealed image for that instruction set.
   * Without one, the image is for the engine itself, and goes to the host's cache.
   */
  isa?: ISA;
}

/** Platform is what a program finds itself running on. */
export type Platform =
  | "android"
  | "jvm";

/** Tier says when methods are compiled. */
export type Tier =
  | "auto"
  | "interp"
  | "jit";

/** Mount shows a tree of the host to the program. */
export interface Mount {
  path: string;
  readOnly: boolean;
}

/** FailureKind says what caused a failure. */
export type FailureKind =
  | "fuel"
  | "input"
  | "internal"
  | "output"
  | "size";

/** Rejection is a method that would throw VerifyError. */
export interface Rejection {
  file: string;
  method: string;
  dexPC: number;
  reason: string;
}

/** Skip is a method that was not compiled. */
export interface Skip {
  method: string;
  reason: string;
  /** Rejected says that the verifier rejects its class. */
  rejected?: boolean;
}

/** Component is a part of an app that Android can start. */
export interface Component {
  /** Kind is "activity", "activity-alias", "service", "receiver" or "provider". */
  kind: string;
  name: string;
  exported: boolean;
  enabled: boolean;
  /** Launcher says that the app's icon starts it. */
  launcher: boolean;
  /** Permission is what another app needs to use it. */
  permission?: string;
  authorities?: string[];
  filters: IntentFilter[];
}

/** Signer is a certificate that an app was signed with. The signature is not checked. */
export interface Signer {
  scheme: number;
  /** Subject and NotAfter, a date, are left out if the certificate is malformed. */
  subject?: string;
  notAfter?: string;
  sha256: string;
}

/** Lacks is what an app refers to and dextab does not have. The app may well run without reaching it. */
export interface Lacks {
  /** Libraries names its JNI libraries, and JNIMethods the methods that need them. */
  libraries: string[];
  jniMethods: string[];
  openGL: boolean;
  webView: boolean;
  classes: AbsentClass[];
}

/** UseKind says what a place does with what was sought. */
export type UseKind =
  | "annotation"
  | "call"
  | "constant"
  | "read"
  | "write";

/** ISA names an instruction set. */
export type ISA =
  | "arm64"
  | "wasm"
  | "x86-64";

/** Filter says how much of an application is compiled ahead of time. The names are dex2oat's. */
export type Filter =
  | "speed"
  | "speed-profile"
  | "verify";

/** IntentFilter says which intents a component takes. */
export interface IntentFilter {
  actions: string[];
  categories: string[];
  /** Data has the attributes of its data elements, such as "scheme=https". */
  data: string[];
}

/** AbsentClass is a class of Android's of which an app names something that is absent. */
export interface AbsentClass {
  name: string;
  /** Whole says that none of the class is written. */
  whole: boolean;
  /** Members are as smali writes them. */
  members: string[];
  /** Own says that code in the app's own package names it, and not just the libraries that it holds. */
  own: boolean;
}
