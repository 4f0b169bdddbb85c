def metrics(server):
    reply = server.request("GET", "/metrics", key=server.admin_key)
    assert reply.status == 200, reply.body
    samples = [line.split() for line in reply.body.decode().splitlines() if line[0] != "#"]
    return {name: float(value) for name, value in samples}
