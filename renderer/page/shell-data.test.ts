import { expect, test } from "vitest";
import { RouteTable } from "../definition/route-table.ts";
import { renderShellData } from "./shell-data.ts";

const locales = [
  { id: "en-us", lang: "en", prefix: "" },
  { id: "es-es", lang: "es", prefix: "/es" },
];
const page = (path, ...guards) => ({ kind: "page", path, guards });
const guard = (redirectWhen, to, cookie = "token") => ({ cookie, redirectWhen, to });

function dataOf(route, routes = [route], guards = {}) {
  const site = {
    config: { locales, contentSecurityPolicy: {} },
    definition: { routes, guards },
    routes: new RouteTable(routes, locales),
  };
  return JSON.parse(/>(.*)<\/script>/.exec(renderShellData(site, route))[1]);
}

test("an ordinary page carries its name and nothing of other routes", () => {
  expect(dataOf(page("/articles/:uid"))).toEqual({ routeName: "articles-uid", guards: [] });
});

test("the error page knows the paths of page routes, as a browser spells them", () => {
  const routes = [page("/"), page("/articles/:uid"), page("/v1.0"), page("/más"), { kind: "file", path: "/feed" }];
  const expression = new RegExp(dataOf(page("/404"), routes).routes);
  const known = ["/", "/es", "/articles/x", "/es/articles/x/", "/v1.0", "/m%C3%A1s"];
  const unknown = ["/articles", "/articles/x/y", "/v1x0", "/feed", "/fr/articles/x"];
  expect([...known, ...unknown].filter((path) => expression.test(path))).toEqual(known);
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
