/** The keys and topics of a live table. The broker sees only random topics and sealed bytes. */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const PUBLIC_KEY_BYTES = 32;
export const SECRET_BYTES = 16;

/** One direction of one conversation. */
export interface Channel {
  topic: string;
  key: Uint8Array;
}

/** Keys are stored and linked as hex. */
export const newSecret = () => bytesToHex(randomBytes(SECRET_BYTES));
export const newPrivateKey = () => bytesToHex(x25519.utils.randomSecretKey());
export const publicKeyOf = (privateKey: string) => bytesToHex(x25519.getPublicKey(hexToBytes(privateKey)));

const derive = (material: Uint8Array, salt: string, purpose: string, length: number) => hkdf(sha256, material, hexToBytes(salt), utf8ToBytes(`rollbook live 1 ${purpose}`), length);

function channel(material: string, name: string): Channel {
  const bytes = hexToBytes(material);
  return { topic: `rollbook/${bytesToHex(derive(bytes, "", `${name} topic`, 16))}`, key: derive(bytes, "", `${name} key`, 32) };
}

/** A few letters that both devices show, so that the GM can tell apart two that have no name. */
export const codeOf = (publicKey: string) => publicKey.slice(0, 4).toUpperCase();

/** Where anyone with the invitation asks for a seat. */
export const doorOf = (secret: string) => channel(secret, "door");

/** Where the broker says that the GM's device has come or gone. It is only a hint, so nothing there is sealed. */
export const hintTopicOf = (gmKey: string) => channel(gmKey, "hint").topic;

/** Only one player and the GM can work this out. Others with the invitation lack both private keys. */
export const seatSecret = (privateKey: string, otherKey: string, secret: string) =>
  bytesToHex(derive(x25519.getSharedSecret(hexToBytes(privateKey), hexToBytes(otherKey)), secret, "seat", 32));

export const channelsOf = (seat: string) => ({ toGm: channel(seat, "to gm"), toPlayer: channel(seat, "to player") });

/** Starts the id of each command from a seat, in the form that a save's lineage can number. */
export const runOf = (seat: string) => bytesToHex(derive(hexToBytes(seat), "", "run", 4));

const cipher = managedNonce(xchacha20poly1305);

export const seal = ({ key }: Channel, plain: Uint8Array): Uint8Array => cipher(key).encrypt(plain);

/** Throws if the bytes were altered, or sealed with another key. */
export const unseal = ({ key }: Channel, sealed: Uint8Array): Uint8Array => cipher(key).decrypt(sealed);
