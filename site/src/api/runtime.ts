import type { Failure, Operation, Request } from "../protocol/engine.ts";
import { AppData } from "./app-data.ts";
import { Assets } from "./assets.ts";
import { Compiler } from "./compiler.ts";
import { surelyNeedsFullEngine } from "./engine-size.ts";
import { DextabError, type FailureKind } from "./errors.ts";
import { Replacements } from "./functions.ts";
import { runJob, type Calls, type Job, type Outcome } from "./job.ts";
import { settings, toBytes } from "./options.ts";
import { platform, type WorkerHandle } from "./platform.ts";
import { Prepared } from "./prepared.ts";
import { describe } from "./protocol.ts";
import { callOnce, openSession, type SessionHost } from "./session.ts";
import type { ExecutionOptions, RunOptions, RunResult, Runtime, RuntimeOptions } from "./types.ts";
import { Values } from "./values.ts";

/** A runtime as the site's own pages have it. */
export interface SiteRuntime extends Runtime {
  /** Holds a session of internal/inspect, in the larger build that has it. */
  inspect(options: RunOptions, calls: Calls): Promise<RunResult>;
}

const failureKinds: Record<Failure["kind"], FailureKind> = {
  input: "input",
  fuel: "limit",
  output: "limit",
  internal: "internal",
  size: "internal",
};

function errorOf({ kind, message, stack }: Failure): DextabError {
  return new DextabError(failureKinds[kind], message, { cause: stack });
}

/** Deletes what an app has kept under the option `data`. It fails while a run has that data. */
export async function clearData(name: string): Promise<void> {
  await new AppData(name, platform.holdData).clear();
}

/** Fetches the runtime and its boot image. The rest of the class library follows in chunks, as programs need it. */
export const createRuntime: (options?: RuntimeOptions) => Promise<Runtime> = createSiteRuntime;

export async function createSiteRuntime({ onProgress, cache = true }: RuntimeOptions = {}): Promise<SiteRuntime> {
  const assets = new Assets(onProgress);
  const modules = Promise.all([assets.module("dextab.wasm"), assets.module("link.wasm")]);
  const library = assets.startup();
  void Promise.allSettled([modules, library]); // A failure is reported below.
  const newWorker = await platform.workerFactory(new TextDecoder().decode(await assets.bytes("worker.js")));
  // The first worker starts while the runtime is being compiled.
  const first = newWorker();
  const sent = library.then((startup) => (first.post({ type: "assets", assets: startup }), startup));
  const [[runtime, link], startup] = await Promise.all([modules, sent]).catch((error: unknown) => {
    first.terminate();
    throw error;
  });
  first.post({ type: "load", runtime, link });
  const running = new Set<AbortController>();

  // Each run has a worker of its own, whose end frees its memory and code. The next is kept ready.
  function prepareWorker(module = runtime): WorkerHandle {
    const worker = newWorker();
    worker.post({ type: "load", runtime: module, link });
    worker.post({ type: "assets", assets: startup });
    return worker;
  }
  let spare: WorkerHandle | undefined = first;
  let disposed = false;
  let inspector: Promise<WebAssembly.Module> | undefined;

  function loadInspector(): Promise<WebAssembly.Module> {
    inspector ??= assets.module("inspector.wasm");
    inspector.catch(() => (inspector = undefined));
    return inspector;
  }

  async function start(job: Job, signal?: AbortSignal): Promise<Outcome> {
    let outcome = surelyNeedsFullEngine(job.request) ? undefined : await startWith(undefined, job, signal);
    if (!outcome || outcome.failure?.kind === "size") outcome = await startWith(await loadInspector(), job, signal);
    if (outcome.failure) throw errorOf(outcome.failure);
    return outcome;
  }

  /** Without a module, the worker has the plain build. */
  async function startWith(module: WebAssembly.Module | undefined, job: Job, signal?: AbortSignal): Promise<Outcome> {
    if (disposed) throw new DextabError("input", "this runtime has been disposed");
    signal?.throwIfAborted();
    const worker = module || !spare ? prepareWorker(module) : spare;
    if (worker === spare) spare = undefined;
    const controller = new AbortController();
    const abort = () => controller.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    running.add(controller);
    try {
      return await runJob(worker, assets, job, controller.signal);
    } finally {
      signal?.removeEventListener("abort", abort);
      running.delete(controller);
      // The caller has its answer first.
      setTimeout(() => disposed || (spare ??= prepareWorker()));
    }
  }

  const compiler = new Compiler(start);
  const prepared = new Prepared(start, cache);

  async function perform(
    request: Omit<Request, "files">,
    options: ExecutionOptions,
    { calls, topics }: Pick<Job, "calls" | "topics"> = {},
  ): Promise<Outcome> {
    const files = toBytes(options.files);
    const enablePreview = Boolean(options.enablePreview);
    const javac = compiler.callFor({ files, enablePreview }, options.signal);
    const data = options.data === undefined ? undefined : new AppData(options.data, platform.holdData);
    const job: Job = {
      request: {
        ...request,
        ...describe(files),
        settings: { ...request.settings, enablePreview },
        cache: prepared.enabled,
      },
      files: [...files.values()],
      options,
      calls: { javac, ...prepared.calls, ...data?.calls, ...calls },
      topics,
    };
    const outcome = await start(job, options.signal).finally(() => data?.close());
    if (outcome.stats) options.onStats?.(outcome.stats);
    if (outcome.profile) prepared.learn(files, outcome.profile, { javac });
    return outcome;
  }

  function sessionOf(options: ExecutionOptions): SessionHost {
    return {
      start(replace, topics, signal) {
        const request = { operation: { session: { replace } }, settings: settings(options) };
        return perform(request, { ...options, signal }, { topics });
      },
      sites: async (method, signal) => (await convert({ sites: { method } }, { ...options, signal })).sites ?? [],
    };
  }

  /** For requests that run no program, an error in source is a failure. */
  async function convert(operation: Operation, options: ExecutionOptions): Promise<Outcome> {
    const { files, enablePreview, signal } = options;
    let errors = "";
    const onStderr = (text: string) => (errors += text);
    const outcome = await perform({ operation }, { files, enablePreview, signal, onStderr });
    if (outcome.exitCode !== 0) throw new DextabError("input", errors.trimEnd());
    return outcome;
  }

  async function run(op: "run" | "inspect", options: RunOptions, calls?: Calls): Promise<RunResult> {
    const replacements = new Replacements(options.replace ?? {}, new Values());
    const program = { mainClass: options.mainClass, args: options.args?.map(String), replace: replacements.rules };
    const operation = op === "run" ? { run: program } : { inspect: program };
    const request = { operation, settings: settings(options), profiling: { learn: true } };
    const topics = { "call.function": replacements.answer };
    const { exitCode, diagnostics = [], written } = await perform(request, options, { calls, topics });
    return { exitCode, diagnostics, written };
  }

  return {
    run: (options) => run("run", options),
    inspect: (options, calls) => run("inspect", options, calls),
    call: (options) => callOnce(sessionOf(options), options),
    open: (options) => openSession(sessionOf(options), options),
    compile: async ({ files, enablePreview, signal }) =>
      compiler.classFiles({ files: toBytes(files), enablePreview: Boolean(enablePreview) }, signal),
    async dex(options) {
      const { fileName = "", data } = await convert({ dex: {} }, options);
      return { name: fileName, bytes: data };
    },
    verify: async (options) => (await convert({ verify: {} }, options)).verification!,
    classes: async (options) => (await convert({ classes: {} }, options)).classes ?? [],
    info: async (options) => (await convert({ info: {} }, options)).info!,
    async search(options) {
      const search = "uses" in options ? { uses: options.uses } : { string: options.string };
      return (await convert({ search }, options)).matches ?? [];
    },
    idle: () => prepared.idle,
    dispose() {
      disposed = true;
      spare?.terminate();
      for (const controller of running) controller.abort(new DOMException("the runtime was disposed", "AbortError"));
    },
  };
}
