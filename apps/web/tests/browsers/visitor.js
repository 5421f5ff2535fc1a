// What a person does and sees, over WebDriver. A target is a control's name, a pattern for it, or `css(selector)`.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { By } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { PATIENCE } from "../support/browser.js";
import { detail, settled, whyHidden } from "../support/sight.js";
import { along } from "../support/touch.js";

export const css = (selector) => ({ selector });

/** Runs in the page: the visible elements that match. */
function matches({ selector, name, pattern }) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const isNamed = (element) => {
    const words = (element.ariaLabel ?? element.textContent).replace(/\s+/g, " ").trim();
    return pattern ? new RegExp(pattern).test(words) : words === name;
  };
  const all = scope.querySelectorAll(selector ?? "a, button, summary, label, [role=gridcell]");
  return [...all].filter((element) => element.checkVisibility() && !element.disabled && (selector || isNamed(element)));
}

/** Runs in the page: scrolls to an element, and gives its middle once a tap there would reach it. */
function reach(element) {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...middle)) && middle;
}

/** Runs in the page: keeps the next download, as WebKit would ask for a folder in a window that no driver reaches. */
function keepDownload() {
  const create = URL.createObjectURL;
  const files = new Map();
  URL.createObjectURL = (file) => [...files.set(create(file), file).keys()].at(-1);
  window.download = undefined;
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { download: reader.result });
    if (files.has(this.href)) reader.readAsDataURL(files.get(this.href));
    else window.download = this.href;
  };
}

export class Visitor {
  #browser;

  constructor(browser) {
    [this.#browser, this.driver] = [browser, browser.driver];
  }

  run = (script, ...values) => this.driver.executeScript(script, ...values);
  go = (route) => this.run("location.hash = arguments[0]", route);
  words = () => this.run("return document.body.innerText");

  /** What the watcher has recorded since it was last asked. */
  errors = () => this.run('const all = sessionStorage.errors; delete sessionStorage.errors; return all ?? ""');

  /** Firefox's driver would make it a forced reload, which passes the service worker by. */
  async reload() {
    await this.run("document.body.dataset.leaving = true; setTimeout(() => location.reload())");
    const isNew = 'return document.readyState === "complete" && !document.body.dataset.leaving';
    // A script fails if its document goes while it runs.
    await this.until(() => this.run(isNew).catch(() => false), "the reload");
  }

  /** The engine stays loaded. The screen grows as the engine fills it, which would move a target from under a tap. */
  async goHome() {
    await this.go("");
    for (const target of ["Sudoku of the day", css('a[href="#new/dice"] svg')]) await this.find(target);
  }

  /** Waits for a value. The page may replace an element while it is asked about. */
  until(attempt, what) {
    const again = (error) => (/Stale/.test(error.name) ? undefined : Promise.reject(error));
    return this.driver.wait(() => attempt().catch(again), PATIENCE, `waiting for ${what}`, 50);
  }

  all(target) {
    const query = target instanceof RegExp ? { pattern: target.source } : target.selector ? target : { name: target };
    return this.run(matches, query);
  }

  find = (target) => this.until(async () => (await this.all(target))[0], target.selector ?? target);

  see(text) {
    const holds = (words) => (text instanceof RegExp ? text.test(words) : words.includes(text));
    return this.until(() => this.words().then(holds), text);
  }

  /** A place is a target, or [x, y] in the window. */
  async middle(place) {
    if (Array.isArray(place)) return place;
    return this.until(async () => this.run(reach, await this.find(place)), `a way to ${place.selector ?? place}`);
  }

  async drag(...places) {
    const corners = [];
    for (const place of places) corners.push(await this.middle(place));
    const finger = new Pointer("finger", this.#browser.pointer);
    const move = ([x, y]) => finger.move({ x: Math.round(x), y: Math.round(y), duration: 0 });
    const [first, ...rest] = along(corners, 3).map(move);
    await this.driver
      .actions({ async: true })
      .insert(finger, first, finger.press(), ...rest, finger.release())
      .perform();
  }

  async tap(...places) {
    for (const place of places) await this.drag(place);
  }

  /** Presses a button that asks for a file, and gives it one in place of the system's chooser. */
  async chooseFile(target, path) {
    await this.run('addEventListener("click", (event) => event.target.type === "file" && event.preventDefault())');
    await this.tap(target);
    await this.driver.findElement(By.css("input[type=file]")).sendKeys(path);
  }

  /** Presses a button, and gives the bytes that it downloads. */
  async downloaded(target, extension) {
    const { downloads } = this.#browser;
    if (!downloads) await this.run(keepDownload);
    await this.tap(target);
    if (!downloads) {
      const url = await this.until(() => this.run("return window.download"), "a download");
      return Buffer.from(url.split(",")[1], "base64");
    }
    const finished = async () => {
      const names = readdirSync(downloads);
      const name = !names.some((other) => other.endsWith(".part")) && names.find((other) => other.endsWith(extension));
      const bytes = name && readFileSync(join(downloads, name));
      if (bytes?.length) rmSync(join(downloads, name));
      return bytes?.length && bytes;
    };
    return this.until(finished, "a download");
  }

  /** All of these are wholly inside the window at once, and nothing covers them. */
  async inView(...targets) {
    for (const target of targets) await this.find(target);
    await settled(async () => {
      for (const target of targets) {
        const reason = await this.until(async () => [await this.run(whyHidden, await this.find(target))], target);
        if (reason[0]) return `${target.selector ?? target} ${reason[0]}`;
      }
    });
  }

  /** The pixels of the window where the target is. */
  async picture(target) {
    const frame = await this.run("return arguments[0].getBoundingClientRect().toJSON()", await this.find(target));
    return { png: Buffer.from(await this.driver.takeScreenshot(), "base64"), frame };
  }

  notBlank(target) {
    return settled(async () => {
      const { png, frame } = await this.picture(target);
      return !(detail(png, frame) >= 0.01) && `${target.selector} is blank`;
    });
  }

  async fitsAcross() {
    assert.ok(await this.run("return document.documentElement.scrollWidth <= innerWidth"), "the page scrolls sideways");
  }
}
