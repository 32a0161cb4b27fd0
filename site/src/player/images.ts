// Images: their pixels, and their files.
import * as C from "./commands.ts";
import { checkedArea, Sheet, size } from "./sheet.ts";
import { ints, type Bytes, type Reader } from "./words.ts";

type Answer = ArrayBufferView<ArrayBuffer>[];

export class Picture extends Sheet {
  format = C.FORMAT_COLOR;

  load(words: Reader) {
    const image = new ImageData(this.area.right, this.area.bottom);
    const { data } = image;
    for (let at = 0; words.left > 0 && at < data.length; at += 4) {
      const pixel = words.int();
      const scale = 255 / (pixel >>> 24);
      data[at] = ((pixel >> 16) & 255) * scale;
      data[at + 1] = ((pixel >> 8) & 255) * scale;
      data[at + 2] = (pixel & 255) * scale;
      data[at + 3] = pixel >>> 24;
    }
    this.context.putImageData(image, 0, 0);
  }

  pixels(): Int32Array<ArrayBuffer> {
    const rgba = new Int32Array(this.read().data.buffer);
    return rgba.map((pixel) => {
      const alpha = pixel >>> 24;
      const level = (shift: number) => Math.round((((pixel >> shift) & 255) * alpha) / 255);
      if (this.format === C.FORMAT_ALPHA) return alpha << 24;
      return ((this.format === C.FORMAT_OPAQUE ? 255 : alpha) << 24) | (level(0) << 16) | (level(8) << 8) | level(16);
    });
  }

  /** Gives up the pixels, though a canvas may still refer to this. */
  discard() {
    this.context.canvas.width = 0;
  }

  async encode(codec: number, quality: number): Promise<Answer> {
    const type = { [C.CODEC_PNG]: "image/png", [C.CODEC_JPEG]: "image/jpeg", [C.CODEC_WEBP]: "image/webp" }[codec];
    const blob = await this.context.canvas.convertToBlob({ type, quality: codec === C.CODEC_JPEG ? quality / 100 : 1 });
    if (blob.type !== type) throw new Error(`this browser cannot write ${type}`);
    return [ints(blob.size), new Uint8Array(await blob.arrayBuffer()), new Uint8Array(-blob.size & 3)];
  }
}

type Header = [codec: number, width: number, height: number];

/** Finds the frame among a JPEG's segments. It disguises EXIF, by which a browser would turn the picture. */
function jpegHeader(view: DataView): Header {
  const exif = 0xe1;
  const comment = 0xfe;
  for (let at = 2; ; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    if (marker === exif) view.setUint8(at + 1, comment);
    if (marker >= 0xc0 && marker <= 0xc2) return [C.CODEC_JPEG, view.getUint16(at + 7), view.getUint16(at + 5)];
  }
}

function webpHeader(view: DataView, kind: string): Header {
  const field = (at: number, shift: number, bits: number) => (view.getUint32(at, true) >>> shift) & ((1 << bits) - 1);
  if (kind === "VP8X") return [C.CODEC_WEBP, field(24, 0, 24) + 1, field(26, 8, 24) + 1];
  if (kind === "VP8L") return [C.CODEC_WEBP, field(21, 0, 14) + 1, field(21, 14, 14) + 1];
  return [C.CODEC_WEBP, field(26, 0, 14), field(26, 16, 14)];
}

/** A browser tells an image's size only once it has decoded it, which is too late to refuse a huge one. */
function headerOf(file: Bytes): Header | undefined {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const start = String.fromCharCode(...file.subarray(0, 16));
  try {
    if (start.startsWith("\x89PNG")) return [C.CODEC_PNG, view.getInt32(16), view.getInt32(20)];
    if (start.startsWith("GIF8")) return [C.CODEC_GIF, view.getUint16(6, true), view.getUint16(8, true)];
    if (start.startsWith("BM")) return [C.CODEC_BMP, view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
    if (start.startsWith("\xff\xd8")) return jpegHeader(view);
    return start.startsWith("WEBP", 8) ? webpHeader(view, start.slice(12)) : undefined;
  } catch {
    return undefined; // The file ends within its header.
  }
}

export async function decode(wantsPixels: boolean, file: Bytes, spend: (work: number) => void): Promise<Answer> {
  const header = headerOf(file);
  if (!header || header[1] <= 0 || header[2] <= 0) return [ints(C.CODEC_NONE)];
  if (!wantsPixels) return [ints(...header)];
  const picture = new Picture(checkedArea(header[1], header[2]));
  spend(16 * size(picture.area));
  const image = await createImageBitmap(new Blob([file]), { colorSpaceConversion: "none" }).catch(() => undefined);
  if (!image) return [ints(C.CODEC_NONE)];
  picture.context.drawImage(image, 0, 0);
  image.close();
  const rgba = new Int32Array(picture.read().data.buffer);
  return [ints(...header), rgba.map((color) => (color & 0xff00ff00) | ((color & 255) << 16) | ((color >> 16) & 255))];
}
