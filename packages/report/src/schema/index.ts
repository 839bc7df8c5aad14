export { receiptSchema } from './receipt.js';
export { errorReportSchema, reportSchemas } from './reports.js';
