import { definePage, Island } from "hearing-site";
import { staffProps } from "hearing-site/staff";
import Inbox from "./inbox.island.tsx";
import { staffLayout } from "./layout.tsx";
import Login from "./login.island.tsx";
import { STAFF_PATHS } from "./paths.ts";

export const guards = {
  auth: { cookie: "apollo-token", redirectWhen: "absent", to: STAFF_PATHS.loginPath },
  unauthorized: { cookie: "apollo-token", redirectWhen: "present", to: STAFF_PATHS.inboxPath },
} as const;

export const staffRoutes = [
  definePage({
    path: STAFF_PATHS.loginPath,
    locales: "main",
    layout: staffLayout,
    guards: ["unauthorized"],
    meta: ({ config }) => ({ title: `Staff login | ${config.brand}`, noindex: true, private: true }),
    Component: ({ config }) => (
      <div className="staff-panel staff-login">
        <h1>Staff login</h1>
        <Island of={Login} props={staffProps(config)} on="load" />
      </div>
    ),
  }),
  definePage({
    path: STAFF_PATHS.inboxPath,
    locales: "main",
    layout: staffLayout,
    guards: ["auth"],
    meta: ({ config }) => ({ title: `Inbox | ${config.brand}`, noindex: true, private: true }),
    Component: ({ config }) => <Island of={Inbox} props={staffProps(config)} on="load" />,
  }),
];
