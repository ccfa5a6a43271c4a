import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSubmission } from "./check-submission.ts";
import { FORM_LIMITS } from "./definition.ts";

const formOf = (...fields) => ({ id: "f", title: "F", thankYouPath: null, fields });
const field = (type, rest = {}) => ({ type, name: "a", label: "Answer", ...rest });

function check(one, answer) {
  const { entries, inputErrors } = checkSubmission(formOf(one), { a: answer });
  return { ...entries[0], errors: inputErrors.a };
}

const phone = field("tel", { masks: ["(###) ###-####"], validation: "complete" });
const date = field("text", { validation: "date" });
const slider = field("slider", { minimum: 10, limit: 5000 });
const consent = field("consent", { help: "You may call me." });
const pdf = (name = "cv.pdf", bytes = 3) => new File([new Uint8Array(bytes)], name);
const locations = {
  type: "group",
  name: "locations",
  label: "Location",
  minimum: 1,
  limit: 4,
  fields: [
    { type: "text", name: "zip", label: "ZIP code", validation: "required" },
    { type: "file", name: "photo", label: "Photo" },
  ],
};

test.each([
  [phone, "+1 202 555 0143", "(202) 555-0143"],
  [phone, "\u202a202‑555‑0143\u202c", "(202) 555-0143"],
  [field("email", { validation: "email" }), " Ann@Example.com ", "ann@example.com"],
  [date, "3/5/1950", "03/05/1950"],
  [date, "March 5th, 1950", "03/05/1950"],
  [date, "1950-03-05", "03/05/1950"],
  [date, "03051950", "03/05/1950"],
  [field("text", { validation: "date:DD/MM/YYYY|before:1950-04-01" }), "5/3/1950", "05/03/1950"],
  [field("text"), "  Mary\u00a0 O'Brien\u0000", "Mary O'Brien"],
  [field("text"), "Nguyễn".normalize("NFD"), "Nguyễn"],
  [field("text", { validation: "max:20" }), "123456789", "123456789"],
  [field("url", { validation: "url" }), "www.example.com/a", "https://www.example.com/a"],
  [field("text", { validation: "number|min:1000" }), "1,200", "1200"],
  [field("text"), "Suite 4\v12 Elm Road", "Suite 4 12 Elm Road"],
  [field("textarea"), "Suite 4\v12 Elm Road\fTroy\u0085NY\u2028US", "Suite 4\n12 Elm Road\nTroy\nNY\nUS"],
  [field("text"), "Smith\u001eJo\u001fnes", "Smith-Jones"],
  [{ ...phone, validation: undefined }, "(202-555", "202-555"],
  [{ ...phone, validation: "optional|complete" }, "(", ""],
  [field("text", { validation: "integer" }), "12,500", "12500"],
  [field("hidden"), "x".repeat(300), "x".repeat(250)],
  [field("hidden"), { not: "text" }, ""],
  [slider, 250, "250"],
  [slider, "$1,500", "1500"],
  [date, "March 5,1950", "03/05/1950"],
  [field("email", { validation: "email" }), "O’Brien@example.com", "o'brien@example.com"],
  [field("textarea"), "One\r\n\r\nTwo \n", "One\n\nTwo"],
  [field("checkbox", { options: ["A", "B", "C"] }), ["C", "A"], "A; C"],
  [field("checkbox"), "yes", "Yes"],
  [field("checkbox"), undefined, "No"],
])("accepts and cleans answer %#", (one, answer, value) => {
  expect(check(one, answer)).toMatchObject({ value, errors: undefined });
});

test.each([
  [phone, "+44 20 7946 0958", "Answer must look like (000) 000-0000."],
  [{ ...phone, message: "Enter a US number." }, "555", "Enter a US number."],
  [field("text", { validation: "required", message: "Not that." }), " ", "Answer is required."],
  [field("checkbox", { validation: "accepted", label: "Terms" }), "", "Please accept the terms."],
  [field("select", { options: ["A"] }), "B", "Invalid field value"],
  [field("radio", { options: ["A", "B"] }), ["A", "B"], "Invalid field value"],
  [field("checkbox", { options: ["A"] }), ["A", "B"], "Invalid field value"],
  [field("text"), { text: "x" }, "Invalid field value"],
  [field("text"), "x".repeat(251), "Answer must be 250 characters or fewer. It has 251."],
  [field("textarea"), "x".repeat(5001), "Answer must be 5000 characters or fewer. It has 5001."],
  [field("text", { validation: "integer" }), "12.500", "Answer must be a whole number, like 12,500."],
  [field("text", { validation: "integer" }), "12.000", "Answer must be a whole number, like 12,500."],
  [date, "15/3/1950", "Answer is not a valid date."],
  [slider, "5001", "Answer must be between 10 and 5000."],
  [slider, "many", "Answer must be a number."],
  [field("file"), ["cv.pdf"], "Invalid field value"],
  [field("file"), [pdf(), pdf()], "Choose no more than 1 file."],
  [field("file"), [pdf("cv.pdf", 0)], "“cv.pdf” is empty. Choose another file."],
  [field("file"), [pdf("cv.pdf", FORM_LIMITS.fileBytes + 1)], "“cv.pdf” is 10.1 MB. Choose a file of 10 MB or less."],
  [
    field("file", { validation: "mime:application/pdf" }),
    [new File(["x"], "cv.html", { type: "application/pdf" })],
    "“cv.html” is not a kind of file we can take. Use one of these: pdf.",
  ],
  [consent, "You may call or text me.", "This wording has changed. Untick the box, or reload the page to read it."],
])("refuses answer %#", (one, answer, message) => {
  expect(check(one, answer).errors).toEqual([message]);
});

test("a region decides which day a date is, and how it is stored", () => {
  const form = { ...formOf(date), region: { dateFormat: "DD.MM.YYYY" } };
  const stored = ["5/3/1950", "March 5, 1950"].map((a) => checkSubmission(form, { a }).entries[0].value);
  expect(stored).toEqual(["05.03.1950", "05.03.1950"]);
});

test("consent is recorded with its wording, given or not", () => {
  for (const [answer, given] of [
    ["You may call me.", true],
    [true, true],
    ["", false],
    [undefined, false],
  ]) {
    expect(check(consent, answer)).toMatchObject({
      consent: { wording: "You may call me.", given },
      errors: undefined,
    });
  }
});

test("rows are flattened in form order, and keys that name no field are dropped", () => {
  const photo = pdf("door.PNG");
  const answers = { extra: "x", locations: [{ zip: "02134", photo: [photo], extra: "x" }, {}] };
  const { entries, inputErrors } = checkSubmission(formOf(locations, field("button")), answers);
  expect(entries).toEqual([
    { name: "locations.0.zip", label: "Location 1: ZIP code", value: "02134", files: [] },
    { name: "locations.0.photo", label: "Location 1: Photo", value: "door.PNG", files: [photo] },
    { name: "locations.1.zip", label: "Location 2: ZIP code", value: "", files: [] },
    { name: "locations.1.photo", label: "Location 2: Photo", value: "", files: [] },
  ]);
  expect(inputErrors).toEqual({ "locations.1.zip": ["ZIP code is required."] });
});

test("a group is held to its minimum and its limit, and a form to its number of files", () => {
  const errorsOf = (rows) => checkSubmission(formOf(locations), { locations: rows }).inputErrors;
  expect(errorsOf([])).toEqual({ "locations.0.zip": ["ZIP code is required."] });
  expect(errorsOf(Array(1000).fill({ zip: "1" }))).toEqual({ locations: ["Add no more than 4 of these."] });
  expect(errorsOf(Array(4).fill({ zip: "1", photo: [pdf()] }))).toEqual({
    "locations.3.photo": ["This form takes no more than 3 files in all."],
  });
});

test("no JSON makes it throw, and what it stores is text that it would store unchanged", () => {
  const kinds = [phone, date, slider, consent, field("textarea"), field("file"), field("checkbox"), field("text")];
  const anything = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }));
  const property = fc.property(fc.constantFrom(...kinds), anything, (one, answer) => {
    checkSubmission(formOf(one, locations), answer);
    checkSubmission(formOf(locations), { locations: answer });
    const { value, errors } = check(one, answer);
    expect(value).toBeTypeOf("string");
    if (!errors && one.type.startsWith("te")) expect(check(one, value).value).toBe(value);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});
