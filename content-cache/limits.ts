/** Far above real use: the largest real document seen is 117 kB and nests 12 deep. */
export const LIMITS = {
  documentBytes: 5 * 1024 * 1024,
  nesting: 64,
  documents: 250_000,
  replyBytes: 16 * 1024 * 1024,
  tableRows: 100_000,
  csvBytes: 50 * 1024 * 1024,
  workbookBytes: 15 * 1024 * 1024,
} as const;
