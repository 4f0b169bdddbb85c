// The home page: its boards, and making more.

export const home = /** @type {const} */ ({
  "home.noAdminKey":
    "To make or import a board, open the admin link that the server printed when it started.",
  "home.wrongAdminKey":
    "That admin link is not this server’s. The server prints the right one when it starts.",
  "home.savedCopy": "Saved on this device {when}",
  "home.yourBoards": "Your boards",
  "home.otherBoards": "Other boards on this server",
  "home.newTitle": "Title of the new board",
  "home.newPlaceholder": "Name a new board",
  "home.create": "Create board",
  "home.untitledBoard": "Untitled board",
  "home.tagline": "A board where you see each other’s hands.",
  "home.forget.title": "Forget “{title}”?",
  "home.forget.text": "The board stays on the server. This browser will need its link again.",
  "home.forget.action": "Forget it",
  "home.forget": "Forget {title}",
  "home.openAsOwner": "open as its owner",
  "home.opened.owner": "owner · opened {when}",
  "home.opened.editor": "editor · opened {when}",
  "home.opened.viewer": "viewer · opened {when}",
});
