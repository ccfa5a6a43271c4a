import { defineSlice, Image, Link, required } from "hearing-site";
import { type Translator, useMessages } from "hearing-site/messages";
import { usable } from "../../components/buttons.tsx";
import { Icon } from "../../components/icon.tsx";
import { headed, labeledLinks, rows } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { downloadUrl } from "./download-url.ts";
import messages from "./wallpapers.messages.ts";

const fileSize = (bytes: number, t: Translator<typeof messages>): string =>
  bytes < 999_500
    ? t("kilobytes", { size: Math.max(Math.round(bytes / 1000), 1) })
    : t("megabytes", { size: Math.round(bytes / 1e5) / 10 });

export default defineSlice("wallpapers", {
  rules: headed({
    wallpapers: rows({
      name: required(),
      preview: required(),
      downloads: labeledLinks.min(1, "is empty. Add a file."),
    }),
  }),
  Component({ slice: { primary } }) {
    const t = useMessages(messages);
    return (
      <Section className="wallpapers" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        {primary.wallpapers.map(({ name, description, preview, downloads }, row) => (
          <div key={row} className="wallpaper">
            <Image field={preview} sizes="(min-width: 56rem) 46rem, 100vw" />
            <div>
              <h3>{name}</h3>
              {description && <p>{description}</p>}
              <ul className="plain-list">
                {usable(downloads).map((file, index) => (
                  <li key={index}>
                    <Link field={{ ...file, href: downloadUrl(file.href ?? "") }} download>
                      <Icon name="download" />
                      <span className="visually-hidden">{t("download", { name })} </span>
                      <b>{file.text}</b> {file.bytes ? <span>{fileSize(file.bytes, t)}</span> : null}
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          </div>
        ))}
      </Section>
    );
  },
});
