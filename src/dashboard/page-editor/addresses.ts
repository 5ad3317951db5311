export const listPath = "/admin/pages";
export const editorPath = "/admin/pages/edit";
export const draftPath = "/admin/pages/edit/draft";
export const renderingPath = "/admin/pages/edit/rendering";

export function addressOf(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}
