// What browsers and the tag manager provide, and TypeScript does not know of.
// The entry points import this file, because a project's compiler reads only the files that they lead to.

declare global {
  interface Window {
    dataLayer?: object[];
    doNotTrack?: unknown;
  }
  interface Navigator {
    msDoNotTrack?: unknown;
    globalPrivacyControl?: boolean;
  }
  interface External {
    msTrackingProtectionEnabled?(): boolean;
  }
}

export {};
