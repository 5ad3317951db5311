/** A field of a form, as a page declares it. */
export interface FormField {
  /** Its key in the request, in `errors` and in the webhook's `meta.fields`. */
  name: string;
  type: "text";
  label: string;
  required?: boolean;
}
