// The choice of cards and felt, in a dialog over the table. It is fetched when it is first wanted.

import { openDialog } from "../dialogs.js";
import { byId, element } from "../dom.js";
import { _, pathTo } from "../page.js";
import { bindPreferences } from "../preference-fields.js";

const fields = element("fieldset", {}, byId("looks", HTMLTemplateElement).content);
const { href } = new URL("../../css/looks.css", import.meta.url);
const styled = new Promise((resolve) => {
  const done = () => resolve(null);
  document.head.append(element("link", { rel: "stylesheet", href, load: done, error: done }));
});

bindPreferences(fields);

export async function chooseLooks() {
  await styled;
  const close = element("button", { class: "primary" }, _("Close"));
  const more = element("a", { class: "button", href: pathTo("/settings") }, _("All settings"));
  const actions = element("form", { method: "dialog", class: "actions" }, close, more);
  openDialog(_("Cards and table"), fields, actions);
}
