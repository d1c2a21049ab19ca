// Every test runs in this one process, so that each browser starts only once.

import "./start.test.js";
import "./solve.test.js";
import "./spoilers.test.js";
import "./wrong-answer.test.js";
import "./check.test.js";
import "./watch.test.js";
import "./page.test.js";
