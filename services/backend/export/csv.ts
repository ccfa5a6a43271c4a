import { stringify } from "csv-stringify/sync";
import { MONTH } from "../month-name.ts";

/** Without it, Excel reads the file in the machine's legacy code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const FORMULA = /^[\s"]{0,100}[=+\-@＝＋－＠]/;
/**
 * Where Excel's list separator is a semicolon, a cell also starts after each semicolon and line break. A dash there is
 * usually a list, so only what could call a function or a program is guarded.
 */
const INNER_FORMULA = /([;\r\n])(?=[\s"]{0,100}(?:[=＝]|[+\-@＋－＠][^;\r\n]{0,500}?(?:\w\(|\|)))/g;

const DATE = [
  "(\\d+ )?\\d{1,4}( ?[-/.:] ?\\d{1,4}){1,2}",
  `([a-z]{3,6}day,? )?(\\d\\d?[-/ ]?)?${MONTH}([-/ ,]*\\d{1,4}){1,2}`,
  `\\d\\d?[-/ ]?${MONTH}`,
].join("|");
/** What a spreadsheet would read as a number, a date, a time or a truth value. */
const NOT_TEXT = new RegExp(
  `^(${[
    "\\(?[$€£]? ?[\\d.,]*\\d[\\d.,]*(e[+-]?\\d+)? ?[%$€£-]?\\)?",
    `(${DATE})([ t]\\d\\d?(:\\d\\d){0,2})?(\\.\\d+)?( ?[ap]m?)?`,
    "\\d\\d? ?[ap]m?",
    "\\d+(:\\d\\d?){1,2}",
    "true|false",
  ].join("|")})$`,
  "i",
);
/** What it would read rightly: a short number with no spare zero, a whole date, our times, or a phone number. */
const READ_RIGHTLY =
  /^((0|[1-9]\d{0,10})(\.\d{0,3}[1-9])?|\d\d\/\d\d\/(19|20)\d\d|(19|20)\d\d-\d\d-\d\d( \d\d:\d\d:\d\d)?|\d{3}-\d{3}-\d{4})$/;
const LONGEST_NOT_TEXT = 300;

/** An apostrophe in front is the one way that CSV has to say "this is text". */
function asText(cell: string): string {
  const wouldChange = cell.length <= LONGEST_NOT_TEXT && NOT_TEXT.test(cell) && !READ_RIGHTLY.test(cell);
  return (wouldChange || FORMULA.test(cell) ? "'" : "") + cell.replace(INNER_FORMULA, "$1'");
}

export async function* csvOf(table: AsyncIterable<string[][]>): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for await (const rows of table) {
    yield stringify(
      rows.map((row) => row.map(asText)),
      { quoted: true, record_delimiter: "windows" },
    );
  }
}
