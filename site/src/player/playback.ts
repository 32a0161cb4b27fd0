// Plays drawing commands, lists and nodes on a canvas.
import { rectangle, type Canvas } from "./canvas.ts";
import * as C from "./commands.ts";
import { plainPaint, readPaint, type Paint } from "./paint.ts";
import { mapRect, size } from "./sheet.ts";
import { objectCost, type Store } from "./store.ts";
import { Run } from "./text.ts";
import { Reader, type Bytes, type Shape } from "./words.ts";

const maxDepth = 256;
const maxRaised = 1 << 14;

export class List {
  readonly commands: Bytes;

  constructor(commands: Bytes) {
    this.commands = commands.slice();
  }
}

export class RenderNode {
  readonly list: number;
  readonly matrix: DOMMatrix;
  readonly alpha: number;
  readonly z: number;
  readonly ambient: number;
  readonly spot: number;
  readonly outline: Shape;
  readonly clipsToOutline: boolean;
  readonly clip?: Shape;
  readonly layer?: Paint;

  constructor(words: Reader, store: Store) {
    this.list = words.int();
    this.matrix = words.matrix();
    this.alpha = Math.min(Math.max(words.float() || 0, 0), 1);
    this.z = words.float();
    this.ambient = words.int();
    this.spot = words.int();
    this.outline = words.shape();
    this.clipsToOutline = words.bool();
    const hasClip = words.bool();
    const clip = rectangle(words.rect());
    if (hasClip) this.clip = clip;
    if (words.choice(C.LAYER_ALWAYS) === C.LAYER_ALWAYS) this.layer = readPaint(words, new DOMMatrix(), store);
  }
}

const faded = (argb: number, alpha: number) => (Math.round((argb >>> 24) * alpha) << 24) | (argb & 0xffffff);

/** The state of one list while it is played. At depth 0 it plays the commands that are in no list. */
export class Playback {
  readonly #canvas: Canvas;
  readonly #depth: number;
  readonly #origin: DOMMatrix;
  /** How many saved states are not the list's to restore. */
  readonly #floor: number;
  #reorders = false;
  #raised: { node: RenderNode; matrix: DOMMatrix }[] = [];

  constructor(canvas: Canvas, depth: number) {
    if (depth > maxDepth) throw new Error(`recordings are nested more than ${maxDepth} deep`);
    this.#canvas = canvas;
    this.#depth = depth;
    this.#origin = depth === 0 ? new DOMMatrix() : canvas.state.matrix;
    this.#floor = depth === 0 ? 0 : canvas.saved.length;
  }

  draw(op: number, words: Reader) {
    const canvas = this.#canvas;
    const { store, state } = canvas;
    const paint = () => readPaint(words, state.matrix, store);
    store.spend(objectCost + words.left);
    switch (op) {
      case C.OP_SAVE:
        return canvas.save();
      case C.OP_SAVE_LAYER:
        return canvas.saveLayer(mapRect(words.rect(), state.matrix), paint());
      case C.OP_RESTORE:
        if (canvas.saved.length <= this.#floor) throw new Error("there is no state to restore");
        return canvas.restoreTo(canvas.saved.length - 1);
      case C.OP_MATRIX:
        state.matrix = this.#origin.multiply(words.matrix());
        return;
      case C.OP_CLIP: {
        const isSmooth = words.bool();
        return canvas.clipTo(words.shape(), isSmooth);
      }
      case C.OP_FILL: {
        const brush = paint();
        return canvas.fill(words.shape(), brush);
      }
      case C.OP_TEXT: {
        const brush = paint();
        const fromEms = words.matrix();
        return canvas.text(new Run(words, store), fromEms, brush);
      }
      case C.OP_DRAW_LIST:
        return this.#playList(words.int());
      case C.OP_DRAW_NODE:
        return this.#placeNode(store.find(words.int(), RenderNode));
      case C.OP_REORDER:
        this.#reorders = words.bool();
        return this.#drawRaised();
      default:
        throw new Error(`${op} is no drawing command`);
    }
  }

  #saving(drawing: () => void) {
    const count = this.#canvas.saved.length;
    this.#canvas.save();
    try {
      drawing();
    } finally {
      this.#canvas.restoreTo(count);
    }
  }

  #playList(id: number) {
    const words = new Reader(this.#canvas.store.find(id, List).commands);
    this.#saving(() => {
      const inner = new Playback(this.#canvas, this.#depth + 1);
      while (words.left > 0) {
        const [op, operands] = words.command();
        inner.draw(op, operands);
        operands.end();
      }
      inner.#drawRaised();
    });
  }

  #placeNode(node: RenderNode) {
    const { matrix } = this.#canvas.state;
    if (this.#raised.length === maxRaised) throw new Error(`a recording may have ${maxRaised} raised nodes`);
    if (this.#reorders && node.z > 0) this.#raised.push({ node, matrix });
    else this.#drawNode(node, matrix, false);
  }

  #drawRaised() {
    const raised = this.#raised.toSorted((a, b) => a.node.z - b.node.z);
    this.#raised = [];
    for (const { node, matrix } of raised) this.#drawNode(node, matrix, true);
  }

  #drawNode(node: RenderNode, outer: DOMMatrix, castsShadow: boolean) {
    if (node.list === 0 || node.alpha === 0) return;
    const canvas = this.#canvas;
    const matrix = outer.multiply(node.matrix);
    const castShadow = (color: number, drop: number) => {
      canvas.state.matrix = new DOMMatrix().translate(0, drop).multiply(matrix);
      canvas.fill(node.outline, { ...plainPaint(faded(color, node.alpha)), blur: C.BLUR_NORMAL, sigma: node.z / 2 });
    };
    this.#saving(() => {
      if (castsShadow) {
        castShadow(node.ambient, 0);
        castShadow(node.spot, node.z / 2);
      }
      canvas.state.matrix = matrix;
      if (node.clip) canvas.clipTo(node.clip, false);
      if (node.clipsToOutline) canvas.clipTo(node.outline, true);
      if (size(canvas.state.limit) === 0) return;
      const paint = node.layer ?? plainPaint(0xff000000);
      if (node.layer || node.alpha < 1)
        canvas.saveLayer(canvas.state.limit, { ...paint, color: faded(paint.color, node.alpha) });
      this.#playList(node.list);
    });
  }
}
