export { Inbox as default } from "hearing-site/staff";
