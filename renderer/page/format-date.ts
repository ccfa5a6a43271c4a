/** By language and time zone. An article's date is shown on every card that links to it, and `Intl` is slow. */
const styles = new Map<string, { format: Intl.DateTimeFormat; worded: Map<string, string> }>();

/** "March 1, 2026". A date field is the same day everywhere; a timestamp is shown in `timeZone`. */
export function formatDate(value: string, { lang, timeZone }: { lang: string; timeZone: string }): string {
  const isDay = !value.includes("T");
  const name = isDay ? lang : `${lang} ${timeZone}`;
  let style = styles.get(name);
  if (!style) {
    const format = new Intl.DateTimeFormat([lang, "en"], { dateStyle: "long", timeZone: isDay ? "UTC" : timeZone });
    styles.set(name, (style = { format, worded: new Map() }));
  }
  let text = style.worded.get(value);
  if (!text) style.worded.set(value, (text = style.format.format(new Date(value))));
  return text;
}
