/** @import { Delivery, NoticeKind } from "../../sync/account-api.js" */
/** @import { Editor } from "./account-view.js" */
import { t } from "../../language/text.js";
import { h, setText } from "../../lib/dom.js";
import { Outcome } from "../home/outcome.js";
import { sheet } from "../home/parts.js";
import { labelled, select } from "../widgets/controls.js";

/** @type {NoticeKind[]} */
const KINDS = ["mention", "assigned", "comment", "due"];

/**
 * What a person is told of, and how. A choice is saved as it is made.
 * @param {Editor} editor
 * @param {boolean} hasMail
 */
export function deliverySheet(editor, hasMail) {
  const outcome = new Outcome();
  /** @type {Delivery[]} */
  const ways = hasMail ? ["off", "inbox", "mail"] : ["off", "inbox"];
  /** @param {NoticeKind} kind */
  const savedWay = (kind) => ways.find((way) => way === editor.account.notices[kind]) ?? "inbox";

  const rows = KINDS.map((kind) => {
    const control = select(
      ways.map((way) => [way, t(`delivery.${way}`)]),
      savedWay(kind),
      (way) =>
        outcome.queue(async () => {
          try {
            await editor.save({ notices: { [kind]: way } });
            return t("account.saved");
          } catch (error) {
            control.value = savedWay(kind);
            throw error;
          }
        }),
    );
    return labelled(t(`delivery.${kind}`), control);
  });

  const hint = h("p", { class: "hint" });
  const showHint = () => {
    const withMail = editor.account.email ? "delivery.mailHint" : "delivery.noAddress";
    setText(hint, t(hasMail ? withMail : "delivery.noMail"));
  };
  editor.saved.on(showHint);
  showHint();
  const choices = h("div", { class: "deliveries" }, ...rows);
  return sheet(t("delivery.heading"), hint, choices, outcome.element);
}
