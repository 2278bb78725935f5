// The served page's entry.

import "./page.js";
import { warmUp } from "./warm-up.js";

warmUp();
