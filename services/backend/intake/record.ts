import { createHash, randomUUID } from "node:crypto";
import type { FormDefinition } from "../../../renderer/forms/rules/definition.ts";
import type { StoredEntry, StoredFile } from "../database/stored.ts";
import type { NewSubmission } from "../database/submissions.ts";
import { PLAIN_KEY, type SubmissionInput } from "../../../renderer/forms/rules/submission.ts";
import type { KeptEntry } from "./as-shown.ts";
import { cleanSource } from "./source.ts";

const LONGEST_FILE_NAME = 150;

/** Without folders, or the invisible characters that can disguise an extension. Shortening keeps the end. */
function fileName(name: string): string {
  const visible = name.replace(/^.*[\\/]/s, "").replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
  return [...visible.trim()].slice(-LONGEST_FILE_NAME).join("") || "file";
}

const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

/** Checked answers as they are stored. */
export async function recordOf(
  form: FormDefinition,
  { key, lang, source }: SubmissionInput,
  answers: KeptEntry[],
  at: string,
): Promise<NewSubmission> {
  const files: StoredFile[] = [];
  const entries: StoredEntry[] = [];
  for (const { name, label, value, consent, removed, files: uploads } of answers) {
    const own = await Promise.all(
      uploads.map(async (file) => ({ id: randomUUID(), name: fileName(file.name), content: await file.arrayBuffer() })),
    );
    files.push(...own);
    const listed = own.map(({ id, name, content }) => ({ id, name, size: content.byteLength }));
    entries.push({
      name,
      label,
      value,
      files: listed,
      ...(consent && { consent: { ...consent, at } }),
      ...(removed && { removed }),
    });
  }
  const content = [
    entries.filter(({ value }) => value).map(({ name, value }) => [name, value]),
    files.map((file) => sha256(new Uint8Array(file.content))),
  ];
  const id = randomUUID();
  const isPlainPost = key === PLAIN_KEY;
  return {
    submission: {
      id,
      formId: form.id,
      formTitle: form.title,
      receivedAt: at,
      spamReason: null,
      entries,
      lang: lang ?? null,
      source: cleanSource(source),
    },
    files,
    // The answers count as well as the key: someone who corrects a typo and sends again has made a new request.
    fingerprint: sha256(JSON.stringify([form.id, isPlainPost ? id : key, ...content])),
    answersDigest: sha256(JSON.stringify([form.id, ...content])).slice(0, 32),
    isPlainPost,
  };
}
