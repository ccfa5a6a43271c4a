import { defineLayout, usePage } from "hearing-site";
import { titleText } from "./title.ts";

export const layout = defineLayout({
  // The menu is the first few pages by title. Give it a custom type of its own once editors should choose.
  load: ({ content }) => content.list("page", { fields: ["title"], orderBy: "title", pageSize: 6 }),
  Component: function Layout({ data: pages, children }) {
    const { config, path: here } = usePage();
    const menu = pages.flatMap(({ uid, path, data }) => (path && uid !== "home" ? [{ path, ...data }] : []));
    return (
      <>
        <a className="skip-link" href="#main">
          Skip to the content
        </a>
        <header className="site-header container">
          <a className="brand" href="/">
            <img src="/favicon.svg" width={32} height={32} alt="" />
            {config.brand}
          </a>
          <nav aria-label="Main">
            {menu.map(({ path, title }) => (
              <a key={path} href={path} aria-current={path === here ? "page" : undefined}>
                {titleText(title)}
              </a>
            ))}
          </nav>
        </header>
        <main id="main">{children}</main>
        <footer className="site-footer container">{config.brand}</footer>
      </>
    );
  },
});
