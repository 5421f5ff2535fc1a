// How many gzipped bytes a first visit waits for. The host holds back whatever is not needed yet.

import { installed, readSample, visitHost } from "../site/support.js";
import { SMALL } from "../stories/grids.js";
import { follow, press, put, see } from "../support/browser.js";
import { report } from "./figures.js";

export async function loading() {
  const gates = [/play.*wasm$/, /pictures.*wasm$/, /^service-worker/].map((pattern) => {
    const gate = { pattern };
    gate.opened = new Promise((open) => Object.assign(gate, { open }));
    return gate;
  });
  const fault = (name) => gates.find(({ pattern }) => pattern.test(name))?.opened;
  async function measure(page, host) {
    const kilobytes = () => host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    await see(page, "Try a sample");
    await follow(page, "Unriddle");
    await see(page, "Scan a puzzle");
    report("the home screen is usable after", kilobytes(), 300, "kB");
    gates[0].open();
    await page.goto(`${host.url}#puzzle=${SMALL}`);
    await put(page, "Row 1, column 2", "1");
    await press(page, "Hint");
    await see(page, "Hint 1 of 3");
    report("play starts after", kilobytes(), 1500, "kB");
    gates[1].open();
    await page.goto(`${host.url}#`);
    await readSample(page);
    console.log(`      a picture is read after: ${Math.round(kilobytes())} kB`);
    gates[2].open();
    await installed(page);
    console.log(`      all works offline after: ${Math.round(kilobytes())} kB, in ${host.sent.length} files`);
  }
  await visitHost(measure, { fault });
}
