// Which fields of a Query go with each of its ops, as internal/inspect/query.go says.
import type * as wire from "../protocol/inspector.ts";

type Fields<Name extends keyof wire.Query> = Required<Pick<wire.Query, Name>>;

/** Each query's fields, and its answer. */
export interface Queries {
  methods: [Fields<"search">, wire.MethodList];
  bytecode: [Fields<"method">, wire.Bytecode];
  steps: [Fields<"method" | "args">, wire.Recordings];
  files: [Pick<wire.Query, "download">, wire.DexFiles];
  page: [Fields<"download" | "file" | "section"> & Pick<wire.Query, "cursor">, wire.Page];
  graphs: [Fields<"method">, wire.Graphs];
  machineCode: [Fields<"method" | "isa">, wire.MachineCode];
  frame: [Fields<"thread" | "frame">, wire.FrameDetail];
  members: [Fields<"object" | "from">, wire.Members];
}

export type RunCommand = Fields<"debug"> & Pick<wire.Query, "breakpoints">;

/** What makes the program go on. It has no answer: news follows. With a method, a run calls that in place of main. */
export type Command =
  | ({ op: "run" } & RunCommand & Pick<wire.Query, "method" | "args">)
  | ({ op: "resume" } & Fields<"step" | "thread" | "breakpoints">);

/** What a program that is being debugged picks up while it runs. */
export type Mail = { op: "pause" } | ({ op: "breakpoints" } & Fields<"breakpoints">);

export type News = Omit<wire.Message, "answer" | "error">;
