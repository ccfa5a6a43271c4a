import { defineSlice, Island, RichText, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { headed } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { useCardSetting } from "../../providers/card-setting.ts";
import { choices } from "../../providers/network.ts";
import { DIRECTORY } from "../../providers/paths.ts";
import Finder from "./finder.island.tsx";
import messages from "./finder.messages.ts";

export default defineSlice("provider_finder", {
  rules: headed({}),
  load: ({ content }) => content.derived(choices),
  Component: function ProviderFinder({ slice: { primary }, data }) {
    const t = useMessages(messages);
    const { addressOf } = usePage();
    const props = { hint: primary.hint, advice: primary.no_results, choices: data, setting: useCardSetting() };
    const hasProviders = data.languages.length > 0;
    return (
      <Section className="tool finder-tool" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        {hasProviders ? (
          <div data-search="skip">
            <Island of={Finder} props={props} on="interaction" />
            <noscript>
              <p>{t("needsScript")}</p>
            </noscript>
          </div>
        ) : (
          <p>{t("noProviders")}</p>
        )}
        <div className="finder__help prose screen-only">
          {hasProviders && (
            <p>
              <a href={addressOf(DIRECTORY.path)}>{t("browse")}</a>
            </p>
          )}
          <RichText field={primary.help} />
        </div>
      </Section>
    );
  },
});
