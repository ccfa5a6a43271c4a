import "../../../../browser/shell/start.ts";
