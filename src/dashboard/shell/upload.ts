import { pipeline } from "node:stream/promises";
import Busboy from "@fastify/busboy";
import { fileBuffer } from "~/server/platform/file-buffer";

export interface Upload {
  name: string;
  bytes: Buffer;
}

interface Form {
  fields: Iterable<[name: string, value: unknown]>;
  file?: Upload;
}

/**
 * Reads a form whose body is known to be within `maxBytes`. A file is taken in as it arrives,
 * because `formData` would copy it several times and hold up visitors meanwhile.
 */
export async function readFormWithFile(request: Request, maxBytes: number): Promise<Form> {
  const type = request.headers.get("content-type") ?? "";
  if (!request.body || !/^multipart\//i.test(type)) return { fields: await request.formData() };

  const fields: [string, string][] = [];
  let file: Upload | undefined;
  const parser = new Busboy({ headers: { "content-type": type }, limits: { files: 1 } });
  parser.on("field", (name, value) => fields.push([name, value]));
  parser.on("file", (_field, content, name) => {
    const room = fileBuffer(Number(request.headers.get("content-length")) || maxBytes);
    let length = 0;
    content
      .on("data", (chunk: Buffer) => {
        length += chunk.copy(room, length);
      })
      .on("end", () => {
        file = { name: (name ?? "").replaceAll("\0", ""), bytes: room.subarray(0, length) };
      })
      .on("error", (error) => parser.destroy(error));
  });
  await pipeline(request.body, parser);
  return { fields, file };
}
