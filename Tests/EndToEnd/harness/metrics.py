from harness.waiting import wait_until


def metrics(server):
    reply = server.request("GET", "/metrics", key=server.admin_key)
    assert reply.status == 200, reply.body
    samples = [line.split() for line in reply.body.decode().splitlines() if line[0] != "#"]
    return {name: float(value) for name, value in samples}


def wait_for_maintenance(server):
    """Returns once all that was deleted has been erased, and the journal emptied."""
    wait_until(lambda: metrics(server)["liftboard_maintenance_backlog"] == 0, "background work")
