// Fonts and text. The browser shapes, with the same files as the Go player.
import { mapRect, Sheet, touched } from "./sheet.ts";
import type { Store } from "./store.ts";
import { trace } from "./trace.ts";
import { floats, ints, type Bytes, type Reader, type Rect } from "./words.ts";

type Answer = ArrayBufferView<ArrayBuffer>[];

declare const fonts: FontFaceSet;

/** Text is set at this size and then scaled, so that nothing is rounded to pixels. */
const em = 256;
const maxRun = 1 << 20;
const maxVariants = 16;
const widestTrace = 16384;
const characters = new Intl.Segmenter();
const ruler = new Sheet({ left: 0, top: 0, right: 1, bottom: 1 });

/** Reads what a canvas does not tell, or rounds, from the tables of an OpenType file. */
function describe(file: Bytes): Answer {
  const view = new DataView(file.buffer);
  const tables = new Map<string, number>();
  for (let at = 12; at < 12 + 16 * view.getUint16(4); at += 16) {
    tables.set(String.fromCharCode(...file.subarray(at, at + 4)), view.getUint32(at + 8));
  }
  const field = (table: string, offset: number) => view.getInt16((tables.get(table) ?? file.length) + offset);
  const selection = field("OS/2", 62);
  const prefersTypographic = selection & 128;
  const lines = prefersTypographic ? [field("OS/2", 68), field("OS/2", 70)] : [field("hhea", 4), field("hhea", 6)];
  const heights = [field("head", 42), ...lines, field("head", 38)];
  return [
    ints(Math.max(field("OS/2", 4), 1), selection & 1),
    floats(heights.map((units) => -units / field("head", 18))),
  ];
}

export class Typeface {
  readonly #id: number;
  readonly #file: Bytes;
  /** A face for each setting of features. */
  readonly #variants = new Map<string, FontFace>();

  constructor(id: number, file: Bytes) {
    this.#id = id;
    this.#file = file.slice();
  }

  async load(index: number): Promise<Answer> {
    try {
      await this.variant("").loaded;
      return index === 0 ? describe(this.#file) : [ints(0)];
    } catch {
      return [ints(0)];
    }
  }

  variant(features: string): FontFace {
    let face = this.#variants.get(features);
    if (face) return face;
    if (this.#variants.size === maxVariants) throw new Error(`a font may have ${maxVariants} settings of features`);
    face = new FontFace(`face-${this.#id}-${this.#variants.size}`, this.#file);
    try {
      face.featureSettings = features || "normal";
    } catch {
      // CSS ignores a setting that it cannot read.
    }
    fonts.add(face);
    this.#variants.set(features, face);
    return face;
  }

  discard() {
    for (const face of this.#variants.values()) fonts.delete(face);
  }
}

/** A line of text. Its lengths are in ems. */
export class Run {
  readonly #font: string;
  readonly #letterSpacing: number;
  readonly #wordSpacing: number;
  readonly #text: string;

  constructor(words: Reader, store: Store) {
    const typeface = store.find(words.int(), Typeface);
    // A browser keeps spaced letters apart by itself.
    const features = new TextDecoder().decode(words.bytes()).replace("-liga,-clig,", "");
    this.#font = `${em}px ${typeface.variant(features).family}`;
    this.#letterSpacing = words.float();
    this.#wordSpacing = words.float();
    const units = words.list(() => String.fromCharCode(words.int()));
    if (units.length > maxRun) throw new Error(`a line of text may have ${maxRun} characters`);
    store.spend(256 * units.length);
    this.#text = units
      .join("")
      .replace(/[\t\n]/g, " ")
      .replace(/\p{Cc}/gu, "\u200b");
  }

  #prepare(context: OffscreenCanvasRenderingContext2D) {
    context.font = this.#font;
    context.fontKerning = "normal";
    context.textRendering = "geometricPrecision";
    context.letterSpacing = `${this.#letterSpacing * em}px`;
    context.wordSpacing = `${this.#wordSpacing * em}px`;
  }

  draw(context: OffscreenCanvasRenderingContext2D) {
    this.#prepare(context);
    context.scale(1 / em, 1 / em);
    context.fillText(this.#text, (this.#letterSpacing * em) / 2, 0);
  }

  ink(): Rect {
    this.#prepare(ruler.context);
    const metrics = ruler.context.measureText(this.#text);
    return {
      left: this.#letterSpacing / 2 - metrics.actualBoundingBoxLeft / em,
      top: -metrics.actualBoundingBoxAscent / em,
      right: this.#letterSpacing / 2 + metrics.actualBoundingBoxRight / em,
      bottom: metrics.actualBoundingBoxDescent / em,
    };
  }

  /** A character's advance is what it adds to the next one, so kerning counts. The last has what is left. */
  measure(): Answer {
    const { left, top, right, bottom } = this.ink();
    const width = (text: string) => ruler.context.measureText(text).width / em;
    const parts = [...characters.segment(this.#text)];
    const advances = new Float32Array(this.#text.length);
    let rest = width(this.#text);
    parts.forEach(({ segment, index }, i) => {
      const next = parts[i + 1]?.segment;
      const advance = next ? width(segment + next) - width(next) : rest;
      advances[index] = advance;
      rest -= advance;
    });
    return [ints(parts.length, 0), floats([left, top, right, bottom]), advances];
  }

  outline(): Answer {
    const ink = this.ink();
    const scale = Math.min(em, widestTrace / (ink.right - ink.left + 1));
    const sheet = new Sheet(touched(mapRect(ink, new DOMMatrix().scale(scale)), 4)).draw((context) => {
      context.scale(scale, scale);
      this.draw(context);
    });
    return trace(sheet, 1 / scale);
  }
}
