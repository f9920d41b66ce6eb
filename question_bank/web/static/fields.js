// An answer as one text, whether it is in a box or is a set of ticked options.

const isTicked = (field) => ["radio", "checkbox"].includes(field.type);

export const answerIn = (form, name) => new FormData(form).getAll(name).join(", ");

export function putAnswer(form, name, text) {
  for (const field of form.querySelectorAll(`[name="${name}"]`)) {
    if (isTicked(field)) field.checked = text !== "" && text.split(", ").includes(field.value);
    else field.value = text;
  }
}
