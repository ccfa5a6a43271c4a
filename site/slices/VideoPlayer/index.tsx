import { defineSlice, escapeMarkup, required, RichText, type SliceProps, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { z } from "zod";
import { headed, unusedWhen } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { type Embed, toEmbed } from "./embed.ts";
import messages from "./video-player.messages.ts";

type Fields = SliceProps<"video_player">["slice"]["primary"];

const sourceRules = z.custom<Fields>().superRefine(({ file, captions, address }, context) => {
  const fail = (field: keyof Fields, message: string): void =>
    context.addIssue({ code: "custom", path: [field], message });
  if (file && !captions) fail("captions", "is empty. A video cannot be published without captions: add a .vtt file.");
  else if (file && !/\.vtt([?#]|$)/i.test(captions?.href ?? ""))
    fail("captions", "is not a .vtt file, the only kind that browsers show. Save the captions as WebVTT.");
  else if (!file && !address.trim()) fail("file", "is empty. Add a file, or the address of a YouTube or Vimeo video.");
  else if (!file && !toEmbed(address))
    fail("address", "is not the address of one YouTube or Vimeo video. Copy it again.");
});

/** The frame starts with only a link to the player, so the other site hears nothing until a click. No script is needed. */
function ClickToLoad({ embed: { host, url }, title }: { embed: Embed; title: string }): ReactNode {
  const { locale } = usePage();
  const t = useMessages(messages);
  const cover = [
    `<!doctype html><html lang="${escapeMarkup(locale.lang)}"><title>${escapeMarkup(title)}</title>`,
    '<link rel="stylesheet" href="/video/cover.css">',
    `<a href="${escapeMarkup(url)}"><b>${escapeMarkup(t("load"))}</b> ${escapeMarkup(t("privacy", { host }))}</a>`,
  ];
  return <iframe title={t("frame", { title })} srcDoc={cover.join("")} allow="fullscreen *; picture-in-picture *" />;
}

export default defineSlice("video_player", {
  rules: headed({ transcript: required() })
    .and(sourceRules)
    .and(unusedWhen<Fields>(({ file }) => file, ["address"], "the video file is shown instead"))
    .and(unusedWhen<Fields>(({ file }) => !file, ["captions", "poster"], "YouTube and Vimeo use their own")),
  Component({ slice: { primary } }) {
    const { lang } = usePage().locale;
    const t = useMessages(messages);
    const embed = toEmbed(primary.address, lang);
    return (
      <Section className="video" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        {primary.file?.href ? (
          // Captions in Prismic's media library are on another origin, and load only with `crossorigin`.
          <video
            controls
            playsInline
            preload="none"
            crossOrigin="anonymous"
            aria-label={primary.heading}
            poster={primary.poster?.url || undefined}
            src={primary.file.href}
          >
            <track
              kind="captions"
              src={primary.captions?.href ?? undefined}
              srcLang={lang}
              label={t("captions")}
              default
            />
          </video>
        ) : (
          embed && <ClickToLoad embed={embed} title={primary.heading} />
        )}
        <details className="disclosure">
          <summary>{t("transcript")}</summary>
          <div className="prose">
            <RichText field={primary.transcript} />
          </div>
        </details>
      </Section>
    );
  },
});
