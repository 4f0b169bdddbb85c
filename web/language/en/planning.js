// Working on many cards at once: the selection, the palette, whole lists and other boards.

export const planning = /** @type {const} */ ({
  "selection.label": "Selected cards",
  "selection.count": "{count} selected",
  "selection.clear": "Deselect",
  "changes.heading": "Since you were here",
  "changes.count": "{count} changed",
  "changes.mark": "Changed since you were here",
  "changes.showOnly": "Show only changed cards",
  "changes.showAll": "Show unchanged cards too",
  "changes.clear": "Mark all as seen",
  "activityFilter.person": "Person",
  "activityFilter.everyone": "Everyone",
  "activityFilter.from": "First day",
  "activityFilter.to": "Last day",
  "activityFilter.noneFound": "No activity matches.",
});
