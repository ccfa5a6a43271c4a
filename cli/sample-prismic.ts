import type { Project } from "../renderer/definition/project.ts";
import { type Address, listen, type Listening } from "../services/listen.ts";
import { createLocalPrismic } from "../services/local-prismic/local-prismic.ts";
import { LocalRepository } from "../services/local-prismic/repository.ts";
import { loadSample } from "../content-cache/sample/load-sample.ts";

export async function startSamplePrismic(
  { siteDirectory, config }: Project,
  address: Address,
): Promise<Listening & { repository: LocalRepository }> {
  const masterLang = config.locales[0].id;
  const repository = new LocalRepository(loadSample(siteDirectory, masterLang));
  return { ...(await listen(createLocalPrismic(repository, { masterLang }), address)), repository };
}
