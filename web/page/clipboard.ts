import { toast } from "./toast";

export async function copyText(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // There is no clipboard over plain HTTP, as on a table's own network.
    prompt("Copy this:", text);
  }
}
