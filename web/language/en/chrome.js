// What surrounds the board: the top bar, the connection’s state and the notices.

export const chrome = /** @type {const} */ ({
  "noAccess.noKey.title": "This link has no key",
  "noAccess.noKey.text":
    "A board opens with the link from its Share button. Once it has, shorter links like this one work in this browser too.",
  "noAccess.wrongKey.title": "This link does not open a board",
  "noAccess.wrongKey.text":
    "The link may have been replaced, or the board deleted. Ask whoever shared it for a new one.",
  "page.title": "{title} · Liftboard",
  "noAccess.retry": "Open with another link that this browser has",
  "noAccess.home": "Your boards",
  "connection.state.connecting": "Connecting…",
  "connection.state.online": "Live",
  "connection.state.offline": "Offline",
  "connection.state.blocked": "Not live",
  "connection.state.denied": "No access",
  "connection.refused":
    "The server answers, but WebSockets do not reach it. A proxy or a firewall may be blocking them. Your changes are still saved, and other people’s show every few seconds, without their drags.",
  "connection.timedOut":
    "The server answers, but the live connection keeps timing out. Your changes are still saved, and other people’s show every few seconds, without their drags.",
  "connection.busy": "Server busy",
  "connection.catchingUp": "Catching up…",
  "connection.catchingUpPercent": "Catching up… {percent}%",
  "connection.waiting": {
    one: "{state} · {count} change waiting",
    other: "{state} · {count} changes waiting",
  },
  "loading.progress": "Download of the board",
  "loading.retrying": "{problem} This page keeps trying.",
  "upgrade.ready": "A new version of Liftboard is ready. Your changes and drafts are kept.",
  "upgrade.reload": "Reload",
  "loading.opening": "Opening the board…",
  "notices.label": "Notices",
  "notices.theirs": "Theirs",
  "notices.yours": "Yours",
  "notices.dismiss": "Dismiss",
  "search.label": "Search cards",
  "search.placeholder": "Search",
  "search.filter": "Filter",
  "search.clear": "Clear",
  "search.matches": { one: "{count} card", other: "{count} cards" },
  "storage.draftAtRisk":
    "This browser’s storage is full or turned off. Text that you have not saved will be lost if this page closes.",
  "storage.changesAtRisk":
    "This browser’s storage is full or turned off. Keep this page open until it is live again, or your latest changes will be lost.",
  "topBar.viewOnly": "View only",
  "topBar.allBoards": "All boards",
  "topBar.share": "Share",
  "topBar.faces": "You are {name}. {count} here. Settings",
  "topBar.moreFaces": "+{count}",
  "unsaved.opsStored": "This will be saved once a new link opens the board here.",
  "unsaved.draftsStored": "This draft will still be here when a new link opens the board.",
  "unsaved.showDrafts": "Show drafts",
  "unsaved.hasDrafts": "You have unsaved text on this board.",
});
