import type { Calls } from "../api/job.ts";
import type { RunOptions, RunResult } from "../api/types.ts";
import type { Message, Query } from "../protocol/inspector.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import type { Command, Mail, News, Queries } from "./queries.ts";

interface Pending {
  request: Query;
  reply?: { resolve: (answer: unknown) => void; reject: (error: unknown) => void };
}

/** One inspector in a worker of its own. It serves one request at a time, in order. */
export class Inspector {
  /** Settles when the worker has gone: by an error, by a program that did not compile, or by `close`. */
  readonly gone: Promise<RunResult>;
  readonly #controller = new AbortController();
  readonly #queue: Pending[] = [];
  readonly #mail: Mail[] = [];
  readonly #onNews: (news: News) => void;
  #current?: Pending;
  #wake?: () => void;
  #failure?: Error;

  constructor(options: Promise<RunOptions>, onNews: (news: News) => void = () => {}) {
    this.#onNews = onNews;
    let errors = "";
    const calls: Calls = {
      "inspect.next": (message) => this.#next(message),
      "inspect.mail": () => this.#mail.shift() ?? null,
      notify: onNews,
    };
    this.gone = Promise.all([sharedRuntime(), options]).then(([runtime, options]) =>
      runtime.inspect({ onStderr: (text) => (errors += text), ...options, signal: this.#controller.signal }, calls),
    );
    this.gone.then(
      () => this.#fail(new Error(errors.trimEnd() || "The program does not compile.")),
      (error: Error) => this.#fail(error),
    );
  }

  get isOpen(): boolean {
    return !this.#failure && !this.#controller.signal.aborted;
  }

  ask<Op extends keyof Queries>(op: Op, fields: Queries[Op][0]): Promise<Queries[Op][1]> {
    return new Promise((resolve, reject) => {
      if (this.#failure) reject(this.#failure);
      else this.#add({ request: { op, ...fields }, reply: { resolve: resolve as (answer: unknown) => void, reject } });
    });
  }

  command(request: Command) {
    this.#mail.length = 0;
    this.#add({ request });
  }

  post(mail: Mail) {
    this.#mail.push(mail);
  }

  close() {
    this.#controller.abort();
  }

  #add(pending: Pending) {
    this.#queue.push(pending);
    this.#wake?.();
  }

  #fail(error: Error) {
    this.#failure = error;
    for (const pending of [this.#current, ...this.#queue.splice(0)]) pending?.reply?.reject(error);
  }

  async #next({ answer, error, ...news }: Message): Promise<Query> {
    this.#onNews(news);
    if (error === undefined) this.#current?.reply?.resolve(answer);
    else this.#current?.reply?.reject(new Error(error));
    while (!(this.#current = this.#queue.shift())) await new Promise<void>((resolve) => (this.#wake = resolve));
    return this.#current.request;
  }
}
