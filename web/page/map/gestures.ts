// Turns a mouse or fingers into dragging, zooming, hovering and tapping.

import type { Point } from "./viewport.ts";

export interface Gestures {
  drag(by: Point): void;
  /** Returns whether anything changed. If not, the wheel scrolls the page. */
  zoom(factor: number, about: Point): boolean;
  hover(at: Point | null): void;
  tap(at: Point): void;
}

/** In pixels. A pointer that moves further is dragging. */
const longestTap = 6;

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function listenForGestures(element: HTMLElement, gestures: Gestures): void {
  const pressed = new Map<number, Point>();
  let travelled = 0;
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

  element.onpointerdown = (event): void => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    travelled = pressed.size > 1 ? Number.POSITIVE_INFINITY : 0;
  };
  element.onpointermove = (event): void => {
    const now = pointOf(event);
    const before = pressed.get(event.pointerId);
    gestures.hover(before ? null : now);
    if (!before) return;
    pressed.delete(event.pointerId);
    const [other] = pressed.values();
    pressed.set(event.pointerId, now);
    travelled += distance(before, now);
    if (other) gestures.zoom(distance(now, other) / Math.max(distance(before, other), 1), other);
    else gestures.drag({ x: now.x - before.x, y: now.y - before.y });
  };
  element.onpointerup = (event): void => {
    if (pressed.delete(event.pointerId) && travelled <= longestTap) gestures.tap(pointOf(event));
  };
  element.onpointercancel = (event): void => void pressed.delete(event.pointerId);
  element.onpointerleave = (): void => gestures.hover(null);
  element.onwheel = (event): void => {
    if (gestures.zoom(2 ** (-event.deltaY / 250), pointOf(event))) event.preventDefault();
  };
}
