import { legend } from "../calendar/marks.js";
import { byId, fillWith } from "../dom.js";
import { startPage } from "../site.js";

fillWith(byId("legend"), legend());
startPage();
