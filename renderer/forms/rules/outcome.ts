import type { SubmissionResult } from "./submission.ts";

export const refusal = (...formErrors: string[]): SubmissionResult => ({ id: null, formErrors, inputErrors: {} });

/** On the slice simulator and its pages of examples, forms send nothing. */
export const isSimulator = (page: string): boolean => `${page}/`.startsWith("/slice-simulator/");
