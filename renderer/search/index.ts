// `hearing-site/search`. A site lists `searchIndex` among its outputs, and puts `SearchResults` on a page.
export { searchIndex } from "../outputs/search/search-index.ts";
export { SearchResults } from "./search-results.tsx";
