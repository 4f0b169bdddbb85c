// Other people: their pointers, what they have open, and following them.

export const presence = /** @type {const} */ ({
  "presence.reading": { "=1": "{names} has this open", other: "{names} have this open" },
  "presence.typing": { "=1": "{names} is typing…", other: "{names} are typing…" },
  "presence.manyReading": {
    one: "{count} person has this open",
    other: "{count} people have this open",
  },
  "presence.manyTyping": { one: "{count} person is typing…", other: "{count} people are typing…" },
  "presence.showOwnPointer": "Show my pointer to others",
  "presence.showPointers": "Show other people’s pointers",
  "follow.start": "Follow {name}",
  "follow.following": "Following {name}",
  "follow.stop": "Stop following",
  "follow.stopped": "You no longer follow anyone.",
  "follow.left": "{name} has left, so you no longer follow them.",
  "follow.followers": {
    one: "{count} person follows you",
    other: "{count} people follow you",
  },
  "follow.someFollowers": {
    one: "At least {count} person follows you",
    other: "At least {count} people follow you",
  },
  "follow.invite": "Bring everyone here",
  "follow.invited": "Everyone here is invited to follow you.",
  "follow.invitation": "{name} invites you to follow them.",
  "follow.accept": "Follow",
});
