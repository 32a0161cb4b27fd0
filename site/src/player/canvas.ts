// The state of a canvas, and how a paint is put through a shape and the clip.
import * as C from "./commands.ts";
import { blend, colorsOf, css, isGentle, operations, type Paint } from "./paint.ts";
import { intersect, mapRect, place, rounded, Sheet, size, touched, width } from "./sheet.ts";
import { objectCost, type Store } from "./store.ts";
import type { Run } from "./text.ts";
import type { Rect, Shape } from "./words.ts";

type Context = OffscreenCanvasRenderingContext2D;

/** Something to fill, in the target's pixels. */
interface Figure {
  bounds: Rect;
  /** Whether all but the figure is to be filled. */
  isInverse?: boolean;
  draw(context: Context): void;
}

interface Clip {
  path: Path2D;
  rule: CanvasFillRule;
  isInverse: boolean;
  outer?: Clip;
}

interface State {
  matrix: DOMMatrix;
  /** The clip's bounds. */
  limit: Rect;
  /** The clips that are no rectangles. They go into a mask: a canvas's own clips are jagged, and have no inverse. */
  clip?: Clip;
  into: Sheet;
  /** The paint that puts `into` on the sheet beneath, when this state ends. */
  layer?: Paint;
  /** The memory that is given back then. */
  held: number;
}

const maxSigma = 128;

export function rectangle(bounds: Rect): Shape {
  const path = new Path2D();
  path.rect(...place(bounds));
  return { path, rule: "nonzero", isInverse: false, bounds, isRect: true };
}

export class Canvas {
  readonly store: Store;
  readonly base: Sheet;
  readonly saved: State[] = [];
  state: State;

  constructor(store: Store, base: Sheet) {
    this.store = store;
    this.base = base;
    this.state = { matrix: new DOMMatrix(), limit: base.area, into: base, held: 0 };
  }

  discard() {
    for (const { held } of [...this.saved, this.state]) this.store.reserve(-held);
  }

  #hold(bytes: number) {
    this.store.reserve(bytes);
    this.state.held += bytes;
  }

  save() {
    this.saved.push(this.state);
    this.state = { ...this.state, layer: undefined, held: 0 };
    this.#hold(objectCost);
  }

  saveLayer(bounds: Rect, paint: Paint) {
    this.save();
    const limit = intersect(this.state.limit, touched(bounds));
    this.#hold(4 * size(limit));
    this.state = { ...this.state, limit, clip: undefined, into: new Sheet(limit), layer: paint };
  }

  restoreTo(count: number) {
    while (this.saved.length > count) {
      const { into, layer, held } = this.state;
      this.state = this.saved.pop() ?? this.state;
      this.store.reserve(-held);
      if (!layer) continue;
      const figure = { bounds: into.area, draw: (context: Context) => context.fillRect(...place(into.area)) };
      this.#cover(figure, { ...layer, blur: C.BLUR_NONE, shader: (sheet) => sheet.put(into) });
    }
  }

  /** Returns a shape in pixels. A canvas smooths every edge, so a rectangle that must be sharp is rounded. */
  #place(shape: Shape, isSmooth: boolean): Shape {
    const { matrix, limit } = this.state;
    if (shape.isInverse && size(shape.bounds) === 0) return rectangle(touched(limit, 3 * maxSigma));
    const bounds = mapRect(shape.bounds, matrix);
    if (shape.isRect && matrix.b === 0 && matrix.c === 0 && !isSmooth) return rectangle(rounded(bounds));
    const path = new Path2D();
    path.addPath(shape.path, matrix);
    return { ...shape, path, bounds: shape.isInverse ? limit : bounds, isRect: false };
  }

  clipTo(shape: Shape, isSmooth: boolean) {
    const { path, rule, bounds, isRect, isInverse } = this.#place(shape, isSmooth);
    this.state.limit = intersect(this.state.limit, touched(bounds));
    if (isRect) return;
    this.#hold(objectCost);
    this.state.clip = { path, rule, isInverse, outer: this.state.clip };
  }

  fill(shape: Shape, paint: Paint) {
    const { path, rule, bounds, isInverse } = this.#place(shape, paint.isSmooth);
    this.#cover({ bounds, isInverse, draw: (context) => context.fill(path, rule) }, paint);
  }

  text(run: Run, fromEms: DOMMatrix, paint: Paint) {
    const matrix = this.state.matrix.multiply(fromEms);
    const draw = (context: Context) => {
      context.setTransform(context.getTransform().multiply(matrix));
      run.draw(context);
    };
    this.#cover({ bounds: touched(mapRect(run.ink(), matrix), 2), draw }, paint);
  }

  #applyClips(mask: Sheet): Sheet {
    return mask.draw((context) => {
      for (let clip = this.state.clip; clip; clip = clip.outer) {
        this.store.spend(size(mask.area));
        context.globalCompositeOperation = clip.isInverse ? "destination-out" : "destination-in";
        context.fill(clip.path, clip.rule);
      }
    });
  }

  #cover(figure: Figure, paint: Paint) {
    const sigma = paint.blur === C.BLUR_NONE ? 0 : Math.min(Math.max(paint.sigma || 0, 0), maxSigma);
    const { into, limit, clip } = this.state;
    const area = intersect(touched(figure.bounds, 3 * sigma), limit);
    if (size(area) === 0) return;
    this.store.spend(size(area));
    const needsMask = clip || figure.isInverse || paint.shader || paint.filter || paint.blur !== C.BLUR_NONE;
    if (isGentle(paint.blend) && !needsMask) {
      into.draw((context) => {
        context.clip(rectangle(limit).path);
        context.globalCompositeOperation = operations[paint.blend] ?? "source-over";
        context.fillStyle = css(paint.color);
        figure.draw(context);
      });
      return;
    }
    const shape = maskOf(figure, touched(area, 3 * sigma), paint.blur, sigma);
    const mask = this.#applyClips(new Sheet(area).put(shape));
    const colors = colorsOf(paint, area);
    if (isGentle(paint.blend)) {
      into.put(colors.put(mask, "destination-in"), operations[paint.blend]);
      return;
    }
    // The other modes would change the whole canvas. So the result is made aside, and mixed in by the mask.
    const result = blend(paint.blend, colors, new Sheet(area).put(into)).put(mask, "destination-in");
    into.put(mask, "destination-out").put(result, "lighter");
  }
}

function maskOf(figure: Figure, area: Rect, style: number, sigma: number): Sheet {
  const sharp = new Sheet(area).draw((context) => figure.draw(context));
  if (figure.isInverse) sharp.fill("black", "xor");
  if (style === C.BLUR_NONE) return sharp;
  // Every browser can blur a shadow. What casts it is drawn out of sight.
  const soft = new Sheet(area).draw((context) => {
    context.shadowColor = "black";
    context.shadowBlur = 2 * sigma;
    context.shadowOffsetX = width(area);
    context.drawImage(sharp.context.canvas, area.left - width(area), area.top);
  });
  if (style === C.BLUR_SOLID) return soft.put(sharp);
  if (style === C.BLUR_OUTER) return soft.put(sharp, "destination-out");
  return style === C.BLUR_INNER ? soft.put(sharp, "destination-in") : soft;
}
