// The package's entry point for the staff pages. A site makes each component an island, gives it a route, and styles it.
export { Inbox } from "./inbox.tsx";
export { Login } from "./login.tsx";
export { staffProps } from "./props.ts";
