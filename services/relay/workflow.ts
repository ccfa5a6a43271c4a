import { reply } from "./reply.ts";

export const WORKFLOW = "publish.yml";
const GITHUB_TIMEOUT_MS = 8000;
const REPOSITORY = /^(?:https:\/\/github\.com\/|git@github\.com:)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/;

export type Setting = (name: string) => string;

interface Workflow {
  branch: string;
  /** Posts `body`, or gets when there is none. A failure becomes the relay's answer. */
  call(path: string, body: object | undefined, onSuccess: (response: Response) => Promise<Response>): Promise<Response>;
}

/** A response when a setting is missing. */
export function openWorkflow(setting: Setting): Workflow | Response {
  const token = setting("SITE_GITHUB_TOKEN");
  const repository = REPOSITORY.exec(setting("SITE_GITHUB_REPOSITORY"))?.[1];
  if (!token) return reply(503, "SITE_GITHUB_TOKEN is not set.");
  if (!repository) return reply(503, "SITE_GITHUB_REPOSITORY must be like owner/name.");
  const api = (setting("SITE_GITHUB_API_URL") || "https://api.github.com").replace(/\/+$/, "");
  const branch = setting("SITE_GITHUB_BRANCH") || "main";
  const call: Workflow["call"] = async (path, body, onSuccess) => {
    try {
      const response = await fetch(`${api}/repos/${repository}/actions/workflows/${WORKFLOW}${path}`, {
        method: body ? "POST" : "GET",
        headers: {
          accept: "application/vnd.github+json",
          authorization: `Bearer ${token}`,
          "content-type": "application/json",
          "user-agent": "site-relay",
          "x-github-api-version": "2022-11-28",
        },
        body: body && JSON.stringify(body),
        redirect: "manual",
        signal: AbortSignal.timeout(GITHUB_TIMEOUT_MS),
      });
      if (response.ok) return await onSuccess(response);
      await response.body?.cancel();
      const advice = `Check that the token has not expired and may write Actions in ${repository}, and that ${WORKFLOW} is on ${branch}.`;
      return reply(502, `GitHub answered ${response.status}. ${response.status < 500 ? advice : "It may be down."}`);
    } catch {
      // The error is not repeated: one about a malformed header would quote the token.
      return reply(502, "GitHub could not be reached.");
    }
  };
  return { branch, call };
}
