// The names in `sessionStorage` that both the shell and islands use.

export const FIRST_PAGE_KEY = "site:first-page";
