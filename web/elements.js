// Makes elements. Every text is set as text, and never read as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number | boolean>} attributes
 */
export function withAttributes(made, attributes) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @type {(tag: string, attributes: Record<string, string | number | boolean>) => Element} */
export const svgElement = (tag, attributes) =>
  withAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);

/** @type {(made: HTMLElement, colour: string) => HTMLElement} */
export function coloured(made, colour) {
  made.style.color = colour;
  return made;
}

/** @type {(made: HTMLElement, properties: Record<string, string | number>) => HTMLElement} */
export function setProperties(made, properties) {
  for (const [name, value] of Object.entries(properties)) made.style.setProperty(`--${name}`, String(value));
  return made;
}

/** @param {DialogPicture | undefined} picture */
export function drawing(picture) {
  if (!picture) return [];
  const made = svgElement('svg', { viewBox: `0 0 ${picture.width} ${picture.height}`, 'aria-hidden': true });
  for (const { data, colour, width, filled } of picture.paths) {
    const fill = filled ? colour : 'none';
    made.append(svgElement('path', { d: data, fill, stroke: colour, 'stroke-width': width }));
  }
  for (const { text, colour, size, x, y } of picture.texts)
    made.appendChild(svgElement('text', { x, y, fill: colour, 'font-size': size })).append(text);
  return [made];
}

/**
 * For a part of a dialog that has been filled after the dialog was measured.
 * @param {Element} part
 */
export const reportGrowth = (part) => part.dispatchEvent(new Event('growth', { bubbles: true }));

/** The dialog's field, if it has one. */
export const dialogField = () =>
  /** @type {HTMLInputElement | HTMLTextAreaElement | null} */ (
    document.querySelector('dialog[open] .field :is(input, textarea)')
  );
