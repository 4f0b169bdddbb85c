// Signing in, and a person’s own account.

export const account = /** @type {const} */ ({
  "inbox.heading": "Inbox",
  "inbox.empty": "Nothing yet. Mentions, assignments, comments and due dates arrive here.",
  "inbox.markAll": "Mark all read",
  "inbox.older": "Show older",
  "inbox.unread": "Unread",
  "inbox.unreadCount": { one: "{count} unread", other: "{count} unread" },
  "inbox.allRead": "Nothing unread",
  "inbox.mention": "{name} mentioned you on “{title}”",
  "inbox.assigned": "{name} assigned you to “{title}”",
  "inbox.comment": "{name} commented on “{title}”",
  "inbox.due": "“{title}” is due on {date}",
  "inbox.source": "{board} · {when}",
});
