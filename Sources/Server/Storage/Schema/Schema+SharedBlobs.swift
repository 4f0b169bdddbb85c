extension Schema {
  /// What lets the servers on one PostgreSQL database share a blob store. See ``BlobLedger``.
  static let sharedBlobs: StaticString = """
    CREATE TABLE blobs (hash string PRIMARY KEY, name string NOT NULL);
    -- Files that came from SQLite are named by their hash alone.
    INSERT INTO blobs SELECT DISTINCT hash, hash FROM files;
    ALTER TABLE files ADD FOREIGN KEY (hash) REFERENCES blobs;

    CREATE TABLE blob_pins (
      id string PRIMARY KEY DEFAULT gen_random_uuid(), hash string NOT NULL, name string,
      expires TIMESTAMPTZ NOT NULL DEFAULT now());
    CREATE INDEX blob_pins_by_hash ON blob_pins (hash);
    CREATE INDEX blob_pins_by_expiry ON blob_pins (expires);
    CREATE TABLE blob_tombstones (
      id BIGSERIAL PRIMARY KEY, name string NOT NULL, due TIMESTAMPTZ NOT NULL DEFAULT now());
    CREATE INDEX blob_tombstones_by_due ON blob_tombstones (due);

    -- A file's row leaves an expired pin behind, so some server looks at its blob.
    CREATE FUNCTION release_blobs() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN INSERT INTO blob_pins (hash) SELECT DISTINCT hash FROM deleted; RETURN NULL; END $$;
    CREATE TRIGGER release_blobs AFTER DELETE ON files REFERENCING OLD TABLE AS deleted
      EXECUTE FUNCTION release_blobs();
    """
}
