// Reads commands, and writes answers.
import * as C from "./commands.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Shape {
  path: Path2D;
  rule: CanvasFillRule;
  isInverse: boolean;
  bounds: Rect;
  /** Whether the shape is all of its bounds. */
  isRect: boolean;
}

/** Takes values from the front of a buffer, and refuses to read past its end. */
export class Reader {
  readonly #view: DataView<ArrayBuffer>;
  #at = 0;

  constructor(bytes: Bytes) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get left(): number {
    return this.#view.byteLength - this.#at;
  }

  #skip(size: number): number {
    if (size < 0 || size > this.left) throw new Error("a command is cut short");
    this.#at += size;
    return this.#at - size;
  }

  end() {
    if (this.left > 0) throw new Error("a command is too long");
  }

  take(size: number): Bytes {
    return new Uint8Array(this.#view.buffer, this.#view.byteOffset + this.#skip(size), size);
  }

  int(): number {
    return this.#view.getInt32(this.#skip(4), true);
  }

  bool(): boolean {
    return this.int() !== 0;
  }

  float(): number {
    return this.#view.getFloat32(this.#skip(4), true);
  }

  choice(last: number): number {
    const value = this.int();
    if (value < 0 || value > last) throw new Error(`${value} is none of the choices`);
    return value;
  }

  /** Reads a count, and then as many things of at least one word. */
  list<T>(read: () => T): T[] {
    return Array.from({ length: this.choice(this.left / 4) }, read);
  }

  command(): [op: number, operands: Reader] {
    return [this.int(), new Reader(this.take(4 * this.int()))];
  }

  bytes(): Bytes {
    const bytes = this.take(this.int());
    this.take(-bytes.length & 3);
    return bytes;
  }

  rect(): Rect {
    return { left: this.float(), top: this.float(), right: this.float(), bottom: this.float() };
  }

  matrix(): DOMMatrix {
    const [a = 0, c = 0, e = 0, b = 0, d = 0, f = 0, x, y, w = 1] = Array.from({ length: 9 }, () => this.float());
    if (x || y) throw new Error("a browser's canvas has no perspective");
    return new DOMMatrix([a, b, c, d, e, f].map((value) => value / w));
  }

  shape(): Shape {
    const mask = this.choice(C.EVEN_ODD | C.INVERSE);
    const path = new Path2D();
    const points: DOMPoint[] = [];
    const next = (): [number, number] => {
      const point = new DOMPoint(this.float(), this.float());
      points.push(point);
      return [point.x, point.y];
    };
    const verbs = this.list(() => {
      const verb = this.choice(C.VERB_CLOSE);
      if (verb === C.VERB_MOVE) path.moveTo(...next());
      else if (verb === C.VERB_LINE) path.lineTo(...next());
      else if (verb === C.VERB_QUAD) path.quadraticCurveTo(...next(), ...next());
      else if (verb === C.VERB_CUBIC) path.bezierCurveTo(...next(), ...next(), ...next());
      else path.closePath();
      return verb;
    });
    const isInverse = (mask & C.INVERSE) !== 0;
    const isRect = !isInverse && isRectangle(verbs, points);
    return { path, rule: mask & C.EVEN_ODD ? "evenodd" : "nonzero", isInverse, bounds: boundsOf(points), isRect };
  }
}

function isRectangle(verbs: number[], points: DOMPoint[]): boolean {
  const [a, b, c, d] = points;
  if (!a || !b || !c || !d || points.length > 4 || verbs.slice(1, 4).some((verb) => verb !== C.VERB_LINE)) return false;
  return a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x;
}

export function boundsOf(points: DOMPoint[]): Rect {
  const bounds = {
    left: points[0]?.x ?? 0,
    top: points[0]?.y ?? 0,
    right: points[0]?.x ?? 0,
    bottom: points[0]?.y ?? 0,
  };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export const ints = (...values: number[]) => new Int32Array(values);
export const floats = (values: number[]) => new Float32Array(values);

/** Joins the parts of an answer. */
export function join(parts: ArrayBufferView<ArrayBuffer>[]): Bytes {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.byteLength, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += part.byteLength;
  }
  return joined;
}
