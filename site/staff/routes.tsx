import { definePage, Island } from "hearing-site";
import Inbox from "./inbox.island.tsx";
import { staffLayout } from "./layout.tsx";
import Login from "./login.island.tsx";
import { INBOX_PATH, LOGIN_PATH } from "./paths.ts";

export const guards = {
  auth: { cookie: "apollo-token", redirectWhen: "absent", to: LOGIN_PATH },
  unauthorized: { cookie: "apollo-token", redirectWhen: "present", to: INBOX_PATH },
} as const;

export const staffRoutes = [
  definePage({
    path: LOGIN_PATH,
    locales: "main",
    layout: staffLayout,
    guards: ["unauthorized"],
    meta: ({ config }) => ({ title: `Staff login | ${config.brand}`, noindex: true }),
    Component: ({ config }) => (
      <div className="card staff-login">
        <h1>Staff login</h1>
        <Island of={Login} props={{ backend: config.backend }} on="load" />
      </div>
    ),
  }),
  definePage({
    path: INBOX_PATH,
    locales: "main",
    layout: staffLayout,
    guards: ["auth"],
    meta: ({ config }) => ({ title: `Inbox | ${config.brand}`, noindex: true }),
    Component: ({ config }) => <Island of={Inbox} props={{ backend: config.backend }} on="load" />,
  }),
];
