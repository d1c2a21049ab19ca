// Starts the engine, and shows the screen that the address names.

import { fill } from "./dom.ts";
import { Engine } from "./engine/engine.ts";
import { StartScreen } from "./screens/start.ts";
import { Workspace } from "./screens/workspace.ts";
import type { App, Session } from "./session.ts";
import { busyBar } from "./widgets/busy-bar.ts";
import { acceptDrops } from "./widgets/files.ts";

function shareColours({ palette }: App): void {
  const { style } = document.documentElement;
  for (const [heat, colour] of palette.heat.entries()) style.setProperty(`--heat-${heat}`, colour);
  for (const [i, colour] of palette.routes.entries()) style.setProperty(`--route-${i}`, colour);
  for (const name of ["dark", "light", "wrong"] as const) {
    style.setProperty(`--${name}`, palette[name]);
  }
}

async function start(main: HTMLElement): Promise<void> {
  const engine = new Engine();
  const app: App = { engine, habits: { cellOrder: null }, ...(await engine.run("about", {})) };
  shareColours(app);

  let workspace: Workspace | null = null;
  const startScreen = new StartScreen(app, (session: Session) => {
    const question = "Open this grid, and lose the answers that you have typed for the other one?";
    if (!workspace?.hasAnswers || confirm(question)) workspace = new Workspace(session);
    location.hash = workspace.hash;
    show();
  });
  const show = (): void => {
    const screen = workspace?.open(location.hash) ? workspace : startScreen;
    if (main.firstChild === screen.element) return;
    if (workspace) startScreen.offerWayBack(workspace.session.name, workspace.hash);
    fill(main, screen.element);
    screen.focus();
    scrollTo(0, 0);
  };
  await startScreen.drawSample();
  document.body.append(busyBar(engine));
  acceptDrops(() => (workspace?.element.isConnected && workspace.screen?.fileTaker) || startScreen);
  addEventListener("hashchange", show);
  addEventListener("beforeunload", (event) => {
    if (workspace?.hasAnswers) event.preventDefault();
  });
  show();
}

const main = document.querySelector("main") ?? document.body;
start(main).catch((error: Error) => {
  fill(main, `This page needs a browser with WebAssembly SIMD and exceptions: ${error.message}.`);
});
