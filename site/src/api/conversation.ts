/**
 * Talks to a worker that serves one request after another. The worker hands over each outcome with
 * its question for the next request, and stands still until there is one.
 */
export class Conversation<Request, Outcome> {
  /** The outcome of the request that the worker started with. */
  readonly first: Promise<Outcome>;
  #waiting?: { resolve(outcome: Outcome): void; reject(reason: Error): void };
  #send?: (request: Request) => void;
  #turn: Promise<unknown>;
  #end?: { reason: Error };

  /** `start` runs the worker, with `next` as its way to ask, and rejects when the worker has ended. */
  constructor(start: (next: (outcome: Outcome) => Promise<Request>) => Promise<never>) {
    this.first = this.#outcome();
    this.#turn = this.first.catch(() => {});
    start((outcome) => {
      this.#waiting?.resolve(outcome);
      return new Promise((resolve) => (this.#send = resolve));
    }).catch((reason: Error) => {
      this.#end = { reason };
      this.#waiting?.reject(reason);
    });
  }

  get ended(): boolean {
    return this.#end !== undefined;
  }

  #outcome(): Promise<Outcome> {
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  /** Requests take turns. */
  ask(request: Request): Promise<Outcome> {
    const outcome = this.#turn.then(() => {
      if (this.#end) throw this.#end.reason;
      this.#send?.(request);
      return this.#outcome();
    });
    this.#turn = outcome.catch(() => {});
    return outcome;
  }
}
