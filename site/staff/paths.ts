export const STAFF_PATHS = { loginPath: "/staff/login", inboxPath: "/staff/inbox" };
