/** Words for messages that name the app. A project's site does not name it. */
import { config } from "./config";

/** As in "not a saved character". */
export const SAVED = config.app || "saved";
/** As in "made by a newer version of this site". */
export const THE_APP = config.app || "version of this site";

/** The engine's messages are the same on every site and on the command line, and two of them name the app. */
export const inSiteWords = (message: string) => message.replace("not a Rollbook ", `not a ${SAVED} `).replace("newer Rollbook ", `newer ${THE_APP} `);
