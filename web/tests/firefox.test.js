import { launchFirefox, PHONE } from "../tools/browser.js";
import { testMainJobs } from "./support/jobs.js";
import { useBrowser } from "./support/site.js";

useBrowser(launchFirefox());
testMainJobs("Firefox", { screen: { viewport: PHONE.viewport }, serviceWorkers: "allow" });
