/** One line of a plan. Planning only reads; nothing changes until a step is run. */
export interface Step {
  action: "create" | "update" | "upload" | "link" | "replace";
  subject: string;
  run(): unknown;
}
