// Written by `site types` from customtypes/ and slices/. Do not edit.
import type * as site from "hearing-site";

declare module "hearing-site" {
  interface DocumentTypes {
    about: {
      title: string;
      summary: string;
      image: site.ImageValue | null;
      position: number | null;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    articles: {
      title: string;
      date: string | null;
      category: "Company news" | "Hearing health" | "Benefits" | null;
      summary: string;
      image: site.ImageValue | null;
      body: site.RichTextValue;
      related: {
        article: site.LinkValue | null;
      }[];
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    careers: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    company: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    contact: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    form: {
      title: string;
      thank_you: site.LinkValue | null;
      timing: "blur" | "live" | "submit" | "value" | null;
      fields: {
        type: "text" | "email" | "tel" | "url" | "textarea" | "select" | "radio" | "checkbox" | "consent" | "slider" | "file" | "group" | "hidden" | "button" | null;
        name: string;
        label: string;
        help: string;
        validation: string;
        options: string;
        masks: string;
        validation_name: string;
        message: string;
        timing: "blur" | "live" | "submit" | "value" | null;
        autocomplete: string;
        group: string;
        minimum: number | null;
        limit: number | null;
        step: number | null;
        value: string;
        from_address: boolean;
        in_inbox_row: boolean;
      }[];
    };
    hearing_aids: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    hearing_benefit_plans: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    hearing_health: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    home: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    legal: {
      title: string;
      summary: string;
      body: site.RichTextValue;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    members: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    navigation: {
      header: site.LinkValue[];
      action: site.LinkValue | null;
      footer: {
        heading: string;
        links: site.LinkValue[];
      }[];
      legal: site.LinkValue[];
    };
    news: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    page: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    partner: {
      title: string;
      summary: string;
      logo: site.ImageValue | null;
      layout: "Ours first" | "Partner's first" | null;
      phone: string;
      hours: string;
      email: string;
      terms: site.RichTextValue;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    partner_thank_you: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    provider: {
      name: string;
      npi: string;
      specialty: "Audiologist" | "Hearing aid specialist" | null;
      street: string;
      city: string;
      state: "Alabama" | "Alaska" | "American Samoa" | "Arizona" | "Arkansas" | "California" | "Colorado" | "Connecticut" | "Delaware" | "District of Columbia" | "Florida" | "Georgia" | "Guam" | "Hawaii" | "Idaho" | "Illinois" | "Indiana" | "Iowa" | "Kansas" | "Kentucky" | "Louisiana" | "Maine" | "Maryland" | "Massachusetts" | "Michigan" | "Minnesota" | "Mississippi" | "Missouri" | "Montana" | "Nebraska" | "Nevada" | "New Hampshire" | "New Jersey" | "New Mexico" | "New York" | "North Carolina" | "North Dakota" | "Northern Mariana Islands" | "Ohio" | "Oklahoma" | "Oregon" | "Pennsylvania" | "Puerto Rico" | "Rhode Island" | "South Carolina" | "South Dakota" | "Tennessee" | "Texas" | "U.S. Virgin Islands" | "Utah" | "Vermont" | "Virginia" | "Washington" | "West Virginia" | "Wisconsin" | "Wyoming" | null;
      zip: string;
      location: site.GeoPoint | null;
      approximate: boolean;
      phone: string;
      tty: string;
      email: string;
      hours: string;
      languages: string;
      services: string;
      step_free: boolean;
      accepting_new_patients: "Yes" | "No" | null;
      telehealth: boolean;
      last_verified: string | null;
    };
    provider_network: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    providers: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    redirects: {
      rules: {
        from: string;
        to: site.LinkValue | null;
      }[];
    };
    settings: {
      phone: string;
      hours: string;
      email: string;
      disclaimer: site.RichTextValue;
    };
    synonyms: {
      groups: {
        words: string;
      }[];
    };
    thank_you: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    unions_and_employers: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    wallpapers: {
      title: string;
      summary: string;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
    who_we_serve: {
      title: string;
      summary: string;
      image: site.ImageValue | null;
      position: number | null;
      slices: site.Slice[];
      meta_title: string;
      meta_description: string;
      meta_image: site.ImageValue | null;
    };
  }

  interface SliceTypes {
    accordion: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        questions: {
          question: string;
          answer: site.RichTextValue;
        }[];
        faq: boolean;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    aid_comparison: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        styles: {
          name: string;
          drawing: "Behind the ear" | "Receiver in the canal" | "In the ear" | "In the canal" | null;
          suits: string;
          strengths: string;
          drawbacks: string;
          power: string;
        }[];
        estimate_heading: string;
        estimate_anchor: string;
        levels: {
          name: string;
          description: string;
          price: number | null;
        }[];
        price_note: site.RichTextValue;
        next_step: site.LinkValue | null;
        tone: "Plain" | "Sand" | "Mist" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    call_to_action: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        links: site.LinkValue[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    contact: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        phone: string;
        hours: string;
        email: string;
        link: site.LinkValue | null;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    features: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        features: {
          icon: "calendar" | "captions" | "chart" | "check" | "ear" | "heart" | "mail" | "people" | "phone" | "pin" | "shield" | "tag" | "wave" | null;
          title: string;
          text: string;
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    figures: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        figures: {
          value: string;
          label: string;
          source: string;
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    form: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        form: site.LinkValue | null;
      };
      items: Record<string, never>[];
    };
    hero: {
      variation: "default";
      primary: {
        eyebrow: string;
        heading: string;
        intro: string;
        links: site.LinkValue[];
        image: site.ImageValue | null;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    } | {
      variation: "panorama";
      primary: {
        eyebrow: string;
        heading: string;
        intro: string;
        links: site.LinkValue[];
        image: site.ImageValue | null;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    job_listings: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        jobs: {
          title: string;
          city: string;
          state: string;
          schedule: "Full time" | "Part time" | "Contract" | null;
          pay: string;
          posted: string | null;
          description: site.RichTextValue;
          apply: site.LinkValue | null;
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    news_grid: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        category: "Company news" | "Hearing health" | "Benefits" | null;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    } | {
      variation: "archive";
      primary: {
        heading: string;
        intro: string;
        category: "Company news" | "Hearing health" | "Benefits" | null;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    provider_finder: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        hint: string;
        no_results: string;
        help: site.RichTextValue;
        tone: "Plain" | "Sand" | "Mist" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    rich_text: {
      variation: "default";
      primary: {
        heading: string;
        body: site.RichTextValue;
        table_caption: string;
        table: site.TableValue | null;
        note: string;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    self_check: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        urgent_heading: string;
        urgent: site.RichTextValue;
        urgent_questions: {
          question: string;
        }[];
        urgent_title: string;
        urgent_advice: string;
        reminder: string;
        questions: {
          question: string;
        }[];
        results: {
          from: number | null;
          title: string;
          advice: string;
          link: site.LinkValue | null;
        }[];
        note: site.RichTextValue;
        tone: "Plain" | "Sand" | "Mist" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    signposts: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        signposts: {
          link: site.LinkValue | null;
          text: string;
          image: site.ImageValue | null;
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    sponsors: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        sponsors: {
          name: string;
          logo: site.ImageValue | null;
          link: site.LinkValue | null;
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    steps: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        steps: {
          title: string;
          text: site.RichTextValue;
        }[];
        links: site.LinkValue[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    } | {
      variation: "timeline";
      primary: {
        heading: string;
        intro: string;
        steps: {
          title: string;
          text: site.RichTextValue;
        }[];
        links: site.LinkValue[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    team_cards: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        people: {
          name: string;
          role: string;
          portrait: site.ImageValue | null;
          biography: site.RichTextValue;
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    text_with_image: {
      variation: "default";
      primary: {
        eyebrow: string;
        heading: string;
        body: site.RichTextValue;
        links: site.LinkValue[];
        image: site.ImageValue | null;
        image_side: "Left" | "Right" | null;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    video_player: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        file: site.LinkValue | null;
        captions: site.LinkValue | null;
        poster: site.ImageValue | null;
        address: string;
        transcript: site.RichTextValue;
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
    wallpapers: {
      variation: "default";
      primary: {
        heading: string;
        intro: string;
        wallpapers: {
          name: string;
          description: string;
          preview: site.ImageValue | null;
          downloads: site.LinkValue[];
        }[];
        tone: "Plain" | "Sand" | "Mist" | "Deep" | null;
        anchor: string;
      };
      items: Record<string, never>[];
    };
  }
}
