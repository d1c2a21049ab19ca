import { readFileSync } from "node:fs";

/** What a person does on the page. Each action waits for the work that it starts. */
export class User {
  constructor(page) {
    this.page = page;
  }

  async wait() {
    await this.page.evaluate(() => new Promise((done) => setTimeout(done, 30)));
    await this.page.locator(".busy[hidden]").waitFor({ state: "attached" });
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async click(name) {
    const [button, link, radio] = ["button", "link", "radio"].map((role) =>
      this.page.getByRole(role, { name, exact: true }),
    );
    const summary = this.page.locator("summary").getByText(name, { exact: true });
    await button.or(link).or(radio).or(summary).last().click();
    await this.wait();
  }

  async type(label, text) {
    const field = this.page.getByLabel(label, { exact: true }).last();
    await field.fill(`${text}`);
    await field.blur();
    await this.wait();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait();
    }
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.locator("textarea").selectText();
    await this.press("ControlOrMeta+V");
  }

  /** Waits for the grid or for the refusal, since reading the file is not the engine's work. */
  async open(contents, name = "input.txt") {
    if (!(await this.page.locator("[type=file]").count())) await this.click("Change grid");
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
    await this.page.locator("[type=file]").setInputFiles(file);
    await this.page.locator("nav, .notice .bad").waitFor();
    await this.wait();
  }

  async drop(text, copies = 1) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const dragged = new DataTransfer();
        dragged.items.add(new File([file.text.repeat(file.copies)], "dropped.txt"));
        return dragged;
      },
      { text, copies },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  async save(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFileSync(await download.path(), "utf8");
  }

  text(selector = "main") {
    return this.page.locator(selector).last().innerText();
  }

  async answers() {
    const texts = await this.page.locator("output").allTextContents();
    return texts.map((text) => (text === "No route" ? null : Number(text)));
  }

  /** How many pixels of the last map have the colour of a CSS variable. */
  pixels(variable) {
    return this.page
      .locator("canvas")
      .last()
      .evaluate((canvas, name) => {
        const colour = Number.parseInt(
          getComputedStyle(canvas).getPropertyValue(name).slice(1),
          16,
        );
        const { buffer } = canvas
          .getContext("2d")
          .getImageData(0, 0, canvas.width, canvas.height).data;
        const bytes = new DataView(buffer);
        let count = 0;
        for (let i = 0; i < buffer.byteLength; i += 4) count += bytes.getUint32(i) >>> 8 === colour;
        return count;
      }, variable);
  }
}
