const maxMemory = 768 << 20;
const maxWork = 2 ** 33;
/** The least that an object counts for, in bytes, and a command, in work. */
export const objectCost = 256;

/** Keeps a program's objects, and counts its memory and work, as the Go player does. */
export class Store {
  readonly #objects = new Map<number, { object: object; size: number }>();
  #memory = 0;
  work = 0;

  spend(work: number) {
    this.work += work;
    if (this.work > maxWork) throw new Error("there is too much to draw at once");
  }

  /** A negative size gives memory back. */
  reserve(size: number) {
    if (this.#memory + size > maxMemory)
      throw new Error(`images, layers and recordings may take ${maxMemory >> 20} MiB`);
    this.#memory += size;
  }

  keep<T extends object>(id: number, size: number, make: () => T): T {
    this.free(id);
    this.reserve(size + objectCost);
    const object = make();
    this.#objects.set(id, { object, size: size + objectCost });
    return object;
  }

  free(id: number) {
    const kept: { object: { discard?(): void }; size: number } | undefined = this.#objects.get(id);
    this.#objects.delete(id);
    this.#memory -= kept?.size ?? 0;
    kept?.object.discard?.();
  }

  peek(id: number): object | undefined {
    return this.#objects.get(id)?.object;
  }

  find<T>(id: number, kind: new (...parameters: never[]) => T): T {
    const object = this.peek(id);
    if (!(object instanceof kind)) throw new Error(`object ${id} is missing, or of another kind`);
    return object;
  }
}
