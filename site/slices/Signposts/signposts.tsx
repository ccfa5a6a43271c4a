import { Image, type ImageValue, Link } from "hearing-site";
import type { ReactNode } from "react";
import { Icon } from "../../components/icon.tsx";

interface Signpost {
  href: string;
  title: string;
  text: string;
  image: ImageValue | null;
}

export function Signposts({ signposts, level: Heading }: { signposts: Signpost[]; level: "h2" | "h3" }): ReactNode {
  return (
    <ul className="signposts plain-list">
      {signposts.map(({ href, title, text, image }, index) => (
        <li key={index}>
          <div>
            <Heading>
              <Link className="stretched" href={href}>
                {title}
              </Link>
            </Heading>
            {text && <p>{text}</p>}
            <Icon name="arrow" />
          </div>
          <Image field={image} sizes="14rem" decorative />
        </li>
      ))}
    </ul>
  );
}
