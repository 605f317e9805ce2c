// The part that only the classroom needs.
export { qrCodeOf } from './qr-code.js';
export { scannerOf } from './scanner.js';

export const guides = GUIDES;
