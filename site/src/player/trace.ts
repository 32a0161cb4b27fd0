// A canvas can draw text, but will not give its outline. So the outline is traced from a large drawing of it.
import * as C from "./commands.ts";
import type { Sheet } from "./sheet.ts";
import { floats, ints } from "./words.ts";

interface Point {
  x: number;
  y: number;
}

/** How far, in pixels, a dropped point may lie from the line that replaces it. */
const tolerance = 0.15;
const half = 127.5;

function simplify(points: Point[]): Point[] {
  const kept = points.slice(0, 1);
  let skipped: Point[] = [];
  for (const point of points.slice(1)) {
    const from = kept.at(-1) ?? point;
    const dx = point.x - from.x;
    const dy = point.y - from.y;
    const limit = tolerance * Math.hypot(dx, dy);
    if (skipped.some(({ x, y }) => Math.abs((x - from.x) * dy - (y - from.y) * dx) > limit)) {
      kept.push(...skipped.slice(-1));
      skipped = [];
    }
    skipped.push(point);
  }
  return [...kept, ...skipped.slice(-1)];
}

/**
 * Marching squares. Four neighbouring pixels make a square. The outline comes in by a side that runs from ink to
 * blank, going clockwise, and leaves by the next that runs from blank to ink. The ink must not touch the sheet's edge.
 */
export function trace(sheet: Sheet, scale: number): ArrayBufferView<ArrayBuffer>[] {
  const { data, width, height } = sheet.read();
  const alpha = (pixel: number) => data[4 * pixel + 3] ?? 0;
  // A side is named by its two pixels.
  const steps = new Map<string, { point: Point; next: string }>();
  for (let pixel = 0; pixel < width * (height - 1) - 1; pixel++) {
    const sum = alpha(pixel) + alpha(pixel + 1) + alpha(pixel + width) + alpha(pixel + width + 1);
    if (sum === 0 || sum === 4 * 255) continue;
    const corner = (i: number) => pixel + ([0, 1, width + 1, width][i % 4] ?? 0);
    const isInk = (i: number) => alpha(corner(i)) > half;
    for (let side = 0; side < 4; side++) {
      if (!isInk(side) || isInk(side + 1)) continue;
      let exit = side + 1;
      while (!isInk(exit + 1)) exit++;
      const ink = corner(side);
      const blank = corner(side + 1);
      const part = (alpha(ink) - half) / (alpha(ink) - alpha(blank));
      const x = (ink % width) + part * ((blank % width) - (ink % width));
      const y = Math.floor(ink / width) + part * (Math.floor(blank / width) - Math.floor(ink / width));
      const point = { x: sheet.area.left + x + 0.5, y: sheet.area.top + y + 0.5 };
      steps.set(`${ink} ${blank}`, { point, next: `${corner(exit + 1)} ${corner(exit)}` });
    }
  }
  const words: ArrayBufferView<ArrayBuffer>[] = [];
  let verbs = 0;
  for (let key of steps.keys()) {
    const contour: Point[] = [];
    for (let step = steps.get(key); step; step = steps.get(key)) {
      contour.push(step.point);
      steps.delete(key);
      key = step.next;
    }
    const points = simplify(contour);
    points.forEach(({ x, y }, i) => words.push(ints(i ? C.VERB_LINE : C.VERB_MOVE), floats([x * scale, y * scale])));
    words.push(ints(C.VERB_CLOSE));
    verbs += points.length + 1;
  }
  return [ints(0, verbs), ...words];
}
