import { expect, test } from "vitest";
import { usePage } from "../page-scope.ts";
import { renderInScope } from "../render-in-scope.tsx";
import { renderOnce } from "./render-once.tsx";

const [settings, english] = [{}, { lang: "en" }];

const page = (element, scope = {}) =>
  renderInScope({ settings, locale: english, path: "/", markup: [], ...scope }, element);

test("markup is reused for the same props and locale, and for nothing else", () => {
  let renders = 0;
  const Note = renderOnce(function Note({ words }) {
    return <p>{`${++renders} ${usePage().locale.lang} ${words}`}</p>;
  });
  const words = ["$& <b>"];
  expect([
    page(<Note words={words} />),
    page(<Note words={words} />, { path: "/other" }),
    page(<Note words={["new"]} />),
    page(<Note words={words} />, { locale: { lang: "es" } }),
  ]).toEqual([
    "<p>1 en $&amp; &lt;b&gt;</p>",
    "<p>1 en $&amp; &lt;b&gt;</p>",
    "<p>2 en new</p>",
    "<p>3 es $&amp; &lt;b&gt;</p>",
  ]);
});

test("a part that uses its page, even in a part inside it, is rendered for each page", () => {
  const Path = renderOnce(function Path() {
    return usePage().path;
  });
  const Outer = renderOnce(() => <Path />);
  expect(["/a", "/b"].map((path) => page(<Outer />, { path }))).toEqual(["/a", "/b"]);
});
