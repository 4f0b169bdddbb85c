// Uploads and downloads.

export const transfers = /** @type {const} */ ({
  "download.missingFiles": {
    one: "The export lacks {count} attached file, which is missing on the server.",
    other: "The export lacks {count} attached files, which are missing on the server.",
  },
  "download.running": "Downloading “{name}”…",
  "download.failed": "“{name}” was not downloaded. {reason}",
  "upload.oneCover": "A cover is exactly one image.",
  "upload.folders": {
    "=1": "“{title}” is a folder. Drop the files that are in it, or a zip of it.",
    other: "{count} folders were left out. Drop the files that are in them, or a zip of each.",
  },
  "upload.textFileName": "Text.txt",
  "upload.stayedBehind": {
    one: "{count} file stayed behind, since this page cannot read the other board: {names}.",
    other: "{count} files stayed behind, since this page cannot read the other board: {names}.",
  },
  "upload.refused": "“{name}” was not uploaded. {reason}",
  "upload.cancelled": "The upload of “{name}” was cancelled.",
  "upload.again": "Upload again",
  "transfer.busy": "The server is busy. This will start when it has room.",
  "transfer.waiting": "Waiting for the server…",
  "transfer.progress": "{done} of {total}",
  "transfer.soFar": "{done} so far",
  "upload.label": "Upload of {name}",
  "upload.cancel": "Cancel the upload of {name}",
  "upload.retry": "Retry",
  "upload.failed": "The upload failed.",
  "upload.waiting": "Waiting for {size}",
});
