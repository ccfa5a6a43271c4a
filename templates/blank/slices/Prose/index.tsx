import { defineSlice, RichText } from "hearing-site";

export default defineSlice("prose", {
  Component: ({ slice }) => (
    <section className="prose-section container">
      <RichText field={slice.primary.body} />
    </section>
  ),
});
