import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from "react";
import type { ControlProps } from "./controls.tsx";
import { FORM_LIMITS } from "../rules/definition.ts";
import { extensionsFor, formatBytes, isFile } from "../rules/files.ts";
import { useFormState } from "./form-state.ts";
import { CONTROLS } from "../rules/posted.ts";
import { findStep, parseRules } from "../rules/rule-string.ts";

const JUST_FINISHED_MS = 1000;

const isSameFile = (a: File, b: File): boolean => a.name === b.name && a.size === b.size;

function Preview({ file }: { file: File }): ReactNode {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    if (!/^image\/(png|jpeg)$/.test(file.type) || file.size > FORM_LIMITS.fileBytes) return;
    // The site's policy allows images from data: addresses, and not from blob: ones.
    const reader = new FileReader();
    reader.onload = () => setSource(String(reader.result));
    reader.readAsDataURL(file);
    return () => reader.abort();
  }, [file]);
  return source && <img src={source} alt="" />;
}

function Progress({ fraction, name }: { fraction: number; name: string }): ReactNode {
  const { t } = useFormState().conventions;
  const [isComplete, setComplete] = useState(false);
  useEffect(() => {
    if (fraction < 1) return;
    const timer = setTimeout(setComplete, JUST_FINISHED_MS, true);
    return () => clearTimeout(timer);
  }, [fraction]);
  if (isComplete) return <strong>{t("uploaded")}</strong>;
  return <progress aria-label={t("uploading", { file: name })} max={100} value={Math.round(fraction * 100)} />;
}

export function FileControl({ field, value, setValue, attributes }: ControlProps): ReactNode {
  const { ready, upload, kept, conventions, onEdit } = useFormState();
  const { t } = conventions;
  const input = useRef<HTMLInputElement>(null);
  const files = [value].flat().filter(isFile);
  const keptFiles = kept[attributes.name] ?? [];
  const extensions = extensionsFor(findStep(parseRules(field.validation), "mime")?.args);
  const { limit = 1 } = field;

  // The input holds the same files, so that a screen reader and a plain post agree with the list.
  function setFiles(next: File[]): void {
    const transfer = new DataTransfer();
    for (const file of next) transfer.items.add(file);
    if (input.current) input.current.files = transfer.files;
    setValue(next);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const chosen = [...(target.files ?? [])];
    const stay = files.filter((file) => !chosen.some((other) => limit === 1 || isSameFile(file, other)));
    setFiles([...stay, ...chosen]);
  }

  function remove(file: File): void {
    setFiles(files.filter((other) => other !== file));
    onEdit();
    input.current?.focus();
  }

  return (
    <>
      <input
        {...attributes}
        aria-describedby={`${attributes["aria-describedby"] ?? ""} ${attributes.id}-limits`.trim()}
        ref={input}
        type="file"
        multiple={limit > 1}
        accept={extensions.map((extension) => `.${extension}`).join()}
        onChange={choose}
      />
      <p className="form__help" id={`${attributes.id}-limits`}>
        {t("fileLimits", {
          kinds: extensions.join(", ").toUpperCase(),
          count: limit,
          size: formatBytes(FORM_LIMITS.fileBytes),
        })}
      </p>
      {keptFiles.length > 0 && (
        <div className="form__choices">
          {keptFiles.map((file, index) => (
            <label key={index} className="form__choice">
              <input
                type="checkbox"
                name={CONTROLS.kept + attributes.name}
                value={JSON.stringify(file)}
                defaultChecked
              />
              <span>{t("keepFile", { file: file.name })}</span>
            </label>
          ))}
        </div>
      )}
      {ready && files.length > 0 && (
        <ul className="form__files">
          {files.map((file) => (
            <li key={`${file.name} ${file.size}`}>
              <Preview file={file} />
              <span>
                <span translate="no">{file.name}</span> <small>{formatBytes(file.size)}</small>
                {upload === "failed" && <small>{t("notSent")}</small>}
              </span>
              {typeof upload === "number" ? (
                <Progress fraction={upload} name={file.name} />
              ) : (
                <button type="button" className="form__remove" onClick={() => remove(file)}>
                  {t("removeFile")}
                  <span className="visually-hidden"> {file.name}</span>
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
