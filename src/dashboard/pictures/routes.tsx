import { ownAddress } from "~/dashboard/shell/address";
import { libraryPath, uploadPath } from "~/dashboard/shell/parts/picture-picker";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { maxPictureBytes, type PictureRefusal, pictureRefusals } from "~/domain/pictures/refusals";
import {
  type AddedPicture,
  addPicture,
  deletePicture,
  listPictures,
  usedPictures,
} from "~/server/modules/pictures";
import { picturesCopy } from "./copy";
import { deletePath, LibraryView } from "./view";

type LibraryRequest = DashboardRequest<"pictureAdded" | "pictureDeleted">;

/** With room above the limit, so that a file that is a little too large gets our own refusal. */
const maxFormBytes = maxPictureBytes * 1.5;

function statusOf(refusal: PictureRefusal): 413 | 422 | 429 {
  return refusal === "tooLarge" ? 413 : refusal === "busy" ? 429 : 422;
}

/** The library as it was opened, with its way back. */
function libraryAddress(request: DashboardRequest): string {
  return request.c.req.method === "POST"
    ? ownAddress(request.fields.back ?? libraryPath)
    : request.ownPath();
}

async function showLibrary(
  request: DashboardRequest,
  refusal?: string,
  status?: number,
): Promise<Response> {
  const { db, site, url } = request;
  const pictures = await listPictures(db);
  const used = await usedPictures(db, site.settings);
  const back = new URL(libraryAddress(request), url).searchParams.get("back");
  const view = (
    <LibraryView {...{ pictures, used, refusal }} back={back ? ownAddress(back) : undefined} />
  );
  return request.show(view, { status });
}

async function add({ services, file }: DashboardRequest): Promise<AddedPicture> {
  return file ? addPicture(services.database, file) : { refusal: "noFile" };
}

async function uploadByForm(request: LibraryRequest): Promise<Response> {
  const added = await add(request);
  if ("picture" in added) return request.done(libraryAddress(request), "pictureAdded");
  const reason = pictureRefusals[request.language][added.refusal];
  const name = request.file?.name;
  return showLibrary(request, name ? `${name}: ${reason}` : reason, statusOf(added.refusal));
}

async function uploadByScript(request: DashboardRequest): Promise<Response> {
  const added = await add(request);
  if ("picture" in added) return request.c.json(added);
  const refusal = pictureRefusals[request.language][added.refusal];
  return request.c.json({ refusal }, statusOf(added.refusal));
}

async function remove(request: LibraryRequest): Promise<Response> {
  const { services, site, fields, language } = request;
  return (await deletePicture(services.database, site.settings, fields.reference ?? ""))
    ? request.done(libraryAddress(request), "pictureDeleted")
    : showLibrary(request, picturesCopy[language].stillUsed, 409);
}

export const picturesScreen: Screen = {
  copy: picturesCopy,
  routes: [
    get(libraryPath, "pages:write", (request) => showLibrary(request)),
    post(libraryPath, "pages:write", uploadByForm, maxFormBytes),
    post(deletePath, "pages:write", remove),
    get("/admin/pictures/list", "pages:write", async ({ c, db }) =>
      c.json({ pictures: await listPictures(db) }),
    ),
    post(uploadPath, "pages:write", uploadByScript, maxFormBytes),
  ],
};
