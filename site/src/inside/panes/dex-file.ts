import { messageOf } from "../../api/errors.ts";
import { fromBase64 } from "../../api/values.ts";
import { button, formatSize, h } from "../../ui/dom.ts";
import type { Context, Pane } from "../pane.ts";
import type { Cursor, DexFile, Line } from "../../protocol/inspector.ts";
import { scrollTo, tie, type SourceMarks } from "../source.ts";
import { action, checkbox, count, enable, hex, note, Slot, toolbar } from "../widgets.ts";
import { pageView } from "./dex-page.ts";

/** Shows the bytes of the line that was last chosen in the editor, whichever section is open. */
function whereabouts(
  lines: Line[],
  marks: SourceMarks,
  open: (line: Line) => void,
): { element: HTMLElement; follow: () => void } {
  const element = h(
    "div",
    { class: "toolbar whereabouts", hidden: lines.length === 0 },
    note("Point at a line of source to find its bytes."),
  );
  const follow = () => {
    const line = lines.find(({ file, line }) => file === marks.chosen?.file && line === marks.chosen?.line);
    if (!line) return;
    const bytes = [...fromBase64(line.bytes)].map((byte) => hex(byte, 2));
    const words = `Line ${line.line} is ${count(bytes.length, "byte")} from 0x${hex(line.offset, 1)}: `;
    const text = h("p", tie(line), words, h("code", {}, bytes.join(" ")));
    element.replaceChildren(
      button("Show", () => open(line), { "aria-label": `Show line ${line.line} in the file` }),
      text,
    );
  };
  follow();
  return { element, follow };
}

/** The sections of a dex file, their fields, and the bytes that hold them. */
export function dexFilePane({ program, marks }: Context): Pane {
  const slot = new Slot();
  let fileIndex = 0;
  /** Whether the reader wants the files of Download dex, or those that run. Until they say, the inspector chooses. */
  let wantsDownload: boolean | undefined;
  let sectionName = "header_item";
  let followLine = () => {};
  marks.addEventListener("chosen", () => followLine());

  function sectionView(file: DexFile, download: boolean): HTMLElement[] {
    const content = new Slot();
    const options = file.sections.map(({ name, count: n, bytes }) =>
      h(
        "option",
        { value: name, selected: name === sectionName },
        `${name} · ${count(n, "item")}, ${formatSize(bytes)}`,
      ),
    );
    const select = h("select", {}, ...options);
    const shares = file.sections.map(({ name, bytes }, i) => {
      const share = h("span", { title: `${name}: ${formatSize(bytes)}` });
      share.style.flexGrow = String(bytes);
      share.addEventListener("click", () => {
        select.selectedIndex = i;
        turn([]);
      });
      return share;
    });
    let trail: Cursor[] = [];
    let following: Cursor | undefined;
    const previous = action("Earlier items", () => turn(trail.slice(0, -1)));
    const next = action("Later items", () => following && turn([...trail, following]));

    function turn(to: Cursor[], offset?: number) {
      [trail, following, sectionName] = [to, undefined, select.value];
      shares.forEach((share, i) => share.classList.toggle("chosen", i === select.selectedIndex));
      const filled = content.fill(async () => {
        const section = select.selectedIndex;
        const page = await program.ask("page", { download, file: fileIndex, section, cursor: to.at(-1) });
        following = page.next;
        previous.hidden = next.hidden = to.length === 0 && !page.next;
        enable(previous, to.length > 0);
        enable(next, Boolean(page.next));
        return page.items.length > 0 ? pageView(page, offset) : [note("This section is empty.")];
      });
      void filled.then(() =>
        content.element.querySelectorAll('[aria-selected="true"], .hex .chosen').forEach((chosen) => scrollTo(chosen)),
      );
    }

    const { element: lineBytes, follow } = whereabouts(file.lines, marks, ({ section, cursor, offset }) => {
      select.selectedIndex = section;
      turn(cursor.index > 0 ? [cursor] : [], offset);
    });
    followLine = follow;
    previous.hidden = next.hidden = true;
    select.addEventListener("change", () => turn([]));
    turn([]);
    const label = h("label", {}, h("span", { class: "note" }, "Section"), select);
    return [
      toolbar(label, previous, next),
      h("div", { class: "shares", "aria-hidden": "true" }, ...shares),
      lineBytes,
      content.element,
    ];
  }

  async function draw(): Promise<HTMLElement[]> {
    const { files, download } = await program.ask("files", { download: wantsDownload });
    const body = h("div", { class: "slot" });
    const facts = h("span", { class: "note" });
    const select = h(
      "select",
      { "aria-label": "Dex file", hidden: files.length < 2 },
      ...files.map(({ name }, i) => h("option", { selected: i === fileIndex }, name)),
    );
    const open = () => {
      const file = files[(fileIndex = select.selectedIndex)];
      if (!file) return body.replaceChildren(note("The program has no classes."));
      const sections = count(file.sections.length, "section");
      facts.textContent = `Dex version 0${file.version}, ${formatSize(file.bytes)} in ${sections}.`;
      body.replaceChildren(...sectionView(file, download));
    };
    select.addEventListener("change", open);
    open();
    const which = checkbox("As Download dex gives it", download, (checked) => {
      wantsDownload = checked;
      show();
    });
    which.title = "The download is written for any Android runtime. Without it, you see the dex that runs here.";
    return [toolbar(select, facts, which), body];
  }

  /** If the download cannot be made, the dex that runs may still be there to see. */
  async function drawAny(): Promise<HTMLElement[]> {
    try {
      return await draw();
    } catch (error) {
      if (wantsDownload === false || error instanceof DOMException) throw error;
      await program.ask("files", { download: false }); // This fails too, if the fault is not the download's.
      wantsDownload = false;
      return [note(`This is the dex that runs here, since Download dex fails: ${messageOf(error)}`), ...(await draw())];
    }
  }

  const show = () => void slot.fill(drawAny);

  return { element: h("div", { class: "view fills" }, slot.element), show };
}
