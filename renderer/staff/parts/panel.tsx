import type { ReactNode } from "react";

export const Panel = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <section className="staff-panel">
    <h2>{title}</h2>
    {children}
  </section>
);
