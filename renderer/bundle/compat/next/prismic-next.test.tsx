import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import Image from "./image.tsx";
import Link from "./link.tsx";
import { PrismicNextImage, PrismicNextLink } from "./prismic-next.tsx";

const html = (element) => renderToStaticMarkup(element).replaceAll("&amp;", "&");
const photo = {
  url: "https://images.prismic.io/r/a.jpg?auto=format,compress&rect=0,0,8,4&w=800&h=400",
  dimensions: { width: 800, height: 400 },
  alt: "A",
};

test("next/link is an <a>, without the router's props", () => {
  const href = { pathname: "/a", query: { q: ["x y", 2] }, hash: "top" };
  expect(
    html(
      <Link href={href} prefetch={false} locale="fr" className="c">
        A
      </Link>,
    ),
  ).toBe('<a href="/a?q=x+y&q=2#top" class="c">A</a>');
  expect(
    html(
      <Link href="/[uid]" as="/b" legacyBehavior passHref>
        <a>B</a>
      </Link>,
    ),
  ).toBe('<a href="/b">B</a>');
});

test("PrismicNextLink takes a field, a document or an address", () => {
  const field = { link_type: "Web", url: "https://a.test/", target: "_blank", text: "A" };
  expect(html(<PrismicNextLink field={field} />)).toBe(
    '<a href="https://a.test/" target="_blank" rel="noreferrer">A</a>',
  );
  expect(html(<PrismicNextLink field={field} rel="me" />)).toContain('rel="me"');
  expect(html(<PrismicNextLink document={{ id: "b", href: "", url: "/b" }}>B</PrismicNextLink>)).toBe(
    '<a href="/b">B</a>',
  );
  expect(
    html(
      <PrismicNextLink href="/c" rel="me">
        C
      </PrismicNextLink>,
    ),
  ).toBe('<a href="/c" rel="me">C</a>');
  expect(html(<PrismicNextLink field={{ link_type: "Any" }}>D</PrismicNextLink>)).toBe("<a>D</a>");
});

test("PrismicNextImage keeps the crop and the proportions, and offers several widths", () => {
  const image = html(<PrismicNextImage field={photo} width={300} imgixParams={{ sat: -100 }} />);
  expect(image).toMatch(/loading="lazy".*alt="A".*width="300".*height="150"/);
  const sources = /srcSet="(.*?)"/.exec(image)[1].split(", ");
  const parameters = sources.map((source) => Object.fromEntries(new URL(source.split(" ")[0]).searchParams));
  const kept = { rect: "0,0,8,4", sat: "-100", fit: "max", auto: "format,compress" };
  expect(parameters).toEqual([
    { ...kept, w: "400" },
    { ...kept, w: "600" },
  ]);
  expect(html(<PrismicNextImage field={{}} fallback={<p>None</p>} />)).toBe("<p>None</p>");
  expect(html(<PrismicNextImage field={{ ...photo, alt: null }} fallbackAlt="" />)).toContain('alt=""');
});

test("next/image fills its parent, loads first, or asks a loader", () => {
  const filling = html(<PrismicNextImage field={photo} fill priority alt="" />);
  expect(filling).toMatch(/<img fetchPriority="high" alt="" .*sizes="100vw" style="position:absolute;inset:0;/);
  expect(html(<Image src="/a.png" alt="A" width={2} height={1} placeholder="blur" />)).toBe(
    '<img loading="lazy" decoding="async" alt="A" width="2" height="1" src="/a.png"/>',
  );
  expect(html(<Image src="a" alt="" width={50} loader={({ src, width }) => `/${width}/${src}`} />)).toContain(
    'src="/50/a" srcSet="/400/a 400w,',
  );
});
