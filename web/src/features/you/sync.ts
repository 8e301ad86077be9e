import { you } from "./calls.ts";
import { noticesHere, subscribe } from "./push.ts";

/** Fetches the name that another device may have changed, and keeps this one's notices working. */
export async function sync(): Promise<void> {
  await you.show();
  if (noticesHere() === "on") await subscribe();
}
