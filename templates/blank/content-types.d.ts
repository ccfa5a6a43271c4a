// Written by `site types` from customtypes/ and slices/. Do not edit.
import type * as site from "hearing-site";

declare module "hearing-site" {
  interface DocumentTypes {
    page: {
      title: string;
      slices: site.Slice[];
    };
  }

  interface SliceTypes {
    cards: {
      variation: "default";
      primary: {
        heading: string;
        cards: {
          title: string;
          text: string;
        }[];
      };
      items: Record<string, never>[];
    };
    intro: {
      variation: "default";
      primary: {
        text: string;
        button: site.LinkValue | null;
      };
      items: Record<string, never>[];
    };
    prose: {
      variation: "default";
      primary: {
        body: site.RichTextValue;
      };
      items: Record<string, never>[];
    };
  }
}
