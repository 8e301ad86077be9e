/** This browser's subscription to Web Push. */
import { ApiError, call } from "../../api/http.ts";
import type { PushState } from "../../api/protocol.ts";
import { language } from "../../lib/i18n/language.ts";
import { recall, remember } from "../../lib/settings.ts";

export type Notices = "insecure" | "unsupported" | "blocked" | "off" | "on";

export function noticesHere(): Notices {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && recall("push") === "on" ? "on" : "off";
}

/** Tells the server whatever has changed: the subscription, which a browser may renew, or the language. */
export async function subscribe(): Promise<void> {
  const state = await call<PushState>("GET", "me/push");
  const subscription = await subscriptionFor(state.key).catch((error) => {
    throw new ApiError({ code: "you.notices.failed", details: { cause: error.message } });
  });
  const { endpoint, keys } = subscription.toJSON();
  if (endpoint !== state.endpoint || language !== state.language)
    await call("POST", "me/push", { endpoint, ...keys, language });
}

async function subscriptionFor(applicationServerKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const make = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return make().catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // It was made for another key, as after the server's data was replaced.
    await (await pushManager.getSubscription())?.unsubscribe();
    return make();
  });
}

/** A browser asks for permission only straight after a press. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe();
  remember("push", "on");
  remember("synced", "on");
}

export async function turnOff(): Promise<void> {
  await call("DELETE", "me/push");
  remember("push", "off");
}
