import subprocess


def make_certificate(folder, name="server"):
    """A self-signed certificate for loopback, and its key."""
    certificate, key = folder / f"{name}.pem", folder / f"{name}.key"
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
        + ["-nodes", "-days", "2", "-subj", f"/CN={name}", "-out", certificate, "-keyout", key]
        + ["-addext", "subjectAltName=IP:127.0.0.1,IP:::1,DNS:localhost"],
        check=True,
        capture_output=True,
    )
    return certificate, key
