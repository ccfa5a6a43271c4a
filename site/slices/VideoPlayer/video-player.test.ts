import { expect, test } from "vitest";
import { sliceUnderTest } from "../../../e2e/support/render-slice.ts";
import { toEmbed } from "./embed.ts";
import slice from "./index.tsx";

const { examples, render } = sliceUnderTest(slice, import.meta.dirname);
const PLAYER = "https://www.youtube-nocookie.com/embed/abcdefghij_?cc_load_policy=1&cc_lang_pref=en&hl=en&rel=0";

test.each([
  ["a file without captions", { captions: null }, "captions"],
  ["captions that browsers cannot show", { captions: "media:/share.png" }, "captions"],
  ["no transcript", { transcript: "" }, "transcript"],
  ["no video", { file: null }, "file"],
  ["a video on an unknown site", { file: null, address: "https://example.com/watch?v=abcdefghijk" }, "address"],
])("%s fails validation", async (_, fields, path) => {
  expect((await render({ ...examples[0], ...fields })).errors).toEqual([path]);
});

test.each([
  "https://www.youtube.com/watch?v=abcdefghij_&ab_channel=x",
  " youtu.be/abcdefghij_?si=x ",
  "HTTP://m.youtube.com/shorts/abcdefghij_",
  "https://www.youtube.com/embed/abcdefghij_?autoplay=1",
])("%j plays without cookies or autoplay", (address) => {
  expect(toEmbed(address)?.url).toBe(PLAYER);
});

test.each([
  ["youtu.be/abcdefghij_?t=1m35s", "&start=95"],
  ["youtu.be/abcdefghij_?si=x&t=95", "&start=95"],
  ["youtube.com/watch?v=abcdefghij_&amp;t=95s", "&start=95"],
  ["youtube.com/watch?v=abcdefghij_#t=1:35", "&start=95"],
  ["youtube.com/watch?time_continue=95&v=abcdefghij_", "&start=95"],
  ["youtube.com/live/abcdefghij_?t=1h2m", "&start=3720"],
  ["//www.youtube.com/embed/abcdefghij_?start=30&end=90", "&start=30&end=90"],
  ["youtube.com/watch?v=abcdefghij_&list=PLabc&index=3&t=4s", "&start=4&list=PLabc"],
  ["youtube.com/watch?v=abcdefghij_&list=WL&t=soon", ""],
])("%j plays with %j", (address, parameters) => expect(toEmbed(address)?.url).toBe(PLAYER + parameters));

test.each([
  "vimeo.com/123#t=1m35s",
  "https://vimeo.com/123?share=copy#t=95.2",
  "https://vimeo.com/showcase/9/video/123#t=95s",
  "https://vimeo.com/groups/ears/videos/123?t=95",
])("%j starts at 95 seconds", (address) => {
  expect(toEmbed(address)?.url).toBe("https://player.vimeo.com/video/123?dnt=1&texttrack=en#t=95s");
});

test("captions are asked for in the page's language", () => {
  expect(toEmbed("youtu.be/abcdefghij_", "es-US")?.url).toContain("cc_lang_pref=es&hl=es&");
  expect(toEmbed("vimeo.com/123", "es-US")?.url).toContain("texttrack=es");
});

test.each(["vimeo.com/123/ab12?share=copy", "https://player.vimeo.com/video/123?h=ab12"])(
  "%j keeps its key",
  (address) => {
    expect(toEmbed(address)?.url).toBe("https://player.vimeo.com/video/123?dnt=1&texttrack=en&h=ab12");
  },
);

test.each([
  "",
  "https://www.youtube.com/@channel",
  "https://vimeo.com/someone",
  "https://www.youtube.com/embed/videoseries?list=PLabc",
  "https://youtu.be.example/abcdefghij_",
])("%j is no video", (address) => expect(toEmbed(address)).toBeNull());
