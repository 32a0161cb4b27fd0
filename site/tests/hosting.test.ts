// Static hosts: offline use, updates and plain HTTP.
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { reportsFolder } from "../build-support/bundle.ts";
import { serviceWorker } from "../build-support/service-worker.ts";
import { drop, editorText, group, linkTo, run, textOf } from "./page.ts";
import { dexOf, dist, main, newContext, open, press, serve, smaliPrinting, tempDir } from "./support.ts";

/** A later build: its code and wasm have other names, and the word "Later" shows in its page and in its panes. */
async function laterBuild() {
  const dir = tempDir();
  cpSync(dist, dir, { recursive: true });
  // The folder is made to look as it does when the service worker is written.
  rmSync(path.join(dir, "sw.js"));
  rmSync(path.join(dir, "licenses"), { recursive: true });
  mkdirSync(path.join(dir, reportsFolder));
  const renamed = readdirSync(path.join(dir, "assets")).filter((name) => /\.(js|wasm)$/.test(name));
  for (const name of readdirSync(dir, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = renamed.reduce(
      (text, old) => text.replaceAll(old, `later-${old}`),
      readFileSync(path.join(dir, name), "utf8"),
    );
    writeFileSync(
      path.join(dir, name),
      text.replace("<title>", "<title>Later ").replace("Machine code`", "Later code`"),
    );
  }
  for (const name of renamed) renameSync(path.join(dir, "assets", name), path.join(dir, "assets", `later-${name}`));
  await serviceWorker().writeBundle({ dir });
  return dir;
}

/** Loads the panes, which a page has not needed before, and returns the builds that it and they are of. */
async function buildsOf(page) {
  await press(page, "See inside");
  await textOf(group(page, "Dex code")).toContain("const-string");
  const buildOf = (text) => (text.includes("Later") ? "later" : "first");
  return [buildOf(await page.title()), buildOf(await page.getByRole("tablist").textContent())];
}

test("after one visit it works with the server gone, and an update is taken whole or not at all", async () => {
  const host = await serve();
  const first = await open(linkTo(host.site), { serviceWorkers: "allow" });
  const newTab = async (url = linkTo(host.site)) => {
    const page = await first.context().newPage();
    await page.goto(url);
    return page;
  };
  await first.getByText("Works offline").waitFor();
  const { installabilityErrors } = await (
    await first.context().newCDPSession(first)
  ).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);

  // The host loses the first build, but a cache on the way still has its page.
  host.root = await laterBuild();
  host.spoil = (name) => (name.endsWith("/index.html") ? readFileSync(path.join(dist, "index.html")) : undefined);
  const update = () =>
    first.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });
  expect(await update()).toBe("redundant");
  // Then the connection breaks in the middle of the next build.
  host.spoil = (name, _, body) => (name.includes("later-inspector") ? body.subarray(0, 1000) : undefined);
  expect(await update()).toBe("redundant");
  const second = await newTab();
  expect(await buildsOf(second)).toEqual(["first", "first"]);

  host.spoil = undefined;
  while ((await update()) !== "installed");
  await first.getByText("Close all its tabs to update").waitFor();
  expect(await buildsOf(first)).toEqual(["first", "first"]);

  const blank = await newTab("about:blank");
  await Promise.all([first.close(), second.close()]);
  host.stop();
  await expect
    .poll(
      () =>
        blank
          .goto(linkTo(host.site))
          .then(() => blank.title())
          .finally(() => blank.goto("about:blank")),
      { interval: 1000 },
    )
    .toContain("Later");
  const offline = await newTab();
  expect(await buildsOf(offline)).toEqual(["later", "later"]);
  await offline.getByText("Works offline", { exact: true }).waitFor();
  await press(offline, "Projects");
  await press(offline, "New Java project");
  expect(await run(offline)).toBe("Hello from dex!\n78498 primes below a million\n");
  await offline.getByRole("link", { name: "Lessons" }).click();
  await offline.getByText("Lesson 1 of 8").waitFor();
  await offline.getByText("Works offline").waitFor();
});

test("over plain HTTP all else works, and a page that has outlived its build asks to be reloaded", async () => {
  const host = await serve();
  const site = host.site.replace("127.0.0.1", "school.test");
  const page = await open(linkTo(site), { serviceWorkers: "allow" });
  expect(await page.evaluate(() => [navigator.serviceWorker, window.caches, crypto.subtle].filter(Boolean))).toEqual(
    [],
  );
  await drop(page, {
    "Main.java": main("System.out.print(Lib.text);"),
    "lib.dex": dexOf('class Lib { static String text = "in class"; }'),
  });
  expect(await run(page)).toBe("in class");
  await press(page, "Share");
  expect(await page.getByLabel("Link").inputValue()).toContain(`${site}#share=1.`);
  await page.keyboard.press("Escape");

  host.root = await laterBuild();
  await press(page, "See inside");
  await textOf(page.getByRole("alert")).toContain("Reload the page");
  await page.reload();
  await editorText(page).toContain("Lib.text");
  await textOf(group(page, "Files")).toBe("Main.javalib.dex");
  await page.goto(linkTo(site));
  expect(await buildsOf(page)).toEqual(["later", "later"]);
});

test("a runtime with one wrong byte is refused", async () => {
  const host = await serve();
  host.spoil = (name, _, body) =>
    /dextab-.*\.wasm/.test(name)
      ? Buffer.from(body).fill("X", body.indexOf("out of fuel"), body.indexOf("out of fuel") + 1)
      : undefined;
  const page = await open(linkTo(host.site));
  expect(await run(page)).toContain("its hash is wrong");
  host.spoil = undefined;
  expect(await run(page)).toBe("linked\n");
});

test("a host may add to the pages, a change to the code is named, and a damaged copy is fetched again", async () => {
  const host = await serve();
  host.spoil = (name, _, body) => (name.endsWith("/dextab.js") ? `${body}// changed` : undefined);
  const page = await open(linkTo(host.site), { serviceWorkers: "allow" });
  await page.getByText("Not stored for offline use: dextab.js did not arrive, or the host has changed it").waitFor();

  host.spoil = (name, _, body) =>
    name.endsWith(".html") ? `${body}`.replace("</head>", "<script>window.visits = 1</script></head>") : undefined;
  await page.reload();
  await page.getByText("Works offline").waitFor();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
      const stored = await cache.match(request);
      const bytes = new Uint8Array(await stored.arrayBuffer());
      if (request.url.includes(".html")) bytes.fill(32);
      else bytes[bytes.length >> 1] ^= 1;
      await cache.put(request, new Response(bytes, { headers: stored.headers }));
    }
  });
  await page.reload();
  expect(await run(page)).toBe("linked\n");
  host.stop();
  await page.reload();
  expect(await run(page)).toBe("linked\n");
  expect(await page.evaluate(() => window.visits)).toBe(1);
});

test("where a browser refuses the modules, the page says why", async () => {
  const site = await serve();
  const example = `<script defer src="${site.site}explain.js"></script>
    <script type="module" src="${site.site}dextab.js"></script>
    <script type="module" src="/another-module.js"></script>
    <dex-run lang="smali">${smaliPrinting("shown")}</dex-run>`;
  const course = await serve({
    "/index.html": example,
    "/frame.html": `<iframe sandbox="allow-scripts" src="${site.site}"></iframe>`,
  });
  const page = await (await newContext({ serviceWorkers: "block" })).newPage();
  for (const name of ["index.html", "learn.html"]) {
    await page.goto(pathToFileURL(path.join(dist, name)).href);
    await textOf(page.getByRole("alert")).toMatch(/^dextab could not start: it was opened as a file.*dextab serve/);
  }
  await page.goto(`${course.origin}/frame.html`);
  await textOf(page.frameLocator("iframe").getByRole("alert")).toContain("Access-Control-Allow-Origin");
  await page.goto(course.origin);
  await textOf(page.getByRole("alert")).toContain("Access-Control-Allow-Origin");
  expect(await page.getByRole("alert").count()).toBe(1);

  site.spoil = (name) => (/index-.*\.js$/.test(name) ? 'import "./lost.js"' : undefined);
  await page.goto(site.site);
  await textOf(page.getByRole("alert")).toContain("is missing");

  const sameOrigin = await serve({ "/index.html": example.replaceAll(site.site, "/some/path/") });
  await page.goto(sameOrigin.origin);
  await press(page, "Run");
  await textOf(page.getByRole("log")).toBe("shown\n");
  expect(await page.getByText("could not start").count()).toBe(0);
});
