import { defineSlice, Link, required } from "hearing-site";
import { z } from "zod";

export default defineSlice("intro", {
  rules: z.object({ text: required() }),
  Component: ({ slice: { primary } }) => (
    <div className="intro container">
      <p>{primary.text}</p>
      {primary.button?.text && <Link className="button" field={primary.button} />}
    </div>
  ),
});
