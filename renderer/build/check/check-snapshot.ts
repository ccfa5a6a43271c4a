import type { Problem } from "../../../content-cache/errors.ts";
import { findDeadLinks } from "./dead-links.ts";
import type { Job } from "../job.ts";
import type { Survey } from "../plan/survey.ts";

/** Every problem of a snapshot's content. Only pages whose anchors are linked to get rendered, and nothing is written. */
export async function checkSnapshot(job: Job, survey: Survey): Promise<Problem[]> {
  const targets = survey.plan.targets.all();
  const deadLinks = await findDeadLinks(job, survey, {
    has: (file) => targets.has(file),
    async read(file) {
      const target = targets.get(file);
      let bytes: Uint8Array | undefined;
      await job.pool.render(
        survey,
        target ? [target] : [],
        (result) => (bytes = "output" in result ? result.output?.bytes : undefined),
      );
      return bytes;
    },
  });
  return [...survey.problems, ...deadLinks];
}
