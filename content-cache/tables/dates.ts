const MONTHS = "january february march april may june july august september october november december".split(" ");
const TIME = /[ T]\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const FORMS = [
  /^(?<year>\d{4})[-/.]?(?<month>\d\d)[-/.]?(?<day>\d\d)$/,
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  // Not with dots: those who write 05.01.2026 put the day first.
  /^(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d\d|\d{4})$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d\d?)(st|nd|rd|th)?,? (?<year>\d{4})$/i,
  /^(?<day>\d\d?)[- ](?<month>[a-z]{3,})\.?,?[- ](?<year>\d\d|\d{4})$/i,
];

/** `2026-03-09`, from a date as spreadsheets in the US write it. Undefined when it is no such date. */
export function parseDate(text: string): string | undefined {
  const date = text.replace(TIME, "").replace(WEEKDAY, "");
  const { year = "", month = "", day = "" } = FORMS.find((form) => form.test(date))?.exec(date)?.groups ?? {};
  const monthNumber = Number(month) || MONTHS.findIndex((name) => month && name.startsWith(month.toLowerCase())) + 1;
  // Two digits are read as Excel reads them.
  const fullYear = year.length === 2 ? (Number(year) < 30 ? "20" : "19") + year : year;
  const iso = `${fullYear}-${String(monthNumber).padStart(2, "0")}-${day.padStart(2, "0")}`;
  // The round trip refuses February 30.
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : undefined;
}
