/** Gives the page's query to the links to its translations. For an island that reads the query, which no build can know. */
export function shareQueryWithTranslations(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[rel=alternate][hreflang]"))
    link.search = location.search;
}
