import { z } from "zod";
import { generalWarning, isSiteError, type Problem } from "../errors.ts";
import type { Models } from "../models/models.ts";
import type { ApiDocument } from "../source/api.ts";
import type { Journal } from "./journal.ts";
import { isObject } from "./model-library.ts";
import { migrationData, type References, referencesIn } from "./migration-data.ts";
import type { Step } from "./step.ts";
import { EXISTS, REFUSED, type WriteApi } from "./write-api.ts";

export interface DocumentPush {
  api: WriteApi;
  journal: Journal;
  models: Models;
  /** Main locale first, because a translation names its original. */
  samples: ApiDocument[];
  published: ApiDocument[];
  assetAt: References["asset"];
  warn(problem: Problem): void;
}

const created = z.object({ id: z.string() });

/** Creates each document once, then fills in the links to those created after it. It changes no other document. */
export function planDocumentPush(push: DocumentPush): Step[] {
  const { api, journal, models, samples, published, assetAt } = push;
  const warn = ({ id }: ApiDocument, code: string, message: string): void =>
    push.warn(generalWarning(code, message, id));

  /** What Prismic allows only one of. Undefined for a repeatable type without a UID. */
  const identity = ({ type, lang, uid }: ApiDocument): string | undefined =>
    models.types[type]?.repeatable === false ? `${type} ${lang}` : uid ? `${type} ${lang} ${uid}` : undefined;
  const live = new Map(published.map((document) => [identity(document), document.id]));
  live.delete(undefined);
  const liveIds = new Map(samples.map((sample) => [sample.id, live.get(identity(sample))]));
  const documentId = (sampleId: string): string | undefined =>
    journal.documents.get(sampleId)?.id ?? liveIds.get(sampleId);
  const unlinkedIn = ({ data }: ApiDocument): string[] => referencesIn(data).documents.filter((id) => !documentId(id));
  const bodyOf = (sample: ApiDocument): object => ({
    title: titleOf(sample, models),
    uid: sample.uid ?? undefined,
    tags: sample.tags,
    data: migrationData(sample.data, { documentId, asset: assetAt }),
  });

  async function create(sample: ApiDocument): Promise<void> {
    const earlier = journal.documents.get(sample.id);
    const unlinked = unlinkedIn(sample);
    const original = (sample.alternate_languages as { id: string }[]).map(({ id }) => documentId(id)).find(Boolean);
    const body = { ...bodyOf(sample), type: sample.type, lang: sample.lang, alternate_language_id: original };
    journal.documents.set(sample.id, { unlinked });
    journal.save();
    try {
      const call = { purpose: `create ${sample.id}`, method: "POST", body, creates: true, reply: created } as const;
      journal.documents.set(sample.id, { ...(await api.call("migration", "/documents", call)), unlinked });
    } catch (error) {
      if (!isSiteError(error) || (error.code !== EXISTS && error.code !== REFUSED)) throw error;
      if (earlier) journal.documents.set(sample.id, earlier);
      else journal.documents.delete(sample.id);
      if (error.code === REFUSED) throw error;
      warn(
        sample,
        "draft-exists",
        `Prismic holds a draft of ${sample.id} but does not give its id. Publish it, then push again to complete the links to and from it.`,
      );
    } finally {
      journal.save();
    }
  }

  async function link(sample: ApiDocument): Promise<void> {
    const id = documentId(sample.id);
    if (!id || !journal.documents.get(sample.id)?.unlinked.some(documentId)) return;
    const call = { purpose: `link ${sample.id}`, method: "PUT", body: bodyOf(sample), reply: z.unknown() } as const;
    await api.call("migration", `/documents/${encodeURIComponent(id)}`, call);
    journal.documents.set(sample.id, { id, unlinked: unlinkedIn(sample) });
    journal.save();
  }

  const toCreate = samples.filter((sample) => {
    if (documentId(sample.id)) return false;
    if (identity(sample) || !journal.documents.has(sample.id)) return true;
    warn(
      sample,
      "unconfirmed-document",
      `Prismic never confirmed ${sample.id}, and would accept a second copy. If the migration release lacks it, remove it from ${journal.path} and push again.`,
    );
    return false;
  });
  const order = new Map(toCreate.map(({ id }, index) => [id, index]));
  const toLink = samples.filter((sample) => {
    const sent = journal.documents.get(sample.id);
    if (sent?.unlinked.some((id) => documentId(id) || order.has(id))) return true;
    const place = order.get(sample.id);
    return place !== undefined && unlinkedIn(sample).some((id) => (order.get(id) ?? -1) >= place);
  });
  return [
    ...toCreate.map((sample): Step => ({
      action: "create",
      subject: `document ${sample.id}`,
      run: () => create(sample),
    })),
    ...toLink.map((sample): Step => ({ action: "link", subject: `document ${sample.id}`, run: () => link(sample) })),
  ];
}

/** Shown only in Prismic's list of documents. */
function titleOf({ type, uid, data }: ApiDocument, { types }: Models): string {
  const title = isObject(data) ? data.title : undefined;
  const text: unknown = Array.isArray(title) ? title[0]?.text : title;
  const label = types[type]?.label || type;
  return types[type]?.repeatable ? (typeof text === "string" && text) || uid || label : label;
}
