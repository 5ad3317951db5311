import { siteSource } from "~/cli/site-source";
import { diffTrees } from "~/domain/content/changes";
import { createContent, followPublished } from "~/server/modules/content";
import { layerSite, settingsFileOf } from "~/server/modules/settings";

/** One instance's drafts and site on this storage, under a file that says `written`. */
export function testContent(storage, written = {}, source = siteSource) {
  const first = { file: settingsFileOf(written), published: {} };
  const layers = layerSite(first, source, storage.environment);
  const published = followPublished(storage, layers);
  // Tests look for other instances' revisions when they choose to.
  void published.stop();
  const content = createContent({ ...storage, layers, published });

  /** Makes this the whole draft. */
  async function draft(id, body) {
    const saved = await content.save(id, diffTrees((await content.read(id)).draft, body));
    return saved.document;
  }
  const publish = async (id, body) => content.publish(id, (await draft(id, body)).version);
  const useFile = (values) => layers.useFile(settingsFileOf(values));
  return { content, layers, refresh: published.refresh, draft, publish, useFile };
}
