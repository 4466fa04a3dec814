import { savedSeats, saveSeat } from "../../match/saved-seats.js";
import { request } from "../../net/api.js";
import { profile, profileListed, session } from "./settings.js";

/** Saves the seats that the browser holds only through Socket.IO's secrets, as all of release 0.1.0's are held. */
export async function findSeats() {
  // A profile can hold both seats of a match, so the tab's own secret comes first.
  for (const token of [session.get(), !profileListed.get() && profile.get()]) {
    if (!token) continue;
    /** @type {{ matches: string[] }} */
    const { matches } = await request("/seabattle/matches", { token });
    matches.filter((id) => savedSeats(id).length === 0).forEach((id) => saveSeat({ id, token }));
    if (token === profile.get()) profileListed.set(true);
  }
}
