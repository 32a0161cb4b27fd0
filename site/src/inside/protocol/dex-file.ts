// The map of a dex file. It mirrors internal/inspect/dexmap.
import type { Place } from "./code.ts";

export interface Section {
  name: string;
  count: number;
  offset: number;
  bytes: number;
}

export interface DexFile {
  name: string;
  version: number;
  bytes: number;
  sections: Section[];
  lines: Line[];
}

/** The code that a line of source has become, and the page that shows its start. */
export interface Line extends Place {
  section: number;
  cursor: Cursor;
  offset: number;
  /** In base64. */
  bytes: string;
}

export interface Cursor {
  index: number;
  offset: number;
}

export interface Field extends Place {
  offset: number;
  length: number;
  name: string;
  encoding: string;
  value: string;
}

export interface Page {
  items: { title: string; fields: Field[]; cut?: boolean }[];
  offset: number;
  /** In base64. */
  bytes: string;
  next?: Cursor;
}
