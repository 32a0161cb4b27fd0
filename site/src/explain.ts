// Says on the page why a module of dextab did not load. This is a classic script, which a browser
// runs even where it refuses modules. Its tag must come before the module's.
import { h } from "./ui/dom.ts";

const folder = new URL(".", (document.currentScript as HTMLScriptElement).src).href;

function isOurs(url: string): boolean {
  return url.startsWith(`${folder}dextab.js`) || url.startsWith(`${folder}assets/`);
}

function reason(url: URL): string {
  if (url.protocol === "file:") {
    return `it was opened as a file, and browsers load such programs only from a web server.
      Run "dextab serve", or put this folder on any static host. After one visit it works offline.`;
  }
  // In a sandboxed frame, `origin` is "null" and `location.origin` is not.
  if (url.origin !== origin) {
    return `${url.href} is of another origin than this page, or the page is in a sandboxed frame.
      Its host must be reachable, and send the header "Access-Control-Allow-Origin: *" with every file of dextab.`;
  }
  return `${url.href}, or a file that it needs, is missing or is not sent as JavaScript, or the network is down.
    Reload the page to try again.`;
}

function explain(url: URL) {
  const notice = () => {
    const element = h("p", { role: "alert" }, `dextab could not start: ${reason(url).replace(/\s+/g, " ")}`);
    element.style.cssText = "margin: 1em; padding: 1em; border: 2px solid #b3261e; overflow-wrap: anywhere";
    return element;
  };
  const examples = document.querySelectorAll<HTMLElement>("dex-run");
  for (const example of examples) {
    example.before(notice());
    example.style.whiteSpace = "pre-wrap";
  }
  if (examples.length === 0) document.body.prepend(notice());
}

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement && isOurs(target.src)) explain(new URL(target.src));
  },
  { capture: true },
);
