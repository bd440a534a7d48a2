// For a page that is only there to be read.

import { startPage } from "../site.js";

startPage();
