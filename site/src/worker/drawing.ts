// The worker's side of drawing. The player is a script of its own, so a program that does not draw never fetches it.
import type { Bytes } from "../api/protocol.ts";

declare function importScripts(url: string): void;

const scope = globalThis as { dextabPlay?: (buffer: Bytes) => Promise<Bytes> };

export async function draw(buffer: Bytes, fetchPlayer: () => Promise<Bytes>): Promise<Bytes> {
  if (typeof OffscreenCanvas === "undefined") {
    throw new Error("there is no OffscreenCanvas here, as in Node.js. Use a browser, the command or Go");
  }
  if (!scope.dextabPlay)
    importScripts(URL.createObjectURL(new Blob([await fetchPlayer()], { type: "text/javascript" })));
  if (!scope.dextabPlay) throw new Error("the player did not load");
  return scope.dextabPlay(buffer);
}
