import { defineSite, required } from "hearing-site";
import { simulatorRoutes } from "hearing-site/simulator";
import { z } from "zod";
import { layout } from "./layout.tsx";
import { ErrorPage, homePage, otherPages } from "./pages.tsx";

export default defineSite({
  routes: [homePage, otherPages, ...simulatorRoutes],
  errorPage: { layout, Component: ErrorPage },
  meta: ({ brand }) => ({ title: brand, description: `The website of ${brand}.`, image: null }),
  links: [{ rel: "icon", href: "/favicon.svg", type: "image/svg+xml" }],
  rules: { page: z.object({ title: required() }) },
});
