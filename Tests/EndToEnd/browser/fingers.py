class Fingers:
    """Real touches, through Chromium's own input pipeline."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.points = {}

    def down(self, point, finger=0):
        self.points[finger] = point
        self._send("touchStart", self.points)

    def move(self, point, finger=0, steps=4):
        (x, y), (to_x, to_y) = self.points[finger], point
        for step in range(1, steps + 1):
            self.points[finger] = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self._send("touchMove", self.points)

    def up(self, finger=0):
        self._send("touchEnd", {finger: self.points.pop(finger)})

    def tap(self, point, finger=0):
        self.down(point, finger)
        self.up(finger)

    def _send(self, type, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": touches})
