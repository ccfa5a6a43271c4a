/** The search page's script, among the islands. */
export const SEARCH_SCRIPT = "search/results";
