import { type DocumentTypes, required } from "hearing-site";
import { z } from "zod";
import { optionalEmail } from "../components/helpline.tsx";
import { asWarning } from "../components/rules.ts";
import { languagesComplaint } from "./languages.ts";
import { npiComplaint } from "./npi.ts";
import { phoneComplaint } from "./phone.ts";
import { stateComplaint } from "./zip-states.ts";
import { parseZip } from "./zip.ts";

const npi = z.string().superRefine((typed, context) => {
  const message = typed.trim() && npiComplaint(typed.trim());
  if (message) context.addIssue({ code: "custom", message });
});

const phone = z.string().superRefine((typed, context) => {
  const complaint = phoneComplaint(typed);
  if (!/(\d\D*){10}/.test(typed))
    context.addIssue({ code: "custom", message: "is not a whole phone number. Include the area code." });
  else if (complaint) context.addIssue({ code: "custom", ...asWarning(complaint) });
});

const languages = z.string().superRefine((typed, context) => {
  const complaint = languagesComplaint(typed);
  if (complaint) context.addIssue({ code: "custom", ...asWarning(complaint) });
});

/** 711 is the relay service. */
const tty = z
  .string()
  .refine(
    (typed) => !typed.trim() || /711|(\d\D*){10}/.test(typed),
    asWarning("is no number that visitors could call. Write it with its area code, or leave it empty to show 711."),
  );

/** For providers in Prismic and in the table alike. */
export const providerRules = {
  provider: z
    .object({
      name: required(),
      npi,
      street: required(),
      city: required(),
      state: required(),
      zip: z.string().refine(parseZip, "is not a ZIP code. Write five digits, such as 02108."),
      location: z.custom<DocumentTypes["provider"]["location"]>(),
      phone,
      tty,
      languages,
      email: optionalEmail,
    })
    // A row's place may come from its ZIP code, and one fault should be reported once.
    .refine(({ location, zip }) => location || !zip, {
      path: ["location"],
      message: "is empty, so no search could find this provider. Choose the place on the map.",
    })
    // A warning, because a few codes reach over a state line.
    .superRefine(({ zip, state }, context) => {
      const digits = parseZip(zip);
      const complaint = digits && typeof state === "string" && stateComplaint(digits, state);
      if (complaint) context.addIssue({ code: "custom", path: ["zip"], ...asWarning(complaint) });
    }),
};
