// The lessons: one at a time, chosen by the URL's fragment. Each is a file of lessons/, named N-fragment.html.
import "../dextab.ts";
import { h } from "../ui/dom.ts";
import { storeOffline } from "../ui/offline.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { oldClassFile } from "./old-class.ts";

const sources = import.meta.glob<string>("./lessons/*.html", { query: "?raw", import: "default", eager: true });

const lessons = Object.entries(sources).map(([path, html]) => {
  const template = h("template");
  template.innerHTML = html;
  template.content
    .querySelector("[data-old-class]")
    ?.setAttribute("src", URL.createObjectURL(new Blob([oldClassFile()])));
  const title = template.content.querySelector("h1")?.textContent ?? "";
  const href = `#${/\d-(.*)\.html$/.exec(path)?.[1]}`;
  return { template, title, href, link: h("a", { href }, title) };
});

const main = h("main", { tabindex: "-1" });
const contents = h("nav", { "aria-label": "Lessons" }, h("ol", {}, ...lessons.map(({ link }) => h("li", {}, link))));
const offlineStatus = h("span", { class: "status" });
document.body.append(h("div", { class: "book" }, contents, main));
document.querySelector("header a")?.before(offlineStatus);

function show() {
  const at = Math.max(
    0,
    lessons.findIndex(({ href }) => href === location.hash),
  );
  const [lesson, next] = [lessons[at], lessons[at + 1]];
  if (!lesson) return;
  for (const { link } of lessons) link.ariaCurrent = link === lesson.link ? "page" : null;
  document.title = `${lesson.title} · dextab`;
  const onward = next
    ? h("a", { href: next.href }, `Next: ${next.title}`)
    : h("a", { href: "./" }, "Try your own program in the playground");
  main.replaceChildren(
    h("p", { class: "status" }, `Lesson ${at + 1} of ${lessons.length}`),
    document.importNode(lesson.template.content, true),
    h("p", { class: "onward" }, onward),
  );
}

addEventListener("hashchange", () => {
  show();
  main.focus({ preventScroll: true });
  main.scrollIntoView();
});
show();

// The examples have the connection before the offline copy does. They report a failure themselves.
void sharedRuntime()
  .catch(() => {})
  .then(() => storeOffline((state) => (offlineStatus.textContent = state)));
