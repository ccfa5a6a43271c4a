import { defineSlice, required, usePage } from "hearing-site";
import { z } from "zod";
import { loadForm } from "../../forms/definition.ts";
import { SiteForm } from "../../forms/site-form.tsx";

export default defineSlice("form", {
  rules: z.object({ heading: required(), form: required("is empty. Choose a form and publish.") }),
  async load(context) {
    const id = context.slice.primary.form?.document?.id;
    const [form] = await context.content.getByIDs("form", id ? [id] : [], { fields: [] });
    return form?.uid ? loadForm(context, form.uid) : undefined;
  },
  Component: function FormSection({ slice: { primary }, data: definition }) {
    const { uniqueId } = usePage();
    if (!definition) return null;
    return (
      <section className="section" data-tone="mist" id={uniqueId("form")}>
        <div className="container form-section">
          <div className="form-section__intro">
            <h2>{primary.heading}</h2>
            {primary.intro && <p className="lede">{primary.intro}</p>}
          </div>
          <div className="card full-bleed">
            <SiteForm definition={definition} />
          </div>
        </div>
      </section>
    );
  },
});
