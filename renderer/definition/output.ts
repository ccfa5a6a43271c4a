export interface OutputFile {
  path: string;
  body: string | Uint8Array;
}
