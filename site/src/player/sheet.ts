// Rectangles of pixels, and canvases that cover one.
import { boundsOf, type Rect } from "./words.ts";

const maxPixels = 32 << 20;
const maxSide = 32767;

export const width = (rect: Rect) => Math.max(rect.right - rect.left, 0) || 0;
export const height = (rect: Rect) => Math.max(rect.bottom - rect.top, 0) || 0;
export const size = (rect: Rect) => width(rect) * height(rect);
export const place = (rect: Rect) => [rect.left, rect.top, width(rect), height(rect)] as const;

export function intersect(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function mapRect(rect: Rect, matrix: DOMMatrix): Rect {
  const corners = [rect.left, rect.right].flatMap((x) => [rect.top, rect.bottom].map((y) => ({ x, y })));
  return boundsOf(corners.map((corner) => matrix.transformPoint(corner)));
}

/** Returns the whole pixels that a rectangle touches, once it has grown by a margin. */
export function touched(rect: Rect, margin = 0): Rect {
  return {
    left: Math.floor(rect.left - margin),
    top: Math.floor(rect.top - margin),
    right: Math.ceil(rect.right + margin),
    bottom: Math.ceil(rect.bottom + margin),
  };
}

export function rounded({ left, top, right, bottom }: Rect): Rect {
  return { left: Math.round(left), top: Math.round(top), right: Math.round(right), bottom: Math.round(bottom) };
}

export function checkedArea(right: number, bottom: number): Rect {
  if (!(right > 0 && bottom > 0 && right <= maxSide && bottom <= maxSide && right * bottom <= maxPixels)) {
    throw new Error(
      `an image of ${right} by ${bottom} is refused: it may have ${maxPixels} pixels, and ${maxSide} on a side`,
    );
  }
  return { left: 0, top: 0, right, bottom };
}

/** A canvas whose coordinates are those of its area. */
export class Sheet {
  readonly area: Rect;
  readonly context: OffscreenCanvasRenderingContext2D;

  constructor(area: Rect) {
    const { right, bottom } = checkedArea(Math.max(width(area), 1), Math.max(height(area), 1));
    const context = new OffscreenCanvas(right, bottom).getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the browser has no room for a canvas");
    context.translate(-area.left, -area.top);
    this.area = area;
    this.context = context;
  }

  /** Runs some drawing, and then forgets its settings. */
  draw(drawing: (context: OffscreenCanvasRenderingContext2D) => void): this {
    this.context.save();
    try {
      drawing(this.context);
    } finally {
      this.context.restore();
    }
    return this;
  }

  put(other: Sheet, operation: GlobalCompositeOperation = "source-over"): this {
    return this.draw((context) => {
      context.globalCompositeOperation = operation;
      context.drawImage(other.context.canvas, other.area.left, other.area.top);
    });
  }

  fill(style: string, operation: GlobalCompositeOperation = "source-over"): this {
    return this.draw((context) => {
      context.globalCompositeOperation = operation;
      context.fillStyle = style;
      context.fillRect(...place(this.area));
    });
  }

  /** Returns RGBA, not premultiplied. */
  read(): ImageData {
    return this.context.getImageData(0, 0, this.context.canvas.width, this.context.canvas.height);
  }

  edit(change: (channels: Uint8ClampedArray) => void): this {
    const image = this.read();
    change(image.data);
    this.context.putImageData(image, 0, 0);
    return this;
  }
}
