import { isSiteError, type Problem } from "../../content-cache/errors.ts";
import { counterpart, localModels, nameOf, remoteModels } from "../../content-cache/prismic-write/model-library.ts";
import { planModelPush } from "../../content-cache/prismic-write/push-models.ts";
import { WriteApi } from "../../content-cache/prismic-write/write-api.ts";
import type { Endpoint } from "../../content-cache/source/endpoint.ts";
import type { Project } from "../../renderer/definition/project.ts";
import { error, listed, warning } from "./finding.ts";

/** Compares the site's models with Prismic's as `site prismic push` would, and changes neither. */
export async function modelFaults({ siteDirectory }: Project, endpoint: Endpoint): Promise<Problem[]> {
  try {
    const api = new WriteApi(endpoint, process.env.PRISMIC_WRITE_TOKEN);
    const [local, remote] = [localModels(siteDirectory), await remoteModels(api)];
    const found = planModelPush(api, local, remote).map(({ action, subject }) => {
      const fault = action === "create" ? `Prismic lacks the ${subject}.` : `The ${subject} differs from Prismic's.`;
      return error("models-differ", subject, fault, "Run `site prismic push`.");
    });
    const onlyRemote = remote.filter((model) => !counterpart(model, local)).map(nameOf);
    if (onlyRemote.length === 0) return found;
    const fault = `Editors can use the ${listed(onlyRemote)}, which the site lacks.`;
    return [...found, warning("models-differ", "", fault, "Run `site prismic pull`, or disable them in Prismic.")];
  } catch (failure) {
    if (!isSiteError(failure)) throw failure;
    if (failure.code === "push-would-delete") {
      const parts = failure.message.split(/\n\s*/).slice(1).join("; ");
      const fault = `Prismic's models have parts that the site's lack: ${parts}.`;
      return [error("models-differ", "", fault, "Run `site prismic pull`, or remove them in Prismic.")];
    }
    const fault = `The models were not compared with Prismic's. ${failure.message}`;
    return [warning("models-unchecked", "PRISMIC_WRITE_TOKEN", fault, failure.hint ?? "")];
  }
}
