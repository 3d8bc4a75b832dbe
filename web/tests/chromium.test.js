import { testMainJobs } from "./support/jobs.js";

testMainJobs("Chromium");
