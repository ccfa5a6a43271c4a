import { URI } from "otpauth";
import { expect, test } from "vitest";
import { STAFF, testBackend } from "../../e2e/support/backend.ts";

const LOG_IN =
  "mutation ($email: String!, $password: String!, $code: String) { login(email: $email, password: $password, code: $code) { token } }";
const outcomeOf = ({ errors }) => errors?.[0].extensions.code ?? "ok";

test("a new password needs the old one, and ends the other sessions", async () => {
  const { gql, staffHeaders } = await testBackend();
  const [here, elsewhere] = [await staffHeaders(), await staffHeaders()];
  const change = async (password, next) =>
    outcomeOf(await gql(`mutation { changePassword(password: "${password}", newPassword: "${next}") }`, {}, here));
  const password = "a much better password";
  expect([
    await change(STAFF.password, "short"),
    await change("wrong", password),
    await change(STAFF.password, password),
  ]).toEqual(["BAD_USER_INPUT", "BAD_CREDENTIALS", "ok"]);
  const viewer = async (headers) => outcomeOf(await gql("{ viewer { email } }", {}, headers));
  expect([await viewer(here), await viewer(elsewhere)]).toEqual(["ok", "UNAUTHENTICATED"]);
  expect(outcomeOf(await gql(LOG_IN, { ...STAFF, password }))).toBe("ok");
});

test("one-time codes count once confirmed, each logs in once, and an admin can reset them", async () => {
  const { gql, asAdmin, clock, staffHeaders } = await testBackend();
  const { startOneTimeCodes } = await asAdmin(`mutation { startOneTimeCodes(password: "${STAFF.password}") { uri } }`);
  const code = URI.parse(startOneTimeCodes.uri).generate({ timestamp: clock.now });
  await expect(asAdmin('mutation { confirmOneTimeCodes(code: "12") }')).rejects.toThrow("not right");
  expect((await asAdmin("{ viewer { hasOneTimeCodes } }")).viewer.hasOneTimeCodes).toBe(false);
  await asAdmin(`mutation { confirmOneTimeCodes(code: "${code}") }`);

  const logIn = async (more) => outcomeOf(await gql(LOG_IN, { ...STAFF, ...more }));
  const spaced = code.replace(/.../, "$& ");
  expect([await logIn(), await logIn({ code: spaced }), await logIn({ code })]).toEqual([
    "CODE_REQUIRED",
    "ok",
    "BAD_CODE",
  ]);
  const reset = `mutation { resetStaff(email: "${STAFF.email}", password: "a fresh password") }`;
  await gql(reset, {}, await staffHeaders("bo@example.com"));
  expect(await logIn({ password: "a fresh password" })).toBe("ok");
});

test("an admin cannot demote or remove themselves, and a removed colleague's requests go back to everyone", async () => {
  const { asAdmin, addAccount, submit, stored } = await testBackend();
  for (const change of [`setRole(email: "${STAFF.email}", role: AGENT)`, `removeStaff(email: " ANN@example.com")`])
    await expect(asAdmin(`mutation { ${change} }`)).rejects.toThrow("your own account");
  await addAccount("bo@example.com", "AGENT");
  const { id } = await submit({ name: "Cy" });
  await asAdmin(`mutation { assign(id: "${id}", email: "bo@example.com") removeStaff(email: "bo@example.com") }`);
  expect(await stored({ assignee: "" })).toMatchObject([{ id }]);
});
