// One catch-all page that is never hydrated, so none of Vike reaches the browser.
export default {
  route: "/*",
  meta: { Page: { env: { server: true, client: false } } },
  ai: { skill: false },
};
