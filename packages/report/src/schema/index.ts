export { receiptSchema } from './receipt.js';
