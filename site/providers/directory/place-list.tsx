import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import messages from "./directory.messages.ts";

interface PlaceListProps {
  heading: string;
  places: { name: string; href: string; count: number; anchor?: string }[];
}

/** Links to states or cities, each with its number of locations. */
export function PlaceList({ heading, places }: PlaceListProps): ReactNode {
  const t = useMessages(messages);
  return (
    <nav className="place-list" aria-label={heading}>
      <h2>{heading}</h2>
      <ul className="plain-list">
        {places.map(({ name, href, count, anchor }) => (
          <li key={href} id={anchor}>
            <a href={href}>{name}</a> <span>{t("locations", { count })}</span>
          </li>
        ))}
      </ul>
    </nav>
  );
}
