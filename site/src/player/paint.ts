// Paints. What a canvas lacks, such as a mirrored gradient or a colour matrix, is made of what it has.
import * as C from "./commands.ts";
import { Picture } from "./images.ts";
import { intersect, mapRect, place, Sheet, size, touched } from "./sheet.ts";
import type { Store } from "./store.ts";
import type { Reader, Rect } from "./words.ts";

/** Fills an empty sheet. */
type Shader = (sheet: Sheet) => void;

export interface Paint {
  color: number;
  blend: number;
  isSmooth: boolean;
  shader?: Shader;
  filter?: (sheet: Sheet) => Sheet;
  blur: number;
  sigma: number;
}

/** By the number of the blend mode. `blend` deals with the three that a canvas has no name for. */
export const operations = `copy copy copy source-over destination-over source-in destination-in source-out
  destination-out source-atop destination-atop xor lighter copy screen overlay darken lighten color-dodge color-burn
  hard-light soft-light difference exclusion multiply hue saturation color luminosity`.split(
  /\s+/,
) as GlobalCompositeOperation[];

const maxShaders = 64;
const maxPeriods = 1024;

export const css = (argb: number) => `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;

export function plainPaint(color: number): Paint {
  return { color, blend: C.BLEND_SRC_OVER, isSmooth: true, blur: C.BLUR_NONE, sigma: 0 };
}

/** Whether a mode leaves a pixel as it is where the source is clear. */
export function isGentle(mode: number): boolean {
  return !/^(copy|.*-in|source-out|destination-atop)$/.test(operations[mode] ?? "");
}

/** Blends all of a source into a sheet of the same area. */
export function blend(mode: number, source: Sheet, into: Sheet): Sheet {
  if (mode === C.BLEND_DST) return into;
  if (mode === C.BLEND_CLEAR) return into.fill("#0000", "copy");
  if (mode !== C.BLEND_MODULATE) return into.put(source, operations[mode]);
  const { data } = source.read();
  return into.edit((channels) => data.forEach((level, i) => (channels[i] = (level * (channels[i] ?? 0)) / 255)));
}

/** Returns the colours that a paint gives an area. */
export function colorsOf(paint: Paint, area: Rect): Sheet {
  const sheet = new Sheet(area);
  paint.shader?.(sheet);
  sheet.fill(css(paint.color), paint.shader ? "destination-in" : "source-over");
  return paint.filter?.(sheet) ?? sheet;
}

export function readPaint(words: Reader, matrix: DOMMatrix, store: Store): Paint {
  const paint = { ...plainPaint(words.int()), blend: words.choice(operations.length - 1), isSmooth: words.bool() };
  let shaders = 0;
  const readShader = (outer: DOMMatrix): Shader | undefined => {
    const kind = words.choice(C.SHADER_COMPOSE);
    if (kind === C.SHADER_NONE) return undefined;
    if (++shaders > maxShaders) throw new Error(`a paint may have ${maxShaders} shaders`);
    const local = outer.multiply(words.matrix());
    if (kind === C.SHADER_COMPOSE)
      return compose(words.choice(operations.length - 1), readShader(local), readShader(local));
    const fill = kind === C.SHADER_IMAGE ? readImage(words, store, paint.color) : readGradient(kind, words);
    return (sheet) => {
      const needed = mapRect(sheet.area, local.inverse());
      if (!(size(needed) > 0)) return;
      sheet.draw((context) => {
        context.setTransform(context.getTransform().multiply(local));
        fill(context, needed);
      });
    };
  };
  paint.shader = readShader(matrix);
  paint.filter = readFilter(words);
  paint.blur = words.choice(C.BLUR_INNER);
  const scale = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
  if (paint.blur !== C.BLUR_NONE) paint.sigma = words.float() * scale;
  return paint;
}

function compose(mode: number, beneath?: Shader, above?: Shader): Shader {
  if (!beneath || !above) throw new Error("a composed shader lacks a part");
  return (sheet) => {
    const source = new Sheet(sheet.area);
    beneath(sheet);
    above(source);
    blend(mode, source, sheet);
  };
}

function readFilter(words: Reader): Paint["filter"] {
  const kind = words.choice(C.FILTER_MATRIX);
  if (kind === C.FILTER_NONE) return undefined;
  if (kind === C.FILTER_BLEND) {
    const tint = css(words.int());
    const mode = words.choice(operations.length - 1);
    return (sheet) => blend(mode, new Sheet(sheet.area).fill(tint), sheet);
  }
  const rows = Array.from({ length: 4 }, () => Array.from({ length: 5 }, () => words.float()));
  return (sheet) =>
    sheet.edit((channels) => {
      for (let at = 0; at < channels.length; at += 4) {
        const pixel = channels.slice(at, at + 4);
        const levels = rows.map((row) => row.reduce((sum, factor, i) => sum + factor * (pixel[i] ?? 1), 0));
        channels.set(levels, at);
      }
    });
}

/** Fills at least the needed rectangle, in the shader's own coordinates. */
type Fill = (context: OffscreenCanvasRenderingContext2D, needed: Rect) => void;

function readGradient(kind: number, words: Reader): Fill {
  const isRadial = kind === C.SHADER_RADIAL;
  const readCircle = () => ({ x: words.float(), y: words.float(), r: isRadial ? words.float() : 0 });
  const start = readCircle();
  const end = kind === C.SHADER_SWEEP ? start : readCircle();
  const tile = words.choice(C.TILE_DECAL);
  let last = 0;
  const stops = words.list(() => {
    last = Math.min(Math.max(words.float() || 0, last), 1);
    return { at: last, color: css(words.int()) };
  });
  const [first] = stops;
  if (!first) throw new Error("a gradient has no colours");
  stops.push({ at: 1, color: stops.at(-1)?.color ?? first.color });
  stops.unshift({ at: 0, color: first.color });
  if (tile === C.TILE_DECAL) {
    stops.unshift({ at: 0, color: "#0000" });
    stops.push({ at: 1, color: "#0000" });
  }
  const along = (t: number) => [start.x + t * (end.x - start.x), start.y + t * (end.y - start.y)] as const;
  const radius = (t: number) => Math.max(start.r + t * (end.r - start.r), 0);
  return (context, needed) => {
    // A gradient that repeats is drawn as one long one, with as many periods as can reach what is needed.
    const period = Math.hypot(end.x - start.x, end.y - start.y, end.r - start.r);
    const across = Math.max(start.x - needed.left, needed.right - start.x);
    const reach = Math.hypot(across, Math.max(start.y - needed.top, needed.bottom - start.y));
    const repeats = period > 0 && (tile === C.TILE_REPEAT || tile === C.TILE_MIRROR);
    const to = repeats ? Math.min(Math.ceil(reach / period), maxPeriods) : 1;
    const from = repeats && !isRadial ? -to : 0;
    let gradient: CanvasGradient;
    if (isRadial) gradient = context.createRadialGradient(...along(from), radius(from), ...along(to), radius(to));
    else if (kind === C.SHADER_SWEEP) gradient = context.createConicGradient(0, start.x, start.y);
    else gradient = context.createLinearGradient(...along(from), ...along(to));
    for (let i = from; i < to; i++) {
      const isMirrored = tile === C.TILE_MIRROR && i % 2 !== 0;
      for (const { at, color } of isMirrored ? stops.toReversed() : stops) {
        gradient.addColorStop((i - from + (isMirrored ? 1 - at : at)) / (to - from), color);
      }
    }
    context.fillStyle = gradient;
    context.fillRect(...place(touched(needed, 1)));
  };
}

/** Returns a sheet that is tiled along one axis, to cover what is needed there. */
function extend(sheet: Sheet, tile: number, isAcross: boolean, needed: Rect): Sheet {
  const [low, high] = isAcross ? (["left", "right"] as const) : (["top", "bottom"] as const);
  const { area } = sheet;
  const length = area[high] - area[low];
  const result = new Sheet({ ...area, [low]: needed[low], [high]: needed[high] });
  /** Draws the sheet so that what is at `from` on the axis comes to `to`. */
  const stamp = (from: number, to: number, scale: number, start: number, end: number) =>
    result.draw((context) => {
      context.beginPath();
      context.rect(...place({ ...area, [low]: start, [high]: end }));
      context.clip();
      context.imageSmoothingEnabled = false;
      if (isAcross) context.transform(scale, 0, 0, 1, to - scale * from, 0);
      else context.transform(1, 0, 0, scale, 0, to - scale * from);
      context.drawImage(sheet.context.canvas, area.left, area.top);
    });
  if (tile === C.TILE_CLAMP) {
    const span = Math.max(needed[high], area[high]) - Math.min(needed[low], area[low]);
    stamp(area[low], area[low] - span, span, needed[low], area[low]);
    stamp(area[high] - 1, area[high], span, area[high], needed[high]);
  }
  if (tile === C.TILE_CLAMP || tile === C.TILE_DECAL) return result.put(sheet);
  for (let i = Math.floor((needed[low] - area[low]) / length); area[low] + i * length < needed[high]; i++) {
    const start = area[low] + i * length;
    const isMirrored = tile === C.TILE_MIRROR && i % 2 !== 0;
    stamp(isMirrored ? area[high] : area[low], start, isMirrored ? -1 : 1, start, start + length);
  }
  return result;
}

function readImage(words: Reader, store: Store, color: number): Fill {
  const picture = store.find(words.int(), Picture);
  const part = intersect(
    { left: words.int(), top: words.int(), right: words.int(), bottom: words.int() },
    picture.area,
  );
  const across = words.choice(C.TILE_DECAL);
  const down = words.choice(C.TILE_DECAL);
  const interpolates = words.bool();
  return (context, needed) => {
    if (size(part) === 0) return;
    const tile = new Sheet(part).put(picture);
    if (picture.format === C.FORMAT_ALPHA) tile.fill(css(color | 0xff000000), "source-in");
    const area = touched(needed, 1);
    const tiled = extend(extend(tile, across, true, area), down, false, area);
    store.spend(size(part) + size(area));
    context.imageSmoothingEnabled = interpolates;
    context.drawImage(tiled.context.canvas, area.left, area.top);
  };
}
