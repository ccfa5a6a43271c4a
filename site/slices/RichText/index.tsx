import { defineSlice, RichText, type SliceProps } from "hearing-site";
import { unusedWhen } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { Table } from "./table.tsx";

type Fields = SliceProps<"rich_text">["slice"]["primary"];

export default defineSlice("rich_text", {
  rules: unusedWhen<Fields>(({ table }) => !table, ["table_caption"], "the table is empty").refine(
    ({ table, table_caption }) => !table || table_caption.trim(),
    {
      path: ["table_caption"],
      message: "is empty. Say in a few words what the table shows.",
    },
  ),
  Component: ({ slice: { primary } }) => (
    <Section className={primary.heading && !primary.table ? "rich-text split" : "rich-text"} fields={primary}>
      <SectionHeading heading={primary.heading} />
      <div>
        <div className="prose">
          <RichText field={primary.body} />
        </div>
        {primary.table && <Table table={primary.table} caption={primary.table_caption} />}
        {primary.note && <p className="note">{primary.note}</p>}
      </div>
    </Section>
  ),
});
