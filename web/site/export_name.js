/** An engine has the user's work in a folder of this name, so the paths that it shows are those of an export. */
export const EXPORT_NAME = "bestplay-work.zip";
