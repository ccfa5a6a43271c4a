import { defineSlice, type LinkValue, required, RichText, type SliceProps } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { z } from "zod";
import { Buttons } from "../../components/buttons.tsx";
import { headed, labeledLink } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import messages from "./job-listings.messages.ts";

type Job = SliceProps<"job_listings">["slice"]["primary"]["jobs"][number];

/** A form whose `position` field is filled from the address then names the job. Links to other sites are left alone. */
function applyLink({ apply, title }: Job): LinkValue | null {
  if (!apply?.href || !/^(#|\/(?!\/))/.test(apply.href)) return apply;
  const [, path, query, hash] = /^([^?#]*)([^#]*)(.*)$/s.exec(apply.href) ?? [];
  const parameters = new URLSearchParams(query);
  if (!parameters.has("position")) parameters.set("position", title.trim());
  return { ...apply, href: `${path}?${parameters}${hash}` };
}

// No JobPosting data: search engines allow it only on a page about one job.
function Listing({ job }: { job: Job }): ReactNode {
  const t = useMessages(messages);
  const place = job.city ? [job.city, job.state].filter(Boolean).join(", ") : t("remote");
  return (
    <details className="disclosure">
      <summary>
        <span>
          {job.title}{" "}
          <span className="job-facts">
            {[place, job.schedule && t(job.schedule), job.pay].filter(Boolean).join(" · ")}
          </span>
        </span>
      </summary>
      <div className="prose">
        <RichText field={job.description} />
        {job.posted && <p className="note">{t("posted", { day: job.posted })}</p>}
        <Buttons links={[applyLink(job)]} />
      </div>
    </details>
  );
}

export default defineSlice("job_listings", {
  rules: headed({
    jobs: z.array(z.object({ title: required(), posted: required(), description: required(), apply: labeledLink })),
  }),
  Component({ slice: { primary } }) {
    const t = useMessages(messages);
    return (
      <Section className="split" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        <div>
          {primary.jobs.length === 0 && <p>{t("none")}</p>}
          {primary.jobs.map((job, index) => (
            <Listing key={index} job={job} />
          ))}
        </div>
      </Section>
    );
  },
});
