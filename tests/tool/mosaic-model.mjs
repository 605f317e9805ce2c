// Mathmosaic once more, written from its rules page and not from the C++, for the tool to be compared with.
// It is slow and plain: a vortex is a point of the plane, and everything else is looked up from there.

const RADIUS = 4;
const CAP = 999_999_999;
/** From a cell's centre to each corner, in half widths and quarter heights. */
const CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

const span = Array.from({ length: 2 * RADIUS + 1 }, (_, index) => index - RADIUS);
const cells = span.flatMap((r) => span.map((q) => ({ q, r }))).filter(({ q, r }) => Math.abs(q + r) <= RADIUS);

export const pointOf = ({ q, r }, corner) => ({ x: 2 * q + r + CORNERS[corner][0], y: 3 * r + CORNERS[corner][1] });
const readingOrder = (a, b) => a.y - b.y || a.x - b.x;
const isNumber = (symbol) => /^\d+$/.test(symbol);
const isOperator = (symbol) => '+-*/'.includes(symbol);

export class Mosaic {
  board = [];
  charges = [];
  score = 0;
  /** The rules that have applied, so that a test can tell what it has exercised. */
  seen = new Set();

  /** `deal` must be long enough for every tile that is won. */
  constructor(deal, chains = 'wild') {
    this.largestCharge = chains === 'balanced' ? 99 : CAP;
    this.supply = deal.slice(0, 20);
    this.reserve = deal.slice(20);
  }

  get hand() {
    return this.supply.slice(0, 3);
  }

  get freeCells() {
    return cells.filter(({ q, r }) => !this.board.some((tile) => tile.q === q && tile.r === r));
  }

  get isOver() {
    return this.supply.length === 0 || this.board.length === cells.length;
  }

  place(slot, q, r, turns) {
    const [dealt] = this.supply.splice(slot, 1);
    const tile = { q, r, corners: dealt.map((_, corner) => dealt[(corner + 6 - turns) % 6]), stable: false };
    this.board.push(tile);
    for (const corner of CORNERS.keys()) this.#evaluate(pointOf(tile, corner), tile);
    while (this.#moveOneCharge()) this.seen.add('chain');
  }

  /** The corners of tiles that meet at a point. */
  #meetingAt(point) {
    return CORNERS.flatMap(([x, y], corner) => {
      const tile = this.board.find(({ q, r }) => 2 * q + r + x === point.x && 3 * r + y === point.y);
      return tile ? [{ tile, corner, symbol: tile.corners[corner] }] : [];
    });
  }

  #evaluate(point, completer) {
    const symbols = this.#meetingAt(point).map(({ symbol }) => symbol);
    const numbers = symbols.filter(isNumber).map(Number);
    const operators = symbols.filter(isOperator);
    const [larger, smaller] = numbers.toSorted((a, b) => b - a);
    if (numbers.length === 3) return this.#penalise(larger, 'three numbers');
    if (operators.length === 3) return this.#penalise(13, 'three operators');
    if (numbers.length !== 2 || operators.length !== 1) return;
    if (operators[0] === '/' && larger % smaller !== 0) return this.#penalise(larger, 'remainder');

    const results = { '+': larger + smaller, '-': larger - smaller, '*': larger * smaller, '/': larger / smaller };
    const result = Math.min(results[operators[0]], CAP);
    this.score += result + ({ 5: 1, 13: 100 }[result] ?? 0);
    this.supply.push(...this.reserve.splice(0, { 7: 1, 11: 2 }[result] ?? 0));
    if (result === 13) completer.stable = true;
    if (result > this.largestCharge) this.seen.add('burst');
    else if (result > 13) this.charges.push({ ...point, value: result });
    if ([5, 7, 11, 13, CAP].includes(result)) this.seen.add(result);
  }

  #penalise(points, rule) {
    this.score -= points;
    this.seen.add(rule);
  }

  /** The blank of a waiting vortex, if a charge may fill it. */
  #openBlankAt(point) {
    const meeting = this.#meetingAt(point);
    const blank = meeting.find(({ symbol }) => symbol === '_');
    const symbols = meeting.map(({ symbol }) => symbol);
    if (!blank || !symbols.some(isNumber) || !symbols.some(isOperator)) return undefined;
    if (blank.tile.stable) this.seen.add('stable blank');
    return blank.tile.stable ? undefined : blank;
  }

  #moveOneCharge() {
    for (const charge of this.charges.toSorted((a, b) => b.value - a.value || readingOrder(a, b))) {
      // Three of the six points one side away are the centres of cells, where no corners meet.
      const around = CORNERS.map(([x, y]) => ({ x: charge.x + x, y: charge.y + y })).sort(readingOrder);
      const waiting = around.filter((point) => this.#openBlankAt(point));
      if (waiting.length === 0) continue;
      if (waiting.length > 1) this.seen.add('choice of neighbours');
      const { tile, corner } = this.#openBlankAt(waiting[0]);
      tile.corners[corner] = String(charge.value);
      this.charges.splice(this.charges.indexOf(charge), 1);
      this.#evaluate(waiting[0], tile);
      return true;
    }
    return false;
  }
}
