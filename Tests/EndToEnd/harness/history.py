from datetime import UTC, datetime


def instant(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def backdate(board, times):
    """Restarts the board's server with each event at `times[seq]`, in seconds since 1970."""
    server = board.server
    server.stop()
    at = " ".join(f"WHEN {seq} THEN '{instant(time)}'" for seq, time in times.items())

    def changed(column):
        if server.database:
            return f"""regexp_replace({column}, '"at":"[^"]*"', '"at":"' || CASE seq {at} END || '"')"""
        return f"json_set({column}, '$.at', CASE seq {at} END)"

    server.query(f"""UPDATE events SET summary = {changed("summary")},
        event = CASE WHEN summary IS NULL THEN {changed("event")} ELSE event END
        WHERE board = '{board.id}' AND seq IN ({", ".join(map(str, times))})""")
    server.start()
