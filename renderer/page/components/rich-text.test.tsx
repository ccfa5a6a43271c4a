import fc from "fast-check";
import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { createIdMaker } from "../page-scope.ts";
import { renderInScope } from "../render-in-scope.tsx";
import { Image } from "./image.tsx";
import { embedHtml, RichText } from "./rich-text.tsx";

function render(element) {
  let images = 0;
  const locales = [
    { id: "es-us", lang: "es", prefix: "" },
    { id: "en-us", lang: "en", prefix: "/en" },
  ];
  const scope = {
    config: { origin: "https://site.example", locales },
    locale: locales[0],
    uniqueId: createIdMaker(["main"]),
    countImage: () => ++images,
    markup: [],
  };
  return renderInScope(scope, element);
}
const block = (type, text, spans = []) => ({ type, text, spans });
const textOf = (node) => node.value ?? (node.tagName === "br" ? "\n" : node.childNodes.map(textOf).join(""));
const tagsOf = (node) => (node.childNodes ?? []).flatMap((child) => [child.tagName ?? [], tagsOf(child)].flat());

test("blocks become elements, list items become lists, and headings get unique ids", () => {
  const field = [
    block("heading1", "Main"),
    block("list-item", "a"),
    block("paragraph", " "),
    block("list-item", "b"),
    block("o-list-item", "c"),
    block("heading3", "Main"),
  ];
  expect(render(<RichText field={field} />)).toBe(
    '<h2 id="main-2">Main</h2><ul><li>a</li><li>b</li></ul><ol><li>c</li></ol><h3 id="main-3">Main</h3>',
  );
});

test("a soft hyphen, which an editor cannot see, does not split an anchor", () => {
  expect(render(<RichText field={[block("heading2", "Hear\xading aids")]} />)).toContain('id="hearing-aids"');
});

test("overlapping spans keep their formatting inside one link, and a dead link is plain text", () => {
  const spans = [
    { type: "hyperlink", start: 0, end: 4, data: { href: '/a"b' } },
    { type: "strong", start: 2, end: 6 },
    { type: "hyperlink", start: 6, end: 8, data: { href: null } },
  ];
  expect(render(<RichText field={[block("paragraph", "12345678", spans)]} />)).toBe(
    '<p><a href="/a&quot;b">12<strong>34</strong></a><strong>56</strong>78</p>',
  );
});

test("the visible text equals its source, whatever the text and spans", () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."a <>&\"'\né👂", "<script>", "&amp;") })
    .filter((value) => value.trim());
  const offset = fc.integer({ min: -3, max: 40 });
  const span = fc.record({
    type: fc.constantFrom("strong", "em", "label", "hyperlink"),
    start: offset,
    end: offset,
    data: fc.record({ label: text, href: text }),
  });
  const property = fc.property(text, fc.array(span), (source, spans) => {
    const html = Buffer.from(render(<RichText field={[block("paragraph", source, spans)]} />)).toString();
    const fragment = parseFragment(html);
    expect(textOf(fragment)).toBe(source);
    expect(["p", "a", "strong", "em", "span", "br"]).toEqual(expect.arrayContaining(tagsOf(fragment)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("thousands of overlapping spans give markup of linear size", () => {
  const spans = Array.from({ length: 20_000 }, (_, start) => ({
    type: start % 2 ? "em" : "strong",
    start,
    end: start + 20_000,
  }));
  expect(render(<RichText field={[block("paragraph", "x".repeat(40_000), spans)]} />).length).toBeLessThan(40_000 * 30);
});

test("images keep the editor's crop, never grow, and only the first is prioritised", () => {
  const field = {
    url: "https://images.prismic.io/r/a.jpg?auto=compress&rect=0,0,9,9&w=700&h=700",
    width: 700,
    height: 700,
    alt: "A",
  };
  const [first, second] = render(
    <>
      <Image field={field} />
      <Image field={{ ...field, url: "/a.svg" }} />
    </>,
  ).match(/<img[^>]*>/g);
  expect(
    [...first.matchAll(/rect=0,0,9,9&amp;auto=format,compress&amp;w=(\d+) \1w/g)].map(([, width]) => width),
  ).toEqual(["400", "640", "700"]);
  expect(first).toContain('fetchPriority="high"');
  expect(second).toBe('<img src="/a.svg" width="700" height="700" alt="A" loading="lazy" decoding="async"/>');
});

const linked = { type: "hyperlink", start: 0, end: 6, data: { href: "/a" } };
const mixed = [
  block("heading2", "Title"),
  block("paragraph", "One\ntwo <three>", [linked, { type: "strong", start: 4, end: 9 }]),
  block("list-item", "a", [{ type: "label", start: 0, end: 1, data: { label: "code" } }]),
  block("o-list-item", "b", [{ type: "em", start: 0, end: 1 }]),
];

test("components replace the parts that they name, and one that returns nothing leaves the default", () => {
  const components = {
    heading2: ({ node, children }) => <h3 title={node.text}>{children}</h3>,
    hyperlink: ({ node, children }) => <u title={node.data.href}>{children}</u>,
    strong: ({ children }) => <b>{children}</b>,
    label: ({ node, children }) => (node.data.label === "code" ? <code>{children}</code> : undefined),
    list: ({ children }) => <menu>{children}</menu>,
    oListItem: () => undefined,
  };
  expect(render(<RichText field={mixed} components={components} />)).toBe(
    '<h3 title="Title">Title</h3><p><u title="/a">One<br/><b>tw</b></u><b>o &lt;</b>three&gt;</p>' +
      "<menu><li><code>a</code></li></menu><ol><li><em>b</em></li></ol>",
  );
  expect(render(<RichText field={mixed} components={{}} />).replace("<br/>", "<br>")).toBe(
    render(<RichText field={mixed} />),
  );
});

test("an embed's own markup is shown only where the site asks", () => {
  const field = [
    { type: "embed", embed: { url: "https://v.test/", title: "V", provider: "P", html: "<iframe></iframe>" } },
  ];
  expect(render(<RichText field={field} />)).toBe('<p><a href="https://v.test/">V</a></p>');
  expect(render(<RichText field={field} renderEmbed={embedHtml} />)).toBe(
    '<div data-embed="P"><iframe></iframe></div>',
  );
});
