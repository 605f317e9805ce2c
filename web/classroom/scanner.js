// Shows the camera, and reports the text of each QR code that it sees, for as long as its dialog is open.
import { element, reportGrowth, withAttributes } from '../elements.js';
import { loadPart } from '../parts.js';

const pauseMs = 120;

/**
 * @param {HTMLVideoElement} video
 * @param {PageParts['scanner']} reader
 */
async function watch(video, { readQrCodes }) {
  const canvas = element('canvas', '');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  for (let turn = 0; video.closest('dialog[open]'); ++turn) {
    if (video.videoWidth > 0) {
      Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
      context.drawImage(video, 0, 0);
      const texts = await readQrCodes(context.getImageData(0, 0, canvas.width, canvas.height));
      // The program takes one at a time, so several in one picture take turns.
      if (texts.length > 0)
        video.dispatchEvent(new CustomEvent('scan', { bubbles: true, detail: texts[turn % texts.length] }));
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/** @param {NonNullable<ClassParts['scanner']>} scanner */
export function scannerOf({ label, noCamera, notLoaded }) {
  const video = Object.assign(element('video', ''), { autoplay: true, muted: true, playsInline: true });
  const scanner = element('div', 'scanner', withAttributes(video, { 'aria-hidden': true }), element('p', '', label));
  video.addEventListener('loadeddata', () => reportGrowth(scanner));
  async function run() {
    let problem = notLoaded;
    try {
      const reader = await loadPart('scanner');
      problem = noCamera;
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
      video.srcObject = stream;
      // A camera that faces the user is easier to aim at as a mirror.
      video.classList.toggle('mirrored', stream.getVideoTracks()[0].getSettings().facingMode !== 'environment');
      await watch(video, reader).finally(() => stream.getTracks().forEach((track) => track.stop()));
    } catch {
      scanner.replaceChildren(withAttributes(element('p', '', problem), { role: 'alert' }));
    }
  }
  run();
  return scanner;
}
