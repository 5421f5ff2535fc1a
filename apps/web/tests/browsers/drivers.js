// Starts WebKit or Firefox under WebDriver, with a phone's window. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Builder } from "selenium-webdriver";
import BrowsingContext from "selenium-webdriver/bidi/browsingContext.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { PATIENCE, PHONE } from "../support/browser.js";
import { scratch } from "../support/hosts.js";

const LOOPBACK = "127.0.0.1";

async function session(program, words, env, capabilities) {
  const port = await findFreePort(LOOPBACK);
  const service = new DriverService(program, {
    port,
    hostname: LOOPBACK,
    args: [`--port=${port}`, `--host=${LOOPBACK}`, ...words],
    env: { PATH: process.env.PATH, ...env },
  });
  const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
  const driver = await builder.withCapabilities({ ...capabilities, timeouts: { pageLoad: PATIENCE } }).build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

/** WebKitGTK needs a display. Its driver has no touches, and its storage is that of a private window. */
export async function webkit(program) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x800x24"]);
  process.on("exit", () => screen.kill());
  screen.unref();
  const [display] = await once(createInterface(screen.stdout), "line");
  for (const pipe of screen.stdio) pipe.unref();

  // The toolbar would keep the window wider than a phone.
  const home = mkdtempSync(join(scratch, "webkit-"));
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0 }");
  const env = {
    HOME: home,
    DISPLAY: `:${display}`,
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
    // Painting through an emulated graphics card is slower.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const { driver, stop } = await session(program, [], env, { browserName: "MiniBrowser" });
  const toolbar = await driver.executeScript("return outerHeight - innerHeight");
  const { width, height } = PHONE.viewport;
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
  return { driver, stop, pointer: "mouse" };
}

export async function firefox(program, binary) {
  const home = mkdtempSync(join(scratch, "firefox-"));
  // The driver switches off updates and telemetry. Without DNS, nothing that it misses can leave either.
  const prefs = {
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "network.connectivity-service.enabled": false,
    "network.captive-portal-service.enabled": false,
    "browser.download.folderList": 2,
    "browser.download.dir": home,
    "browser.download.alwaysOpenPanel": false,
    "pdfjs.disabled": true,
  };
  const { driver, stop } = await session(
    program,
    [`--websocket-port=${await findFreePort(LOOPBACK)}`],
    { HOME: home, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    { browserName: "firefox", webSocketUrl: true, "moz:firefoxOptions": { binary, args: ["-headless"], prefs } },
  );
  const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.viewport.width, PHONE.viewport.height);
  return { driver, stop, pointer: "touch", downloads: home };
}
