import { expect, test } from "vitest";
import { imageSources } from "./image-urls.ts";

const PHOTO = "https://images.prismic.io/repo/a.jpg";

test.each([
  [300, 300, [300]],
  [640, 640, [400, 640]],
  [1300, 1200, [400, 640, 828, 1200, 1300]],
  [Infinity, 1200, [400, 640, 828, 1200, 1600, 2048]],
])("an image %s pixels wide is offered in no wider size, with its crop", (width, fallback, offered) => {
  const at = (size) => `${PHOTO}?rect=0,0,9,9&auto=format,compress&w=${size}`;
  expect(imageSources({ url: `${PHOTO}?auto=compress&rect=0,0,9,9&w=9&h=9`, width })).toEqual({
    src: at(fallback),
    srcSet: offered.map((size) => `${at(size)} ${size}w`).join(", "),
  });
});
