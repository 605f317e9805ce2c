// Gamepads, whose buttons stand for keys. They must be asked on every frame, so that is done only while there is one.
import { withTexts } from './texts.js';

/** @type {Record<number, [place: string, typed: string]>} By the standard layout's numbers. */
const keys = {
  0: ['Enter', 'enter'],
  1: ['Escape', 'escape'],
  2: ['KeyX', 'x'],
  3: ['KeyG', ''],
  4: ['KeyQ', ''],
  5: ['KeyE', ''],
  6: ['Backspace', 'backspace'],
  8: ['Space', ' '],
  9: ['Escape', 'escape'],
  12: ['ArrowUp', 'arrowup'],
  13: ['ArrowDown', 'arrowdown'],
  14: ['ArrowLeft', 'arrowleft'],
  15: ['ArrowRight', 'arrowright'],
};
const repeatMs = { first: 400, next: 110 };

/**
 * The numbers of the buttons that are down. The left stick counts as the pad's nearest direction.
 * @param {Gamepad} pad
 */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }) {
  const down = buttons.flatMap(({ pressed }, number) => (pressed && number in keys ? [number] : []));
  if (Math.hypot(x, y) > 0.5) down.push(Math.abs(x) > Math.abs(y) ? 14 + Number(x > 0) : 12 + Number(y > 0));
  return down;
}

/** @param {Program} program */
export function forwardGamepads(program) {
  /** @type {Map<number, number>} For each button that is down, when it repeats. */
  const held = new Map();
  let isAsking = false;

  /** @param {number} now */
  function ask(now) {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const down = new Set(pads.flatMap(buttonsDown));
    for (const number of held.keys()) {
      if (!down.has(number) && held.delete(number)) withTexts(program, [keys[number][0]], program._on_key_up);
    }
    for (const number of down) {
      const repeated = held.has(number);
      if (now < (held.get(number) ?? 0)) continue;
      held.set(number, now + (repeated ? repeatMs.next : repeatMs.first));
      withTexts(program, keys[number], (place, typed) => program._on_key_down(place, typed, repeated));
    }
    isAsking = pads.length > 0;
    if (isAsking) requestAnimationFrame(ask);
  }

  addEventListener('gamepadconnected', () => {
    if (!isAsking) requestAnimationFrame(ask);
    isAsking = true;
  });
  addEventListener('gamepaddisconnected', () => program._on_interruption());
}
