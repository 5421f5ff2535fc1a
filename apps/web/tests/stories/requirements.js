import assert from "node:assert/strict";
import { inView } from "../support/sight.js";

export default [
  {
    name: "a browser without a feature that the layout needs is told to update",
    async tell(page, look) {
      await page.addInitScript(() => {
        const { supports } = CSS;
        CSS.supports = (...words) => !words.join().includes(":has(") && supports(...words);
      });
      await page.reload();
      await inView(page, page.getByText("Unriddle needs a recent browser"));
      assert.equal(await page.locator("main, h1").count(), 0);
      await look("outdated");
    },
  },
];
