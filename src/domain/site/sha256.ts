import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The hash in hexadecimal. It takes a library, as browsers keep `crypto.subtle` from pages on plain HTTP. */
export function sha256(text: string): string {
  return bytesToHex(digest(utf8ToBytes(text)));
}

export function accessCodeHash(code: string, salt: string): string {
  return sha256(`${salt} ${code.trim().normalize()}`);
}
