import { expect, onTestFinished, test, vi } from "vitest";
import { createSender } from "./faux-uploader.ts";

test("a faux upload counts to 100% in 1500 ms", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const onUploadProgress = vi.fn();
  const sending = createSender()({ onUploadProgress });
  await vi.advanceTimersByTimeAsync(300);
  expect(onUploadProgress).toHaveBeenLastCalledWith(0.2);
  await vi.advanceTimersByTimeAsync(1200);
  expect(onUploadProgress).toHaveBeenLastCalledWith(1);
  expect((await sending).id).not.toBeNull();
});
