import { expect, test } from "vitest";
import { sliceUnderTest } from "../../../e2e/support/render-slice.ts";
import slice from "./index.tsx";

const { examples, render } = sliceUnderTest(slice, import.meta.dirname);

test("a signpost needs a link, and one to an unpublished page is left out", async () => {
  expect((await render({ ...examples[0], signposts: [{ text: "Lost" }] })).errors).toEqual(["signposts[0].link"]);
  const signposts = [{ link: { to: "doc:members", text: "Gone" } }, { link: { to: "/here", text: "Here" } }];
  expect((await render({ ...examples[0], signposts })).html.match(/(?<=href="\/\w+"[^>]*>)\w+/g)).toEqual(["Here"]);
});
