import { isError, SiteError } from "../../content-cache/errors.ts";
import { checkProject, type ProjectOptions } from "../doctor/check-project.ts";
import { checkUrl } from "../doctor/check-url.ts";
import type { Report } from "../report.ts";

interface Options extends ProjectOptions {
  url?: string | true;
  out: string;
}

export async function run(options: Options, report: Report): Promise<void> {
  const { url } = options;
  const problems = url ? await checkUrl(url, options.out, report) : await checkProject(options, report);
  if (problems.some(isError)) {
    const message = url ? "The deployed site has faults." : "The project is not ready to go live.";
    throw new SiteError("content", "not-ready", message, { problems });
  }
  report.problems(problems);
  report.line(url ? "The deployed site works." : "Nothing found here stops the project from going live.");
}
