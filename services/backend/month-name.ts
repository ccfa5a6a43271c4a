/** The source of a pattern for an English month in small letters, whole or cut short: "march", "mar" or "sept.". */
export const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
