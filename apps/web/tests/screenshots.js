// Takes a picture of every screen of every story, on a desktop and on a phone. An argument picks stories by name.

import { join } from "node:path";
import { STORIES } from "./stories/index.js";
import { DESKTOP, PHONE, visit } from "./support/browser.js";
import { native } from "./support/hosts.js";

const DEVICES = { desktop: DESKTOP, phone: PHONE };

const host = await native();
for (const [number, { name, video, tell }] of STORIES.entries()) {
  for (const [device, options] of name.includes(process.argv[2] ?? "") ? Object.entries(DEVICES) : []) {
    const look = (page) => async (screen) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        const path = join(process.env.SITE, "../screenshots", `${device}-${colorScheme}-${number + 1}-${screen}.png`);
        await page.screenshot({ path });
      }
    };
    await visit(host.url, (page) => tell(page, look(page)), { video: video?.(), ...options });
  }
}
host.stop();
