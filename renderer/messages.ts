// The package's entry point for messages. Unlike the main one, islands may import it.
export { defineMessages } from "./definition/messages/section.ts";
export type { Translation } from "./definition/messages/section.ts";
export type { Translator } from "./definition/messages/translator.ts";
export { useMessages } from "./page/use-messages.ts";
