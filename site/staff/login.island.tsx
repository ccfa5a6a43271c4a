export { Login as default } from "hearing-site/staff";
