import type { Config } from "../definition/config/config.ts";

export interface StaffProps extends Pick<Config, "backend" | "staff"> {
  /** The ids of the site's locales, the main one first. */
  langs: string[];
}

/** The part of the config that `Inbox` and `Login` take to the browser. */
export const staffProps = ({ backend, staff, locales }: Config): StaffProps => ({
  backend,
  staff,
  langs: locales.map(({ id }) => id),
});
