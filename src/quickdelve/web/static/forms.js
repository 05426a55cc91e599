// What Safari 15.4 and Chrome 100 cannot yet do with a form.

// The fields that a form would send, with the button that was pressed.
export function fieldsOf(form, submitter) {
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  return fields;
}

// Sends a form as its first button would.
export const submit = (form) => form?.querySelector("button:not([type=button])")?.click();
