import { parse } from "parse5";
import { describe, expect, test } from "vitest";
import { prune } from "../../content-cache/snapshots/prune.ts";
import { apiDocument, documentLink, paragraph, webLink } from "../support/prismic.ts";
import { readTree } from "../support/site-command.ts";
import { footer, linkTo, openTinySite, recipe } from "../support/tiny-site.ts";

const codes = (problems) => problems.map(({ severity, code, documentId }) => `${severity} ${code} ${documentId}`);
const elements = (node) => (node.childNodes ?? []).flatMap((child) => [child, ...elements(child)]);
const redirectsOf = ({ out }) => JSON.parse(readTree(`${out}.host`)["rules.json"]).redirects;

test("an editor's text stays text in HTML, attributes, island props, JSON-LD and XML", async () => {
  const text = `</title></script><img src=x onerror=alert(1)>"'&amp;$&`;
  const embed = {
    type: "embed",
    oembed: { embed_url: "https://example.com/v", title: text, html: "<iframe src=evil>" },
  };
  const slices = [{ slice_type: "timer", variation: "default", primary: { label: text } }];
  const { files } = await (
    await openTinySite()
  ).publish([recipe("A", { title: text, method: [linkTo(webLink("javascript:alert(1)"), text), embed], slices })]);
  const all = elements(parse(files["recipes/a.html"]));
  const attribute = (node, name) => node.attrs?.find((one) => one.name === name)?.value;
  expect(all.filter(({ tagName }) => tagName === "img" || tagName === "iframe")).toEqual([]);
  expect(files["recipes/a.html"]).not.toContain("javascript:");
  for (const tag of ["title", "h1"]) expect(all.find(({ tagName }) => tagName === tag).childNodes[0].value).toBe(text);
  expect(
    attribute(
      all.find((node) => attribute(node, "property") === "og:title"),
      "content",
    ),
  ).toBe(text);
  expect(
    JSON.parse(
      attribute(
        all.find(({ tagName }) => tagName === "site-island"),
        "data-props",
      ),
    ),
  ).toEqual({ label: text });
  expect(
    JSON.parse(all.find((node) => attribute(node, "type") === "application/ld+json").childNodes[0].value).name,
  ).toBe(text);
  expect(files["titles.xml"].match(/</g)).toHaveLength(4);
});

test("locales get their own paths, language and hreflang", async () => {
  const [english, spanish] = [
    { id: "A", type: "recipe", lang: "en-us", uid: "a" },
    { id: "B", type: "recipe", lang: "es-es", uid: "b" },
  ];
  const documents = [
    recipe("A", {}, { alternate_languages: [spanish] }),
    recipe("B", {}, { lang: "es-es", alternate_languages: [english] }),
    recipe("C", {}, { lang: "fi" }),
  ];
  const { files, problems } = await (await openTinySite()).publish([...documents, footer({ note: "Shared footer" })]);
  const alternates =
    '<link rel="alternate" hreflang="en" href="https://kitchen.example/recipes/a"><link rel="alternate" hreflang="es" href="https://kitchen.example/es/recipes/b">';
  expect(files["recipes/a.html"]).toContain(alternates);
  for (const part of [alternates, '<html lang="es">', "1 de enero de 2026", "Shared footer"])
    expect(files["es/recipes/b.html"]).toContain(part);
  expect(files["es.html"].match(/<li>.*<\/li>/)[0]).toBe('<li><a href="/es/recipes/b">Recipe B</a></li>');
  expect(codes(problems)).toEqual(["warning unknown-locale null"]);
});

test("a page whose validate step says no is not exported, listed or left linked without a warning", async () => {
  const { files, problems } = await (
    await openTinySite()
  ).publish([recipe("A", { secret: true }), recipe("B", { method: [linkTo("A")] })]);
  expect(files).not.toHaveProperty(["recipes/a.html"]);
  expect(files["sitemap.xml"].match(/recipes\/\w<|recipes</g)).toEqual(["recipes<", "recipes/b<"]);
  expect(files["404.html"]).toContain("<h1>This page could not be found</h1>");
  expect(codes(problems)).toEqual(["warning broken-link B"]);
});

describe("site-wide checks", () => {
  test("clashes name both documents, in whatever order the API lists them", async () => {
    const site = await openTinySite();
    const documents = [
      apiDocument("H1", "front"),
      apiDocument("H2", "front"),
      recipe("A", {}, { uid: "Same" }),
      recipe("B", {}, { uid: "same" }),
    ];
    const problems = await site.check(documents);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/\(H1\) and .*\(H2\)/),
      expect.stringMatching(/\(A\) and .*\(B\) both want/),
    ]);
    expect(await site.check(documents.toReversed())).toEqual(problems);
  });

  test("a UID that would leave the export is an error", async () => {
    const site = await openTinySite();
    expect(
      codes(await site.check([recipe("A", {}, { uid: "../../outside" }), recipe("B", {}, { uid: null })])),
    ).toEqual(["error bad-uid A", "error bad-uid B"]);
  });

  test("links and anchors that lead nowhere are warnings, the same in a check and a build", async () => {
    const site = await openTinySite();
    const good = [
      "#first-step",
      "/recipes/a#first-step",
      "/recipes/",
      "/about.txt",
      "https://kitchen.example/recipes",
      "https://elsewhere.example/x",
    ];
    const bad = ["#nope", "/recipes/none", "https://kitchen.example/nope"];
    const method = [
      { type: "heading2", text: "First step", spans: [] },
      ...[...good, ...bad].map((url) => linkTo(webLink(url))),
      linkTo("GONE"),
    ];
    const problems = await site.check([recipe("A", { method })]);
    expect(problems.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "broken-anchor method[7]",
      "broken-link method[8]",
      "broken-link method[9]",
      "broken-link method[10]",
    ]);
    expect((await site.build()).problems).toEqual(problems);
  });

  test("documents that link to each other in a circle, and hundreds of slices, render", async () => {
    const slices = Array.from({ length: 500 }, () => ({
      slice_type: "timer",
      variation: "default",
      primary: { label: "Stir" },
    }));
    const { files } = await (
      await openTinySite()
    ).publish([recipe("A", { method: [linkTo("B"), linkTo("A")], slices }), recipe("B", { method: [linkTo("A")] })]);
    expect(new Set(files["recipes/a.html"].match(/data-prefix="[^"]+"/g)).size).toBe(500);
    expect(files["recipes/b.html"]).toContain('<a href="/recipes/a">');
  });
});

describe("redirects", () => {
  test("every former UID is one hop from the page, and a live page beats a redirect", async () => {
    const site = await openTinySite();
    for (const uid of ["a", "b", "c"]) await site.publish([recipe("A", {}, { uid })]);
    expect(redirectsOf(site)).toEqual([
      { from: "/recipes/a", to: "/recipes/c" },
      { from: "/recipes/b", to: "/recipes/c" },
    ]);
    await site.publish([recipe("A")]);
    await site.publish([recipe("A"), recipe("B"), footer({ moved: [{ from: " /old/ ", to: "/recipes/c" }] })]);
    expect(redirectsOf(site)).toEqual([
      { from: "/old", to: "/recipes/a" },
      { from: "/recipes/c", to: "/recipes/a" },
    ]);
  });

  test("when a withdrawn document's last address is redirected, its earlier ones follow", async () => {
    const site = await openTinySite();
    for (const uid of ["first", "second"]) await site.publish([recipe("A", {}, { uid }), recipe("B")]);
    await site.publish([recipe("B")]);
    await site.publish([recipe("B"), footer({ moved: [{ from: "/recipes/second", to: "/recipes/b" }] })]);
    expect(redirectsOf(site)).toEqual([
      { from: "/recipes/first", to: "/recipes/b" },
      { from: "/recipes/second", to: "/recipes/b" },
    ]);
  });

  test("a long chain is one hop from every step", async () => {
    const site = await openTinySite();
    const moved = Array.from({ length: 300 }, (_, step) => ({
      from: `/n${step}`,
      to: step ? `/n${step - 1}` : "/recipes/a",
    }));
    await site.publish([recipe("A"), footer({ moved })]);
    expect(redirectsOf(site).map(({ to }) => to)).toEqual(Array(300).fill("/recipes/a"));
  });

  test("a campaign's parameters in a pasted address are no condition of its redirect", async () => {
    const site = await openTinySite();
    const pasted = ["/offer?utm_source=mail&gclid=1", "/page.php?utm_medium=x&id=3"];
    await site.publish([recipe("A"), footer({ moved: pasted.map((from) => ({ from, to: "/recipes/a" })) })]);
    expect(redirectsOf(site).map(({ from, query }) => [from, query])).toEqual([
      ["/offer", undefined],
      ["/page.php", "id=3"],
    ]);
  });

  test("an old address that no file could be named after is still redirected", async () => {
    const site = await openTinySite();
    const moved = ["/100%", "/a%2F..%2Fb", "/a:b", `/${"x".repeat(300)}`].map((from) => ({ from, to: "/recipes/a" }));
    const { files } = await site.publish([recipe("A"), footer({ moved })]);
    expect(redirectsOf(site)).toHaveLength(4);
    expect(Object.keys(files).filter((file) => files[file].includes('"refresh"'))).toEqual(["100%.html"]);
  });

  test("the UID index is named, because hosts read it as its folder's page", async () => {
    expect(codes(await (await openTinySite()).check([recipe("A", {}, { uid: "index" })]))).toEqual([
      "warning special-uid A",
    ]);
  });

  test("joining redirects keeps the query and the anchor that an editor wrote", async () => {
    const site = await openTinySite();
    await site.publish([recipe("A", {}, { uid: "old" })]);
    const moved = [
      { from: "/x", to: "/recipes/old?from=mail#steps" },
      { from: "/y", to: "/x?from=poster&day=1#top" },
    ];
    await site.publish([recipe("A"), footer({ moved })]);
    expect(redirectsOf(site).slice(1)).toEqual([
      { from: "/x", to: "/recipes/a?from=mail#steps" },
      { from: "/y", to: "/recipes/a?from=mail#steps" },
    ]);
  });

  test.each([
    [
      [
        ["/x", "/y"],
        ["/y", "/x"],
      ],
      ["error redirect-loop F", "error redirect-loop F"],
    ],
    [[["/x", "javascript:alert(1)"]], ["error bad-redirect F"]],
    [[["/x\n/y 200", "/"]], ["error bad-redirect F"]],
    [
      [
        ["/x", "/"],
        ["/x", "/recipes"],
      ],
      ["error bad-redirect F"],
    ],
    ...["/graphql", "/graphql/form", "/preview", "/hooks/prismic"].map((from) => [
      [[from, "/"]],
      ["error bad-redirect F"],
    ]),
    [[["/recipes", "/"]], ["warning unused-redirect F"]],
    [["/x", "/x/", "/x?utm_source=mail"].map((from) => [from, "/"]), []],
    [[["/caf%E9", "/"]], ["warning unused-redirect F"]],
    [[["/*", "/"]], ["warning unused-redirect F"]],
    [[["/blog/*/feed", "/"]], ["warning unused-redirect F"]],
    [[["/blog/*", "/recipes/*"]], ["warning unused-redirect F"]],
    [[["/blog/*", "/blog/new"]], ["error redirect-loop F"]],
    [[["/recipes/*", "/recipes"]], []],
    [[["https://former.example/x", "/"]], ["warning bad-redirect F"]],
    [[["/x", "http://kitchen.example/x"]], ["warning redirect-loop F"]],
    [[["/x", "https://www.kitchen.example/x"]], ["warning redirect-loop F"]],
    [[["/x", "https://shop.kitchen.example/x"]], []],
    [[["/x", "/nowhere"]], ["warning broken-link F"]],
  ])("an editor's rules %j", async (rules, expected) => {
    expect(
      codes(await (await openTinySite()).check([footer({ moved: rules.map(([from, to]) => ({ from, to })) })])),
    ).toEqual(expected);
  });
});

describe("--keep-going", () => {
  test("an invalid document stays at its last valid version, or stays out, while the rest is published", async () => {
    const site = await openTinySite();
    const before = await site.publish([recipe("A", { title: "Good" }), recipe("B")]);
    await site.snapshot([recipe("A", { title: "" }), recipe("B")]);
    await expect(
      site.publish([recipe("A", { title: 7 }), recipe("B", { title: "Edited" }), recipe("C", { title: "" })]),
    ).rejects.toThrow("The content has errors.");
    expect(readTree(site.out)).toEqual(before.files);

    const { files, problems } = await site.build({ keepGoing: true });
    expect(files["recipes/a.html"]).toBe(before.files["recipes/a.html"]);
    expect(files["recipes/b.html"]).toContain("Edited");
    expect(files).not.toHaveProperty(["recipes/c.html"]);
    expect(codes(problems)).toEqual([
      "warning wrong-value A",
      "warning held-back A",
      "warning rule C",
      "warning held-back C",
    ]);
  });

  test("pruning spares the version that is held, until the document is corrected", async () => {
    const site = await openTinySite();
    await site.snapshot([recipe("A", {}, { uid: "old" }), recipe("B")]);
    const held = await site.snapshot([recipe("A", { title: "Good" }), recipe("B")]);
    for (const title of ["One", "Two", "Three"]) {
      const { files } = await site.publish([recipe("A", { title: "" }), recipe("B", { title })], { keepGoing: true });
      expect(files["recipes/a.html"]).toContain("Good");
      expect(redirectsOf(site)).toEqual([{ from: "/recipes/old", to: "/recipes/a" }]);
      expect((await prune(site.store, 1)).kept).toEqual([site.store.latest().snapshot, held]);
    }
    await site.publish([recipe("A"), recipe("B")]);
    expect((await prune(site.store, 1)).removed).toContain(held);
  });

  test("a version that was unpublished does not come back", async () => {
    const site = await openTinySite();
    await site.snapshot([recipe("A"), recipe("B")]);
    await site.snapshot([recipe("B")]);
    expect(
      (await site.publish([recipe("A", { title: "" }), recipe("B")], { keepGoing: true })).files,
    ).not.toHaveProperty(["recipes/a.html"]);
  });
});

test("comparing two snapshots gives exactly the URLs that differ", async () => {
  const site = await openTinySite();
  const others = [recipe("B", { method: [paragraph("same")] }), footer({ link: documentLink("B") })];
  const earlier = await site.snapshot([recipe("A"), ...others]);
  await site.snapshot([recipe("A", {}, { uid: "z" }), ...others]);
  expect(await site.compare(earlier)).toEqual({
    added: ["/recipes/z"],
    removed: ["/recipes/a"],
    changed: ["/", "/recipes"],
    redirected: [{ from: "/recipes/a", to: "/recipes/z" }],
    redirectsRemoved: [],
  });
});
