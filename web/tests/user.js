import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Runs in the page. */
async function becomeIdle() {
  const isIdle = () =>
    document.querySelector(".busy") &&
    (document.querySelector("nav [aria-current]")?.hash ?? "#start") ===
      (location.hash || "#start") &&
    (window.releaseEngine || !document.querySelector("[aria-busy], .busy:not([hidden])"));
  // The frame after the work is the one that paints it.
  for (let wasIdle = false; !wasIdle; await new Promise(requestAnimationFrame)) wasIdle = isIdle();
}

/** Runs in the page. Scrolls to the last control with a name, and gives its middle. */
function placeOf(name, within) {
  const control = [
    ...document.querySelector(within).querySelectorAll("button, a, summary, label, input"),
  ]
    .filter((each) => (each.ariaLabel ?? each.textContent) === name)
    .map((each) => each.control ?? each)
    .at(-1);
  if (!control) throw new Error(`there is no "${name}"`);
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
  if (control.contains(document.elementFromPoint(...place))) return place;
  throw new Error(`"${name}" is hidden or covered`);
}

/**
 * What a person does on the page, with real clicks and key presses. Each action waits for the work
 * that it starts.
 */
export class User {
  /** The kind of each question that the browser has asked, and how the next will be answered. */
  dialogs = [];
  agrees = true;

  constructor(page, folder, downloads) {
    Object.assign(this, { page, folder, downloads });
  }

  wait() {
    return this.page.evaluate(becomeIdle);
  }

  answerDialog(dialog) {
    this.dialogs.push(dialog.type());
    return this.agrees ? dialog.accept() : dialog.dismiss();
  }

  async visit(url) {
    await this.page.goto(url);
    await this.wait();
  }

  placeOf(name, within = "body") {
    return this.page.evaluate(placeOf, name, within);
  }

  /** Once, at one place. What the press starts is over before the button comes up, as for a person. */
  async clickAt(place, whileDown = () => this.wait()) {
    await this.page.mouse.move(...place);
    await this.page.mouse.down();
    await whileDown();
    await this.page.mouse.up();
    await this.wait();
  }

  async click(name, within) {
    await this.clickAt(await this.placeOf(name, within));
  }

  /** Replaces the text of a field, and stays in it. */
  async type(label, text) {
    await this.page.mouse.click(...(await this.placeOf(label)));
    await this.#chord("Control+a");
    await (text === "" ? this.#chord("Delete") : this.page.keyboard.type(`${text}`));
    await this.wait();
  }

  async #chord(chord) {
    const keys = chord.split("+");
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
  }

  async press(...chords) {
    for (const chord of chords) {
      await this.#chord(chord);
      await this.wait();
    }
  }

  async pressOnMap(...chords) {
    await this.page.focus("canvas");
    await this.press(...chords);
  }

  /** Scrolls to the map, and gives a place on it, from shares of its width and height. */
  placeOnMap(across, down) {
    const place = (canvas, shares) => {
      canvas.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return [x + shares[0] * width, y + shares[1] * height].map(Math.round);
    };
    return this.page.$eval("canvas", place, [across, down]);
  }

  async paste(text) {
    await this.page.focus("textarea");
    await this.page.evaluate((copied) => {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", copied);
        event.preventDefault();
      };
      addEventListener("copy", fill, { once: true });
    }, text);
    await this.press("Control+a", "Control+c", "Control+v");
  }

  async clipboard() {
    await this.page.evaluate(() => {
      const read = (event) => {
        window.pasted = event.clipboardData.getData("text");
        event.preventDefault();
      };
      addEventListener("paste", read, { once: true });
    });
    await this.press("Control+v");
    return this.page.evaluate(() => window.pasted);
  }

  async pickFile(contents, name) {
    writeFileSync(join(this.folder, name), contents);
    const picker = await this.page.$("[type=file]");
    await picker.evaluate((input) => {
      window.picked = new Promise((done) => input.addEventListener("change", () => done()));
    });
    await picker.uploadFile(join(this.folder, name));
    await this.page.evaluate(() => window.picked);
    await this.wait();
  }

  async open(contents, name = "input.txt") {
    if (await this.count("nav")) await this.click("Change grid");
    await this.pickFile(contents, name);
  }

  async drop(text, copies = 1) {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text.repeat(file.copies)], "dropped.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      { text, copies },
    );
    await this.wait();
  }

  /** What `action` makes the page save. A browser gives the file its real name when it is whole. */
  async download(action) {
    await action();
    const watcher = watch(this.downloads).unref();
    for (; ; await once(watcher, "change")) {
      const path = join(this.downloads, readdirSync(this.downloads).join());
      if (!/\.(txt|svg)$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.size) continue;
      const text = readFileSync(path, "utf8");
      watcher.close();
      rmSync(path);
      return text;
    }
  }

  save(button, within) {
    return this.download(() => this.click(button, within));
  }

  /** Makes the engine slow: it gets no request until releaseEngine(). */
  holdEngine() {
    return this.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (request) {
        held.push(() => postMessage.call(this, request));
      };
      window.releaseEngine = () => {
        Worker.prototype.postMessage = postMessage;
        window.releaseEngine = null;
        for (const send of held) send();
      };
    });
  }

  async releaseEngine() {
    await this.page.evaluate(() => window.releaseEngine());
    await this.wait();
  }

  isOnScreen(selector) {
    return this.page.$eval(selector, (element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return height > 0 && top > -1 && bottom < innerHeight + 1;
    });
  }

  /** Where a part of the page is in the window. */
  topOf(selector) {
    return this.page.$eval(selector, (element) => element.getBoundingClientRect().top);
  }

  /** The text of each match. */
  texts(selector) {
    const read = (all) => [...document.querySelectorAll(all)].map((each) => each.textContent);
    return this.page.evaluate(read, selector);
  }

  async count(selector) {
    return (await this.texts(selector)).length;
  }

  /** The text of the last match, as it is drawn. */
  text(selector = "main") {
    return this.page.evaluate(
      (all) => [...document.querySelectorAll(all)].at(-1).innerText,
      selector,
    );
  }

  async answers() {
    const texts = await this.texts("output");
    return texts.map((text) => (text === "No route" ? null : Number(text)));
  }

  /** How many pixels of the last map have the colour of a CSS variable. */
  pixels(variable, selector = "canvas") {
    return this.page.evaluate(
      (name, all) => {
        const canvas = [...document.querySelectorAll(all)].at(-1);
        const colour = Number.parseInt(
          getComputedStyle(canvas).getPropertyValue(name).slice(1),
          16,
        );
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const bytes = new DataView(data.buffer);
        let count = 0;
        for (let i = 0; i < data.length; i += 4) count += bytes.getUint32(i) >>> 8 === colour;
        return count;
      },
      variable,
      selector,
    );
  }
}
