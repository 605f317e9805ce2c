// Gamepads must be asked on every frame, so that is done only while there is one.
import { withBytes } from './texts.js';

/** @param {Program} program */
export function forwardGamepads(program) {
  let isAsking = false;

  /** @param {Gamepad} pad */
  function report({ index, mapping, buttons, axes }) {
    const pressed = buttons.slice(0, 16).reduce((bits, button, number) => bits | (Number(button.pressed) << number), 0);
    withBytes(program, new Uint8Array(Float32Array.from(axes).buffer), (bytes, size) =>
      program._on_gamepad(bytes, size, index, mapping === 'standard', pressed),
    );
  }

  function ask() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach(report);
    isAsking = pads.length > 0;
    if (isAsking) requestAnimationFrame(ask);
  }

  addEventListener('gamepadconnected', () => {
    if (!isAsking) requestAnimationFrame(ask);
    isAsking = true;
  });
  addEventListener('gamepaddisconnected', () => program._on_interruption());
}
