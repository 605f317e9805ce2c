const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector('canvas')?.getContext('2d'));

/** @type {(colour: string, x: number, y: number, width: number, height: number) => void} */
function block(colour, x, y, width, height) {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** @type {(colour: string, x: number, y: number, radius: number) => void} */
function circle(colour, x, y, radius) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fill();
}

/** @param {number} now */
function paint(now) {
  block('black', 0, 0, 608, 672);
  for (let index = 0; index < 154 + 140; index++) {
    const [x, y] = [(index % 14) * 43, Math.floor(index / 14) * 32];
    if (y % 64 === 0) block('blue', x, y, 32, 32);
    else circle('white', x + 16, y + 16, 3);
  }
  for (let figure = 0; figure < 5; figure++) circle('yellow', (now / 5 + figure * 97) % 608, 48 + figure * 128, 14);
  requestAnimationFrame(paint);
}

requestAnimationFrame(paint);
