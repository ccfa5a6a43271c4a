import { type Content, defineDerived, type DocumentTypes, usePage } from "hearing-site";
import type { ReactNode } from "react";
import { type Helpline, ownOrShared } from "../components/helpline.tsx";
import { fallbackLang } from "../components/fallback-lang.ts";

/** What every layout shows around a page. */
export interface Surroundings {
  navigation: DocumentTypes["navigation"];
  /** Set while the navigation is not translated into the page's language. */
  navigationLang: string | undefined;
  helpline: Helpline;
  disclaimer: DocumentTypes["settings"]["disclaimer"];
}

/** Derived, so that all pages get the very same objects and `renderOnce` can reuse their markup. */
export const surroundings = defineDerived("navigation or settings", async (context): Promise<Surroundings> => {
  const { content } = context;
  const [navigation, settings] = await Promise.all([content.single("navigation"), content.single("settings")]);
  return {
    navigation: navigation.data,
    navigationLang: fallbackLang(context, navigation),
    helpline: ownOrShared(undefined, settings.data),
    disclaimer: settings.data.disclaimer,
  };
});

export const loadSurroundings = (content: Content): Promise<Surroundings> => content.derived(surroundings);

interface FrameProps {
  header: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

export function Frame({ header, footer, children }: FrameProps): ReactNode {
  return (
    <>
      {header}
      <main id="main">{children}</main>
      {footer}
    </>
  );
}

export function Logo(): ReactNode {
  const { config, addressOf } = usePage();
  return (
    <a className="logo" href={addressOf("/")}>
      {config.brand}
    </a>
  );
}
