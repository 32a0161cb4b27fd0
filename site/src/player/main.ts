// The browser's player of the commands of the Go package screen. A worker loads it when its program first draws.
import { Canvas } from "./canvas.ts";
import * as C from "./commands.ts";
import { decode, Picture } from "./images.ts";
import { List, Playback, RenderNode } from "./playback.ts";
import { checkedArea, size } from "./sheet.ts";
import { Store } from "./store.ts";
import { Run, Typeface } from "./text.ts";
import { ints, join, Reader, type Bytes } from "./words.ts";

type Answer = ArrayBufferView<ArrayBuffer>[];

const store = new Store();
let target: number | undefined;

/** The same picture is kept if it can be, so that the canvases which draw on it keep their state. */
function defineImage(words: Reader) {
  const id = words.int();
  const area = checkedArea(words.int(), words.int());
  const old = store.peek(id);
  const fits = old instanceof Picture && old.area.right === area.right && old.area.bottom === area.bottom;
  const picture = fits ? old : store.keep(id, 4 * size(area), () => new Picture(area));
  picture.format = words.choice(C.FORMAT_ALPHA);
  if (words.left > 0 && words.left < 4 * size(area)) throw new Error("a command is cut short");
  store.spend(size(area));
  picture.load(words);
}

function setTarget(id: number, picture: Picture) {
  const old = store.peek(id);
  if (!(old instanceof Canvas && old.base === picture)) store.keep(id, 0, () => new Canvas(store, picture));
  target = id;
}

function ask(op: number, words: Reader): Answer | Promise<Answer> | undefined {
  switch (op) {
    case C.OP_FONT: {
      const id = words.int();
      const index = words.int();
      const file = words.bytes();
      return store.keep(id, 8 * file.length, () => new Typeface(id, file)).load(index);
    }
    case C.OP_READ:
      return [store.find(words.int(), Picture).pixels()];
    case C.OP_MEASURE:
      return new Run(words, store).measure();
    case C.OP_OUTLINE:
      return new Run(words, store).outline();
    case C.OP_DECODE:
      return decode(words.bool(), words.bytes(), (work) => store.spend(work));
    case C.OP_ENCODE:
      return store.find(words.int(), Picture).encode(words.int(), words.int());
  }
  return undefined;
}

function perform(op: number, words: Reader) {
  if (op === C.OP_IMAGE) defineImage(words);
  else if (op === C.OP_LIST) store.keep(words.int(), words.left, () => new List(words.take(words.left)));
  else if (op === C.OP_NODE) store.keep(words.int(), 16 * words.left, () => new RenderNode(words, store));
  else if (op === C.OP_FREE) store.free(words.int());
  else if (op === C.OP_TARGET) setTarget(words.int(), store.find(words.int(), Picture));
  else if (target === undefined) throw new Error(`command ${op} has no canvas`);
  else new Playback(store.find(target, Canvas), 0).draw(op, words);
}

async function play(buffer: Bytes): Promise<Bytes> {
  store.work = 0;
  const header = (status: number) => ints(status, Math.min(store.work, 2 ** 31 - 1));
  const answers: Answer[] = [];
  try {
    const words = new Reader(buffer);
    while (words.left > 0) {
      const [op, operands] = words.command();
      const answer = ask(op, operands);
      if (answer) answers.push(await answer);
      else perform(op, operands);
      operands.end();
    }
    return join([header(0), ...answers.flat()]);
  } catch (error) {
    return join([header(C.STATUS_REFUSED), new TextEncoder().encode((error as Error).message)]);
  }
}

Object.assign(globalThis, { dextabPlay: play });
