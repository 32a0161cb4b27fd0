// What the build, the service worker and the page tell each other about the site's files.

/** A file that is stored for use offline, and how to tell that a copy of it belongs to this build. */
export interface SiteFile {
  url: string;
  /** Null if the name holds the content's hash. */
  revision: string | null;
  /** Code and assets must have this hash. Other files have none, since hosts add to pages and shrink pictures. */
  integrity?: string;
  /** The assets that a page must name. */
  mentions: string[];
}

/** The service worker's message to its pages when it cannot store a file. */
export interface StoringFailure {
  file: string;
  noRoom: boolean;
}
