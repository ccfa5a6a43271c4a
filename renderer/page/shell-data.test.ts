import { expect, test } from "vitest";
import { RouteTable } from "../definition/route-table.ts";
import { renderShellData } from "./shell-data.ts";

const locales = [
  { id: "en-us", lang: "en", prefix: "" },
  { id: "es-es", lang: "es", prefix: "/es" },
];
const page = (path, ...guards) => ({ kind: "page", path, guards });
const guard = (redirectWhen, to, cookie = "token") => ({ cookie, redirectWhen, to });

function headOf(route, routes = [route], guards = {}) {
  const site = {
    config: { locales, contentSecurityPolicy: {} },
    definition: { routes, guards },
    routes: new RouteTable(routes, locales),
  };
  return renderShellData(site, route);
}

const dataOf = (...inputs) => JSON.parse(/>([^>]*)<\/script>/.exec(headOf(...inputs))[1]);

test("an ordinary page carries its name and nothing of other routes", () => {
  expect(dataOf(page("/articles/:uid"))).toEqual({ routeName: "articles-uid", guards: [] });
});

test("the error page knows the paths of page routes in every locale, and which of them say something", () => {
  const routes = [page("/:uid"), { ...page("/articles/:uid"), type: "article" }, { kind: "file", path: "/feed" }];
  const [, json] = /data-routes="(.*?)"/.exec(headOf(page("/404"), routes));
  const articles = ["/articles/:uid", "/es/articles/:uid"];
  expect(JSON.parse(json.replace(/&(quot|#34);/g, '"'))).toEqual({
    pages: ["/:uid", "/articles/:uid", "/es/:uid", "/es/articles/:uid"],
    specific: articles,
    drafts: articles,
  });
});

test("an unknown guard is a 500", () => {
  expect(() => dataOf(page("/", "toString"))).toThrow(
    expect.objectContaining({ message: "Unknown middleware toString", statusCode: 500 }),
  );
});

test("guards that would redirect for ever are refused; opposite guards are not", () => {
  const routes = [page("/inbox", "auth"), page("/login", "other")];
  const withOther = (other) => () => dataOf(routes[0], routes, { auth: guard("absent", "/login?next=1"), other });
  expect(withOther(guard("present", "/inbox"))).not.toThrow();
  expect(withOther(guard("absent", "/inbox"))).toThrow("Guards redirect in a loop: /inbox to /login to /inbox");
  expect(withOther(guard("present", "/inbox", "another"))).toThrow("loop");
});

test("a page whose path has its own security policy is marked, so that the shell loads it in full", () => {
  const site = { config: { locales, contentSecurityPolicy: { paths: { "/shop/cart": {} } } }, definition: {} };
  const markOf = (path) => /data-policy="(.*?)"/.exec(renderShellData(site, page("/shop/:uid"), path))?.[1];
  expect(["/shop/cart", "/shop/hats"].map(markOf)).toEqual(["/shop/cart", undefined]);
});
