// Paints the cells. The work depends on the size of the screen, not on that of the grid.

import type { Palette } from "../engine/api.ts";
import { type Scene, Visit } from "./scene.ts";
import type { Axis, Viewport } from "./viewport.ts";

const smallestCellWithDigit = 15;

/** Each colour as one pixel of an ImageData, with a share of `tint` mixed in. */
function pixelsOf(colours: string[], tint: string, share: number): Uint32Array {
  const channel = (colour: string, i: number): number =>
    Number.parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16);
  const bytes = colours.flatMap((colour) => [
    ...[0, 1, 2].map((i) => channel(colour, i) * (1 - share) + channel(tint, i) * share),
    255,
  ]);
  return new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
}

/** The cells on screen, or evenly spaced ones if they outnumber the pixels. */
function samplesOf(axis: Axis): { cells: number[]; start: number; size: number } {
  const { first, end } = axis.visible;
  const size = (end - first) * axis.cellSize;
  const length = Math.min(end - first, Math.ceil(size));
  const cells = Array.from({ length }, (_, i) => first + Math.floor((i * (end - first)) / length));
  return { cells, start: axis.pixelOf(first), size };
}

export function paintHeat(
  context: CanvasRenderingContext2D,
  { grid, visitOf }: Scene,
  view: Viewport,
  palette: Palette,
): void {
  const plain = pixelsOf(palette.heat, palette.dark, 0);
  const visited = {
    [Visit.NotYet]: pixelsOf(palette.heat, palette.heat[1] ?? palette.dark, 0.55),
    [Visit.Earlier]: pixelsOf(palette.heat, palette.routes[0], 0.62),
    [Visit.JustNow]: pixelsOf(palette.heat, palette.light, 0.85),
  };
  const x = samplesOf(view.x);
  const y = samplesOf(view.y);
  const image = new ImageData(x.cells.length, y.cells.length);
  const pixels = new Uint32Array(image.data.buffer);
  let next = 0;
  for (const row of y.cells) {
    for (const col of x.cells) {
      const index = row * grid.cols + col;
      pixels[next++] = (visitOf ? visited[visitOf(index)] : plain)[grid.digits[index] ?? 0] ?? 0;
    }
  }
  const small = new OffscreenCanvas(image.width, image.height);
  small.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(small, x.start, y.start, x.size, y.size);
}

/** With a thin gap round each cell. Where there are routes, digits move to a corner. */
export function paintDigits(
  context: CanvasRenderingContext2D,
  { grid, lines, visitOf }: Scene,
  view: Viewport,
  palette: Palette,
): void {
  const size = view.cellSize;
  if (size < smallestCellWithDigit) return;
  const offset = lines.length > 0 ? 0.25 * size : 0;
  context.font = `500 ${lines.length > 0 ? 5 + size / 5.5 : 6 + size / 4}px ui-monospace, monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.strokeStyle = `${palette.dark}30`;
  context.lineWidth = 1;
  const { cellSize: width } = view.x;
  const { cellSize: height } = view.y;
  const cols = samplesOf(view.x).cells;
  for (const row of samplesOf(view.y).cells) {
    for (const col of cols) {
      const index = row * grid.cols + col;
      const heat = grid.digits[index] ?? 0;
      const { x, y } = view.centreOf({ row, col });
      const whileWatching = visitOf?.(index) === Visit.JustNow ? palette.dark : palette.light;
      context.fillStyle = visitOf ? whileWatching : (palette.onHeat[heat] ?? palette.light);
      context.strokeRect(x - width / 2, y - height / 2, width, height);
      context.fillText(`${heat}`, x - offset, y - 0.9 * offset);
    }
  }
}
