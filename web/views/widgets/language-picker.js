import { chooseLanguage, chosenLanguage, LANGUAGES } from "../../language/languages.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { labelled, select } from "./controls.js";

/** The choice of language, and a word about translations while one is in use. */
export function languagePicker() {
  const choices = Object.entries(LANGUAGES);
  const picker = select(
    [["", t("language.automatic")], ...choices],
    chosenLanguage(),
    chooseLanguage,
  );
  for (const option of picker.options) if (option.value) option.lang = option.value;
  const isTranslated = document.documentElement.lang !== "en";
  return [
    labelled(t("language.label"), picker),
    isTranslated && h("p", { class: "hint" }, t("language.modelTranslated")),
  ];
}
