// The part that only the classroom needs.
export { qrCodeOf } from './qr-code.js';

export const guides = GUIDES;
