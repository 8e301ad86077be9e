/** The routes of a player and their devices. */
import { call } from "../../api/http.ts";
import type { Me, Pairing, RecoveryCode } from "../../api/protocol.ts";
import { remember } from "../../lib/settings.ts";

/** This browser's forms offer the player's name. */
function adopt(me: Me): Me {
  if (me.name) remember("name", me.name);
  if (me.devices.length > 1) remember("synced", "on");
  return me;
}

export const you = {
  show: () => call<Me>("GET", "me").then(adopt),
  rename: (name: string) => call<Me>("POST", "me", { name }).then(adopt),
  preview: (key: string) => call<Pairing>("POST", "me/preview", { key }),
  pair: (key: string) => call<Me>("POST", "me/pair", { key }).then(adopt),
  makeCode: () => call<RecoveryCode>("POST", "me/recovery"),
  recover: (code: string) => call<Me>("POST", "me/recover", { code }).then(adopt),
  removeDevice: (id: string) => call<void>("DELETE", `me/devices/${id}`),
  delete: () => call<void>("DELETE", "me"),
};
