// Turns a row of the screen into elements.
import { h } from "../dom.ts";
import { luminanceOf, midGrey, readable, themes } from "./contrast.ts";
import type { Style } from "./escapes.ts";
import type { Row } from "./screen.ts";
import { isFrame, placeIn } from "./traces.ts";

/** The source files that the console's owner can show. */
export interface Sources {
  /** Their names, as the program was given them. */
  files(): readonly string[];
  /** Takes one of those names, and a line that counts from 1. */
  show(file: string, line: number): void;
}

interface Piece {
  text: string;
  style: Style;
}

export function drawRow(row: Row, sources?: Sources): (Node | string)[] {
  if (row.folded) return [drawFold(row.folded, sources)];
  return drawLine(piecesOf(row), row.ending === "newline" ? "\n" : "", sources);
}

function piecesOf({ cells, styles }: Row): Piece[] {
  const pieces: Piece[] = [];
  styles.forEach((style, column) => {
    if (pieces.at(-1)?.style !== style) pieces.push({ text: "", style });
    pieces.at(-1)!.text += cells[column];
  });
  return pieces;
}

function drawLine(pieces: Piece[], ending: string, sources?: Sources): (Node | string)[] {
  if (pieces.length === 0) return [ending];
  return pieces.map(({ text, style }, at) => {
    const tail = at === pieces.length - 1 ? [ending] : [];
    const element = styled(style, [...linked(text, sources), ...tail]);
    element.classList.toggle("log-frame", isFrame(text));
    return element;
  });
}

function linked(text: string, sources?: Sources): (Node | string)[] {
  const place = sources && placeIn(text, () => sources.files());
  if (!place) return [text];
  const link = h("a", { href: "#" }, text.slice(place.start, place.end));
  link.addEventListener("click", (event) => {
    event.preventDefault();
    sources.show(place.file, place.line);
  });
  return [text.slice(0, place.start), link, text.slice(place.end)];
}

function styled({ voice, colour, background, decorations }: Style, children: (Node | string)[]): HTMLElement {
  const element = h("samp", { class: voice }, ...children.filter((child) => child !== ""));
  element.classList.add(...decorations.map((name) => `ansi-${name}`));
  if (background) {
    const behind = luminanceOf(background);
    element.style.backgroundColor = `rgb(${background})`;
    element.style.color = readable(colour ?? (behind > midGrey ? "0, 0, 0" : "255, 255, 255"), behind);
  } else if (colour && !decorations.includes("reverse")) {
    element.classList.add("ansi-colour");
    element.style.setProperty("--on-light", readable(colour, themes.light));
    element.style.setProperty("--on-dark", readable(colour, themes.dark));
  }
  return element;
}

/** The frames are drawn when they are first asked for. */
function drawFold(frames: readonly string[], sources?: Sources): HTMLElement {
  const summary = h("summary", {}, `${frames.length} repeated ${frames.length === 1 ? "frame" : "frames"}\n`);
  const fold = h("details", { class: "fold" }, summary);
  const style: Style = { voice: "stderr", decorations: [] };
  const fill = () => fold.append(...frames.flatMap((text) => drawLine([{ text, style }], "\n", sources)));
  fold.addEventListener("toggle", fill, { once: true });
  return fold;
}
